package opensearch

import (
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/store/opensearch/testserver"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// clientOf hardly pauses between attempts.
func clientOf(t *testing.T, config Config) *Client {
	if config.Timeout == 0 {
		config.Timeout = testserver.Timeout
	}
	c := must(New(config))
	c.retry.First = time.Microsecond
	t.Cleanup(c.Close)
	return c
}

func mock(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

func failsWith(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(fmt.Sprint(err, corpus.FieldsOf(err)), part) {
			t.Errorf("the error is %v, want one with %q", err, part)
		}
	}
}

func TestCredentialsAreSentAndNeverShown(t *testing.T) {
	var sent string
	address := mock(t, func(w http.ResponseWriter, r *http.Request) {
		sent = r.Header.Get("Authorization")
		_, password, _ := r.BasicAuth()
		w.WriteHeader(http.StatusForbidden)
		_, _ = fmt.Fprintf(w, `{"error": {"type": "security_exception", "reason": "no permission for %s %s"}}`, sent, password)
	})
	const basic = "Basic YWRhOnNlc2FtZS8x"
	for config, want := range map[Config]string{
		{URL: address, User: "ada", Password: "sesame/1"}:                        basic,
		{URL: strings.Replace(address, "//", "//ada:sesame%2F1@", 1)}:            basic,
		{URL: strings.Replace(address, "//", "//ada@", 1), Password: "sesame/1"}: basic,
		{URL: address, APIKey: "sesame==\n"}:                                     "ApiKey sesame==",
	} {
		c := clientOf(t, config)
		_, err := c.survey(t.Context(), "ethos")
		failsWith(t, err, "no permission for", address)
		if shown := fmt.Sprint(err, c); sent != want || strings.Contains(shown, "sesame") || strings.Contains(shown, "YWRh") {
			t.Errorf("%q was sent, and the user sees %s", sent, shown)
		}
		failure, _ := errors.AsType[*Error](err)
		if public := fmt.Sprint(failure.Public()); strings.Contains(public, "127.0.0.1") || strings.Contains(public, "permission") {
			t.Errorf("a reader sees %s", public)
		}
	}
}

func TestAMistypedAddressIsNotRepeated(t *testing.T) {
	for _, config := range []Config{
		{URL: "ada:sesame@localhost:9200"}, {URL: "http://ada:sesame/1@localhost"}, {URL: "http://ada:1/sesame@localhost"},
		{URL: "http://ada:1#sesame@localhost"}, {URL: "http://localhost?key=sesame"}, {URL: "http://ada:sesame%@localhost"}, {URL: "http://"},
		{URL: "http://localhost", Password: "sesame"}, {URL: "http://localhost", User: "ada", APIKey: "sesame"},
	} {
		if _, err := New(config); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%+v gives %v", config, err)
		}
	}
}

func TestAnAuthorityOfOnesOwn(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/behind/proxy/ethos-") {
			_, _ = io.WriteString(w, `{}`)
		}
	}))
	defer server.Close()
	_, err := clientOf(t, Config{URL: server.URL}).survey(t.Context(), "ethos")
	failsWith(t, err, "certificate", "ca-cert")

	path := filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := clientOf(t, Config{URL: server.URL + "/behind/proxy/", CACert: path}).survey(t.Context(), "ethos"); err != nil {
		t.Error(err)
	}
}

func TestRepliesThatAreNoAnswer(t *testing.T) {
	elsewhere := mock(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") })
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, `<html>Dashboards</html>`, "does not answer as OpenSearch does"},
		{200, `{}`, "does not answer as OpenSearch does"},
		{404, `page not found`, "does not answer as OpenSearch does"},
		{307, ``, "redirects elsewhere"},
		{502, `<html>nginx</html>`, "down or overloaded (status 502, Bad Gateway)"},
		{400, `{"error": "no handler found"}`, "no handler found"},
		{400, `{"error": {"reason": "all shards failed", "root_cause": [{"type": "too_many_clauses", "reason": "over 1024"}]}}`, "too_many_clauses: over 1024"},
		{200, `{"timed_out": true, "hits": {"hits": []}}`, "only a part"},
		{200, `{"_shards": {"failed": 1, "failures": [{"reason": {"reason": "node left"}}]}, "hits": {"hits": []}}`, "node left"},
	} {
		_, err := clientOf(t, Config{URL: mock(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", elsewhere)
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})}).search(t.Context(), "crawl", object{})
		failsWith(t, err, c.want)
	}
}

func TestASlowRequestMayOutlastTheTimeoutWhileTheServerLives(t *testing.T) {
	probed := make(chan bool, 100)
	address := mock(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead {
			probed <- true
			w.WriteHeader(http.StatusForbidden)
			return
		}
		for range 4 { // three come in one timeout
			select {
			case <-probed:
			case <-r.Context().Done():
			}
		}
		_, _ = io.WriteString(w, `{}`)
	})
	if _, err := clientOf(t, Config{URL: address, Timeout: 1500 * time.Millisecond}).survey(t.Context(), "ethos"); err != nil {
		t.Error(err)
	}
}
