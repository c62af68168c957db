package wikimedia

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/time/rate"

	"ethos/internal/sys/download"
)

const (
	// tries and firstWait make a little over two minutes of patience. Wikimedia
	// asks for five seconds or more before a retry.
	tries     = 6
	firstWait = 5 * time.Second
	// A server that asks for more than longestWait is left alone until the user tries again.
	longestWait = 15 * time.Minute
	stallAfter  = time.Minute
)

var contactShape = regexp.MustCompile(`[^\s@]+@[^\s@]+\.\w|https?://\S+\.\w|(?i)\buser:\S`)

// CheckContact reports a contact that Wikimedia could not use.
func CheckContact(contact string) error {
	if strings.TrimSpace(contact) == "" {
		return errors.New("fetch needs your contact: give --contact you@example.org, or set ETHOS_CONTACT.\n" +
			"Wikimedia wants to be able to reach whoever runs a program against its servers, and blocks or slows those who do not say. " +
			"The contact goes into the User-Agent of each request, and nowhere else")
	}
	if !contactShape.MatchString(contact) || strings.ContainsFunc(contact, func(r rune) bool { return r < ' ' || r > '~' }) {
		return fmt.Errorf("the contact %q must be an e-mail address, a web address or a wiki user page (User:Name), on one line in ASCII", contact)
	}
	return nil
}

// client sends one request at a time, at a pace that all hosts share, since
// Wikimedia counts across its wikis.
type client struct {
	agent      string
	pace       *rate.Limiter
	firstWait  time.Duration
	stallAfter time.Duration
	log        io.Writer
	// reached holds the hosts that have answered. One that never has is
	// misnamed or out of reach, and not worth waiting for.
	reached  map[string]bool
	requests int
}

func newClient(o Options) *client {
	return &client{
		agent:      fmt.Sprintf("ethos/0.1 (%s) Go/%s", strings.TrimSpace(o.Contact), strings.TrimPrefix(runtime.Version(), "go")),
		pace:       rate.NewLimiter(rate.Limit(o.Rate)/60, 1),
		firstWait:  cmp.Or(o.firstWait, firstWait),
		stallAfter: cmp.Or(o.stallAfter, stallAfter),
		log:        cmp.Or(o.Log, io.Discard),
		reached:    map[string]bool{},
	}
}

func (c *client) say(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	// Titles and messages come from the network, and must not steer the terminal.
	_, _ = fmt.Fprintln(c.log, strings.Join(strings.FieldsFunc(line, unicode.IsControl), " "))
}

// waits grows as its BackOff does, and is never shorter than the server asked.
type waits struct {
	backoff.BackOff
	asked time.Duration
}

func (w *waits) NextBackOff() time.Duration { return max(w.BackOff.NextBackOff(), w.asked) }

// send makes a request and hands the answer to read, again and again until read
// succeeds, fails with backoff.Permanent, or the tries are spent.
func (c *client) send(ctx context.Context, request func() (*http.Request, error), read func(*http.Response) error) error {
	w := &waits{BackOff: &backoff.ExponentialBackOff{InitialInterval: c.firstWait, Multiplier: 2, MaxInterval: 12 * c.firstWait}}
	_, err := backoff.Retry(ctx, func() (none struct{}, err error) {
		req, err := request()
		if err != nil {
			return none, backoff.Permanent(err)
		}
		w.asked = 0
		err = c.attempt(ctx, req, func(resp *http.Response) error {
			w.asked = retryAfter(resp.Header, time.Now())
			if resp.StatusCode == http.StatusTooManyRequests || resp.StatusCode >= http.StatusInternalServerError {
				return fmt.Errorf("the server answered %s", resp.Status)
			}
			return read(resp)
		})
		if _, disk := errors.AsType[*fs.PathError](err); disk {
			return none, backoff.Permanent(err)
		}
		if permanent, ok := errors.AsType[*backoff.PermanentError](err); ok {
			return none, backoff.Permanent(fmt.Errorf("%s: %w", req.URL.Host, permanent.Err))
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", req.URL.Host, err)
		}
		return none, err
	}, backoff.WithBackOff(w), backoff.WithMaxTries(tries), backoff.WithMaxElapsedTime(longestWait),
		backoff.WithNotify(func(err error, wait time.Duration) { c.say("%v; trying again in %s", err, wait) }))
	if err != nil && w.asked > 0 {
		return fmt.Errorf("%w, and asks for a pause of %s", err, w.asked)
	}
	return err
}

func (c *client) attempt(ctx context.Context, req *http.Request, read func(*http.Response) error) error {
	if err := c.pace.Wait(ctx); err != nil {
		return backoff.Permanent(err)
	}
	req.Header.Set("User-Agent", c.agent)
	c.requests++
	resp, err := download.Do(http.DefaultClient, req.WithContext(ctx), c.stallAfter)
	if err != nil {
		// The wrapper repeats the address, with its fifty titles.
		err = fmt.Errorf("no answer (%w)", cmp.Or(errors.Unwrap(err), err))
		if !c.reached[req.URL.Host] {
			return backoff.Permanent(fmt.Errorf("%w; check the address, the network and HTTPS_PROXY", err))
		}
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	c.reached[req.URL.Host] = true
	return read(resp)
}

// retryAfter reads the header in both its forms: seconds and a date.
func retryAfter(h http.Header, now time.Time) time.Duration {
	value := h.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(value); err == nil {
		return max(0, at.Sub(now)).Round(time.Second)
	}
	return 0
}

// errNotFound is a 404.
var errNotFound = errors.New("there is nothing at that address")

// refusal is an answer that asking again would not change.
func refusal(resp *http.Response) error {
	err := fmt.Errorf("the server answered %s", resp.Status)
	switch resp.StatusCode {
	case http.StatusNotFound:
		err = errNotFound
	case http.StatusForbidden:
		err = fmt.Errorf("%w, as Wikimedia does where --contact does not reach the operator or the network is blocked", err)
	}
	return backoff.Permanent(fmt.Errorf("%s: %w", resp.Request.URL.Path, err))
}

// maxAnswer is far above the 12 MB at which the API cuts an answer itself.
const maxAnswer = 128 << 20

// body reads the whole of a successful answer.
func body(resp *http.Response) ([]byte, error) {
	if resp.StatusCode != http.StatusOK {
		return nil, refusal(resp)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswer+1))
	if err != nil {
		return nil, fmt.Errorf("the answer broke off: %w", err)
	}
	if len(data) > maxAnswer {
		return nil, backoff.Permanent(fmt.Errorf("the answer is larger than %d MB", maxAnswer>>20))
	}
	return data, nil
}
