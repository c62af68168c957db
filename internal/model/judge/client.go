package judge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/sys/progress"
	"ethos/internal/sys/retry"
)

const (
	// callTimeout is long because a local server may first load its model, and then run it on a processor.
	callTimeout = 5 * time.Minute
	// A server that asks for more than longestPause is not waited for, since a user is waiting too.
	longestPause = 2 * time.Minute
	maxReply     = 4 << 20
)

// These concern one text, and the others can still be judged.
var (
	errContextFull = errors.New("the model's context is full")
	errDeclined    = errors.New("the model declined")
)

// client makes chat completions on one server.
type client struct {
	*endpoint
	model string
	http  *http.Client
	retry retry.Policy
	cap   hourlyCap
	// reached is set once the server has answered. One that never has is misnamed or down, and not worth waiting for.
	reached atomic.Bool
	// dialect is the last that worked.
	dialect atomic.Pointer[dialect]
	warned  sync.Map
}

func newClient(config Config) (*client, error) {
	e, err := newEndpoint(config.URL, config.Key)
	if err != nil {
		return nil, err
	}
	c := &client{endpoint: e, model: config.Model, cap: hourlyCap{limit: config.CallsPerHour}}
	// A redirect would take the texts, and perhaps the key, to a place that the user did not name.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	c.http = &http.Client{Timeout: callTimeout, CheckRedirect: stay}
	c.retry = retry.Policy{Tries: 6, First: time.Second / 2}
	c.retry.Notify = func(err error, wait time.Duration) {
		progress.Logf("The judge at %s %v; trying again in %s", c, err, wait)
	}
	c.dialect.Store(&dialect{})
	return c, nil
}

// complete returns the model's reply to two messages. Where the server refuses the form of the request, it asks again
// in a simpler one.
func (c *client) complete(ctx context.Context, system, user string) (reply string, err error) {
	for d := *c.dialect.Load(); ; {
		err = c.retry.Do(ctx, func() (err error) {
			reply, err = c.call(ctx, d, system, user)
			return err
		})
		if err == nil {
			c.adopt(d)
			return reply, nil
		}
		r, refused := errors.AsType[*refusal](err)
		if !refused || c.next(d, r) == d {
			return "", c.explain(err, r)
		}
		d = c.next(d, r)
	}
}

func (c *client) next(d dialect, r *refusal) dialect {
	next := d.after(r)
	next.noVersion = next.noVersion && !c.exact
	return next
}

func (c *client) adopt(d dialect) {
	c.dialect.Store(&d)
	for _, note := range d.concessions() {
		if _, said := c.warned.LoadOrStore(note, true); !said {
			slog.Warn(note)
		}
	}
}

// explain turns the last failure of a call into the caller's error. r is the refusal in it, or nil.
func (c *client) explain(err error, r *refusal) error {
	if errors.Is(err, ErrCapped) || errors.Is(err, errDeclined) || errors.Is(err, context.Canceled) {
		return err
	}
	advice, field := "", "judge"
	if r != nil {
		switch says := r.says(); {
		case r.status == http.StatusRequestEntityTooLarge,
			r.status == http.StatusBadRequest && saysContextFull.MatchString(says):
			return errContextFull
		case r.status == http.StatusBadRequest && saysDeclined.MatchString(says):
			return errDeclined
		case r.status == http.StatusUnauthorized || r.status == http.StatusForbidden:
			advice = "; its key is read from " + KeyVariable
		case r.status/100 == 3:
			advice = "; redirects are not followed, so give the final address"
		case r.status/100 == 4 && strings.Contains(says, "model"):
			field = "judge-model"
		}
	}
	return outage{corpus.WithField(corpus.ErrUnavailable.Errorf("the judge at %s %w%s", c, err, advice), field)}
}

// outage is a failure of the judge as a whole.
type outage struct{ error }

func (o outage) Unwrap() error { return o.error }

// Public is what a server's readers are told. The cause names a host, so it is for the operator.
func (outage) Public() (title, advice string) {
	return "The judge does not answer", "The language model that judges searches here has failed. Try again later."
}

// call makes one request. Its error reads on from "the judge at ...".
func (c *client) call(ctx context.Context, d dialect, system, user string) (string, error) {
	if !c.cap.take() {
		return "", ErrCapped
	}
	resp, body, err := c.post(ctx, c.url(d), d.request(c.model, system, user))
	if err != nil {
		if wrapper, ok := errors.AsType[*url.Error](err); ok {
			err = wrapper.Err // the wrapper repeats the whole address
		}
		err = fmt.Errorf("does not answer (%w); check that it is running", err)
		if c.reached.Load() && !errors.Is(err, context.DeadlineExceeded) {
			err = retry.Later(err, 0)
		}
		return "", err
	}
	if resp.StatusCode == http.StatusOK && !gjson.GetBytes(body, "error").IsObject() {
		return contentOf(body)
	}
	r := c.refusalOf(resp.StatusCode, body)
	pause := retry.After(resp.Header, time.Now())
	switch {
	case !r.transient() || c.next(d, r) != d:
		return "", r
	case pause > longestPause:
		return "", fmt.Errorf("%w, and asks for a pause of %s", r, pause)
	}
	return "", retry.Later(r, pause)
}

func (c *client) post(ctx context.Context, address string, request object) (*http.Response, []byte, error) {
	data, err := json.Marshal(request)
	if err != nil {
		return nil, nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	if err != nil {
		return nil, nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if c.authorization != "" {
		req.Header.Set("Authorization", c.authorization)
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	c.reached.Store(true)
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxReply))
	return resp, body, err
}

// contentOf reads a chat completion. Reasoning comes in other fields or parts, which are left unread.
func contentOf(body []byte) (string, error) {
	choice := gjson.GetBytes(body, "choices.0")
	content := choice.Get("message.content")
	switch {
	case !gjson.ValidBytes(body) || !choice.Get("message").IsObject():
		return "", errors.New("sent something that is no chat completion; check that it is an OpenAI-compatible API")
	case choice.Get("message.refusal").Str != "" || choice.Get("finish_reason").Str == "content_filter":
		return "", errDeclined
	case content.IsArray():
		return content.Get(`#(type=="text").text`).Str, nil
	}
	return content.Str, nil
}

// refusal is an answer that holds an error.
type refusal struct {
	status int
	// message is the server's own, without secrets. code is its name for the kind of error.
	message, code string
}

// refusalOf reads OpenAI's form of error, which Ollama, llama.cpp and vLLM share, and those of older versions.
func (c *client) refusalOf(status int, body []byte) *refusal {
	field := func(path string) string { return gjson.GetBytes(body, path).Str }
	message := cmp.Or(field("error.message"), field("error"), field("message"), gjson.GetBytes(body, "detail").String())
	if message == "" && !bytes.ContainsAny(body, "<{") { // plain text, not a proxy's page
		message = string(body)
	}
	return &refusal{status, c.quote(message), cmp.Or(field("error.code"), field("error.type"))}
}

// transient leaves out the 429 that OpenAI gives an account with no credit left.
func (r *refusal) transient() bool {
	return r.status == http.StatusTooManyRequests && r.code != "insufficient_quota" ||
		r.status >= http.StatusInternalServerError
}

// says is all that the server said, in lower case.
func (r *refusal) says() string { return strings.ToLower(r.message + " " + r.code) }

func (r *refusal) Error() string {
	status := fmt.Sprintf("answered %d %s", r.status, http.StatusText(r.status))
	if r.message == "" {
		return status
	}
	return fmt.Sprintf("%s (%q)", status, r.message)
}
