// Package judgetest is a chat server on loopback, for tests of what uses a judge.
package judgetest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// Call is one request that the server got.
type Call struct {
	*http.Request
	// JSON is the whole body. Claim and Text are read from its last message.
	JSON        gjson.Result
	Claim, Text string
}

// Server records its calls.
type Server struct {
	*httptest.Server
	mu    sync.Mutex
	calls []Call
}

// Start runs a server until the test ends.
func Start(t testing.TB, handle func(http.ResponseWriter, Call)) *Server {
	s := &Server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		c := Call{Request: r, JSON: gjson.ParseBytes(body)}
		last := c.JSON.Get("messages|@reverse|0.content").Str
		question := gjson.Parse(last[strings.LastIndexByte(last, '\n')+1:])
		c.Claim, c.Text = question.Get("claim").Str, question.Get("text").Str
		s.mu.Lock()
		s.calls = append(s.calls, c)
		s.mu.Unlock()
		handle(w, c)
	}))
	t.Cleanup(s.Close)
	return s
}

// Calls lists the requests so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Reply writes a chat completion.
func Reply(w http.ResponseWriter, content string) {
	message := map[string]string{"role": "assistant", "content": content}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{
		"object":  "chat.completion",
		"choices": []any{map[string]any{"index": 0, "finish_reason": "stop", "message": message}},
	})
}

// Answer writes a chat completion that holds a judgement.
func Answer(w http.ResponseWriter, label, words string) {
	content, _ := json.Marshal(map[string]any{"label": label, "words": words, "reasoned": true})
	Reply(w, string(content))
}

// Always gives every text one label, with its first word as the deciding one.
func Always(label string) func(http.ResponseWriter, Call) {
	return func(w http.ResponseWriter, c Call) {
		first, _, _ := strings.Cut(c.Text, " ")
		Answer(w, label, first)
	}
}
