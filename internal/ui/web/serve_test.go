package web

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
)

func TestServe(t *testing.T) {
	e := engine(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ready, done := make(chan string, 1), make(chan error, 1)
	go func() { done <- Serve(ctx, "127.0.0.1:0", e, Options{}, func(url string) { ready <- url }) }()
	var url string
	select {
	case url = <-ready:
	case err := <-done:
		t.Fatal(err)
	}

	for host, want := range map[string]int{"": http.StatusOK, "example.org": http.StatusForbidden} {
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, url+"/healthz", nil)
		if err != nil {
			t.Fatal(err)
		}
		req.Host = host
		resp, err := new(http.Transport).RoundTrip(req) // no proxy, whatever the environment says
		if err != nil {
			t.Fatal(err)
		}
		if err := resp.Body.Close(); err != nil || resp.StatusCode != want {
			t.Errorf("Host %q: status %d, want %d (%v)", host, resp.StatusCode, want, err)
		}
	}

	for _, addr := range []string{strings.TrimPrefix(url, "http://"), "8080"} {
		if err := Serve(ctx, addr, e, Options{}, nil); !slices.Contains(corpus.FieldsOf(err), "addr") {
			t.Errorf("%s: got %v, want an error that names the field addr", addr, err)
		}
	}

	stop()
	if err := <-done; err != nil {
		t.Errorf("stopping: %v", err)
	}
}
