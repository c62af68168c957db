package guard

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"ethos/internal/sys/busy"
)

func guarded(opts Options, next http.HandlerFunc) http.Handler {
	opts.Refuse = func(w http.ResponseWriter, _ *http.Request, r Refusal) { http.Error(w, r.Title, r.Status) }
	return New(opts).Wrap(next)
}

func answerTo(h http.Handler, method, target string, body io.Reader) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, target, body)
	r.Header.Set("Authorization", "bearer the-secret")
	h.ServeHTTP(w, r)
	return w
}

func echo(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }

func TestLoopbackNames(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "LocalHost.:8080": true, "127.0.0.1:1": true, "127.9.9.9": true, "[::1]:8080": true, "[::1]": true,
		"": false, "example.org": false, "localhost.example.org": false, "127.0.0.1.example.org:80": false, "192.0.2.1": false,
	} {
		if isLoopback(host) != want {
			t.Errorf("%q: want %v", host, want)
		}
	}
}

func TestATokenHoldsOnLoopbackToo(t *testing.T) {
	for token, want := range map[string]int{"": http.StatusOK, "the-secret\n": http.StatusOK, "another": http.StatusUnauthorized} {
		if w := answerTo(guarded(Options{Loopback: true, Token: token}, echo), http.MethodDelete, "http://localhost/", nil); w.Code != want {
			t.Errorf("token %q: status %d, want %d", token, w.Code, want)
		}
	}
}

func TestBodiesOfUndeclaredLength(t *testing.T) {
	h := guarded(Options{Loopback: true}, echo)
	post := func(body io.Reader) *httptest.ResponseRecorder {
		return answerTo(h, http.MethodPost, "http://localhost/", io.MultiReader(body))
	}
	if w := post(strings.NewReader(strings.Repeat("a", MaxBody))); w.Body.Len() != MaxBody {
		t.Errorf("at the limit: status %d, %d bytes", w.Code, w.Body.Len())
	}
	if w := post(strings.NewReader(strings.Repeat("a", MaxBody+1))); w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("over the limit: status %d", w.Code)
	}
	if w := post(iotest.ErrReader(io.ErrUnexpectedEOF)); w.Code != http.StatusBadRequest {
		t.Errorf("cut short: status %d", w.Code)
	}
}

func TestARefusedClientCanFinishSending(t *testing.T) {
	h := guarded(Options{Loopback: true}, echo)
	for _, c := range []struct {
		name, host   string
		size, unread int
		declared     bool
	}{
		{"too large", "localhost", 8 * MaxBody, 0, true},
		{"of undeclared length", "localhost", 8 * MaxBody, 0, false},
		{"for another host", "example.org", MaxBody, 0, true},
		{"too large to wait for", "localhost", maxDiscarded + 1, maxDiscarded + 1, true},
		{"without an end in sight", "example.org", maxDiscarded + 1, 1, false},
	} {
		text := bytes.NewReader(make([]byte, c.size))
		body := io.MultiReader(text)
		if c.declared {
			body = text
		}
		if w := answerTo(h, http.MethodPost, "http://"+c.host+"/", body); w.Code < 400 || text.Len() != c.unread {
			t.Errorf("%s: status %d and %d bytes unread, want a refusal and %d", c.name, w.Code, text.Len(), c.unread)
		}
	}
}

func TestAPanicIsAnsweredAndGivesTheTurnBack(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	h := guarded(Options{Token: "the-secret", Models: busy.NewLimit(1, 0, Timeout)}, func(w http.ResponseWriter, r *http.Request) {
		if err := busy.Claim(r.Context()); err != nil {
			t.Error(err)
		}
		if r.URL.Path == "/late" {
			_, _ = io.WriteString(w, "half")
		}
		panic("the cause")
	})
	for range 2 {
		if w := answerTo(h, http.MethodPost, "/?q=private", nil); w.Code != http.StatusInternalServerError || strings.Contains(w.Body.String(), "the cause") {
			t.Errorf("status %d: %s", w.Code, w.Body)
		}
	}
	if got := log.String(); !strings.Contains(got, "the cause") || strings.Contains(got, "the-secret") || strings.Contains(got, "private") {
		t.Errorf("the log is %s", got)
	}
	defer func() {
		if got := recover(); got != http.ErrAbortHandler {
			t.Errorf("after half an answer: %v, want the connection dropped", got)
		}
	}()
	answerTo(h, http.MethodGet, "/late", nil)
}

func TestTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := guarded(Options{}, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		if w := answerTo(h, http.MethodGet, "/", nil); w.Code != http.StatusServiceUnavailable || w.Header().Get("Retry-After") == "" {
			t.Errorf("status %d, headers %v", w.Code, w.Header())
		}
	})
}
