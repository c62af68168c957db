// Package testserver gives tests the real OpenSearch that .ci/opensearch starts.
package testserver

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// Timeout is for a client of the server, which shares a busy machine with the tests.
const Timeout = 2 * time.Minute

// Server is one test's share of the server.
type Server struct {
	URL string
	// Prefix is to start the name of each index. They are removed after the test.
	Prefix string

	t *testing.T
}

// Use skips the test unless ETHOS_TEST_OPENSEARCH names a server. With
// ETHOS_NEED_SERVERS it fails instead.
func Use(t *testing.T) Server {
	t.Helper()
	s := Server{URL: os.Getenv("ETHOS_TEST_OPENSEARCH"), Prefix: "ethos-test-" + strings.ToLower(rand.Text()[:10]), t: t}
	if s.URL == "" {
		const why = "this test needs OpenSearch: run .ci/opensearch, or name a server in ETHOS_TEST_OPENSEARCH"
		if os.Getenv("ETHOS_NEED_SERVERS") == "1" {
			t.Fatal(why)
		}
		t.Skip(why)
	}
	t.Cleanup(func() {
		if left := s.Indices(); len(left) > 0 {
			s.Do(http.MethodDelete, "/"+strings.Join(left, ","), "")
		}
	})
	return s
}

// Do sends a request that has to succeed, and returns the reply.
func (s Server) Do(method, path, body string) []byte {
	s.t.Helper()
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: Timeout}).Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 != 2 || strings.Contains(string(reply), `"errors":true`) {
		s.t.Fatalf("%s %s: status %d, %v\n%s", method, path, response.StatusCode, err, reply)
	}
	return reply
}

// Indices lists the test's own, in order.
func (s Server) Indices() []string {
	s.t.Helper()
	var found map[string]struct{}
	if err := json.Unmarshal(s.Do(http.MethodGet, "/"+s.Prefix+"*/_alias", ""), &found); err != nil {
		s.t.Fatal(err)
	}
	return slices.Sorted(maps.Keys(found))
}

// Crawl makes an index such as a user might have, and returns its name. The
// mappings and the documents are JSON, and the ids count from 0.
func (s Server) Crawl(suffix, mappings string, documents ...string) string {
	s.t.Helper()
	name := s.Prefix + "-" + suffix
	s.Do(http.MethodPut, "/"+name, `{"mappings": `+mappings+`}`)
	var body strings.Builder
	for i, d := range documents {
		fmt.Fprintf(&body, "{\"index\": {\"_id\": \"%d\"}}\n%s\n", i, strings.ReplaceAll(d, "\n", " "))
	}
	if len(documents) > 0 {
		s.Do(http.MethodPost, "/"+name+"/_bulk?refresh=true", body.String())
	}
	return name
}
