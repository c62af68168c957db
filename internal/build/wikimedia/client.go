package wikimedia

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"time"
	"unicode"

	"golang.org/x/time/rate"

	"ethos/internal/corpus"
	"ethos/internal/sys/download"
	"ethos/internal/sys/retry"
)

const (
	// tries and firstWait make a little over two minutes of patience. Wikimedia
	// asks for five seconds or more before a retry.
	tries      = 6
	firstWait  = 5 * time.Second
	stallAfter = time.Minute
)

var contactShape = regexp.MustCompile(`[^\s@]+@[^\s@]+\.\w|https?://\S+\.\w|(?i)\buser:\S`)

// CheckContact reports a contact that Wikimedia could not use.
func CheckContact(contact string) error {
	if strings.TrimSpace(contact) == "" {
		return corpus.WithField(errors.New("fetch needs your contact, such as you@example.org, which ETHOS_CONTACT can hold.\n"+
			"Wikimedia wants to be able to reach whoever runs a program against its servers, and blocks or slows those "+
			"who do not say. The contact goes into the User-Agent of each request, and nowhere else"), "contact")
	}
	if !contactShape.MatchString(contact) || strings.ContainsFunc(contact, func(r rune) bool {
		return r < ' ' || r > '~'
	}) {
		return fmt.Errorf("the contact %q must be an e-mail address, a web address or a wiki user page (User:Name), on one line in ASCII", contact)
	}
	return nil
}

// client sends one request at a time, at a pace that all hosts share, since
// Wikimedia counts across its wikis.
type client struct {
	agent      string
	pace       *rate.Limiter
	retry      retry.Policy
	stallAfter time.Duration
	// reached holds the hosts that have answered. One that never has is
	// misnamed or out of reach, and not worth waiting for.
	reached  map[string]bool
	requests int
}

func newClient(o Options) *client {
	wait := cmp.Or(o.firstWait, firstWait)
	return &client{
		agent: fmt.Sprintf("ethos/0.1 (%s) Go/%s", strings.TrimSpace(o.Contact),
			strings.TrimPrefix(runtime.Version(), "go")),
		pace:       rate.NewLimiter(rate.Limit(o.Rate)/60, 1),
		retry:      retry.Policy{Tries: tries, First: wait, Longest: 12 * wait, Notify: warnOfRetry},
		stallAfter: cmp.Or(o.stallAfter, stallAfter),
		reached:    map[string]bool{},
	}
}

func warnOfRetry(err error, pause time.Duration) {
	// The message comes from the network, and must not steer a terminal.
	message := strings.Join(strings.FieldsFunc(err.Error(), unicode.IsControl), " ")
	slog.Warn(fmt.Sprintf("%s; trying again in %s", message, pause))
}

// send makes one request. It marks the failures that may pass for retry.
func (c *client) send(ctx context.Context, req *http.Request) (*http.Response, error) {
	if err := c.pace.Wait(ctx); err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", c.agent)
	c.requests++
	resp, err := download.Do(http.DefaultClient, req.WithContext(ctx), c.stallAfter)
	if err == nil {
		c.reached[req.URL.Host] = true
		return resp, nil
	}
	// The wrapper repeats the address, with its fifty titles.
	err = fmt.Errorf("%s: no answer (%w)", req.URL.Host, cmp.Or(errors.Unwrap(err), err))
	if !c.reached[req.URL.Host] {
		return nil, fmt.Errorf("%w; check the address, the network and HTTPS_PROXY", err)
	}
	return nil, retry.Later(err, 0)
}

// later marks the failure of an answer for retry, after the pause that the answer asks for.
func later(resp *http.Response, err error) error {
	return retry.Later(fmt.Errorf("%s: %w", resp.Request.URL.Host, err), retry.After(resp.Header, time.Now()))
}

// errNotFound is a 404.
var errNotFound = errors.New("there is nothing at that address")

// refusal is the error of an answer that is no success.
func refusal(resp *http.Response) error {
	err := fmt.Errorf("the server answered %s", resp.Status)
	switch status := resp.StatusCode; {
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return later(resp, err)
	case status == http.StatusNotFound:
		err = errNotFound
	case status == http.StatusForbidden:
		err = fmt.Errorf("%w, as Wikimedia does where the contact does not reach the operator or the network is blocked", err)
		err = corpus.WithField(err, "contact")
	}
	return fmt.Errorf("%s: %s: %w", resp.Request.URL.Host, resp.Request.URL.Path, err)
}

// maxAnswer is far above the 12 MB at which the API cuts an answer itself.
const maxAnswer = 128 << 20

// read makes one request, and reads the whole of a successful answer.
func (c *client) read(ctx context.Context, req *http.Request) (*http.Response, []byte, error) {
	resp, err := c.send(ctx, req)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode != http.StatusOK {
		return nil, nil, refusal(resp)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswer+1))
	if err != nil {
		return nil, nil, later(resp, fmt.Errorf("the answer broke off: %w", err))
	}
	if len(data) > maxAnswer {
		return nil, nil, fmt.Errorf("%s: the answer is larger than %d MB", req.URL.Host, maxAnswer>>20)
	}
	return resp, data, nil
}
