package opensearch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// sink is a server that takes bulk requests. verdict gives an item's status at its nth attempt.
type sink struct {
	verdict func(id, attempt int) int
	// whole may refuse the nth request by its size, with a status.
	whole func(request, size int) int

	mu           sync.Mutex
	requests     int
	tried, taken map[int]int
}

func (s *sink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests++
	if s.whole != nil {
		if status := s.whole(s.requests, len(body)); status != 0 {
			w.WriteHeader(status)
			return
		}
	}
	var items []object
	for line := range strings.Lines(string(body)) {
		var id int
		if _, err := fmt.Sscanf(line, `{"index":{"_id":"%d"}}`, &id); err != nil {
			continue
		}
		s.tried[id]++
		answer := object{"status": s.verdict(id, s.tried[id])}
		if answer["status"] == http.StatusCreated {
			s.taken[id]++
		} else {
			answer["error"] = object{"type": "some_exception", "reason": fmt.Sprint("reason ", answer["status"]), "caused_by": object{"reason": "deeper"}}
		}
		items = append(items, object{"index": answer})
	}
	_ = json.NewEncoder(w).Encode(object{"errors": false, "items": items})
}

func numbered(n, size int) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		for i := 0; i < n && yield(record{strconv.Itoa(i), object{"text": strings.Repeat("a", size) + "\n"}}, nil); i++ {
		}
	}
}

func (s *sink) load(t *testing.T, records iter.Seq2[record, error]) (int, error) {
	s.tried, s.taken = map[int]int{}, map[int]int{}
	return clientOf(t, Config{URL: mock(t, s.ServeHTTP)}).load(t.Context(), "index", records, func(int) {})
}

func accept(int, int) int { return http.StatusCreated }

func TestEveryItemArrivesOnceThroughABusyServer(t *testing.T) {
	const n, size = 60, 100_000
	for name, s := range map[string]*sink{
		"some items are turned away": {verdict: func(id, attempt int) int {
			return []int{201, 429, 503}[max(0, id%3-attempt+1)]
		}},
		"one item is taken at a time": {verdict: func(id, attempt int) int {
			if attempt <= id%(attempts+4) {
				return 429
			}
			return 201
		}},
		"whole requests are turned away": {verdict: accept, whole: func(request, _ int) int { return []int{0, 429, 502}[request%3] }},
		"requests are too large": {verdict: accept, whole: func(_, bytes int) int {
			if bytes > 3*size {
				return 413
			}
			return 0
		}},
	} {
		if got, err := s.load(t, numbered(n, size)); got != n || err != nil {
			t.Errorf("%s: %d loaded, %v", name, got, err)
		}
		for id := range n {
			if s.taken[id] != 1 {
				t.Errorf("%s: item %d was taken %d times", name, id, s.taken[id])
			}
		}
	}
}

func TestRejectedItemsAreReportedWithTheirReasons(t *testing.T) {
	s := &sink{verdict: func(id, _ int) int { return []int{201, 429, 201, 400, 403, 400}[id] }}
	_, err := s.load(t, numbered(6, 1))
	failsWith(t, err, "rejected 3 ", "2 with status 400, such as 3: some_exception: reason 400: deeper", "1 with status 403, such as 4")

	s = &sink{verdict: func(id, _ int) int { return []int{201, 429}[id] }}
	_, err = s.load(t, numbered(2, 1))
	failsWith(t, err, "rejected 1 ", "8 times", "reason 429")
	if s.tried[0] != 1 || s.tried[1] != attempts {
		t.Errorf("the attempts were %v", s.tried)
	}

	_, err = (&sink{whole: func(int, int) int { return 413 }}).load(t, numbered(1, 1))
	failsWith(t, err, "such as 0", "more than a request may hold")
	_, err = (&sink{whole: func(int, int) int { return 503 }}).load(t, numbered(1, 1))
	failsWith(t, err, "overloaded")
}

func TestAReplyThatLeavesItemsOutIsAFailure(t *testing.T) {
	for reply, want := range map[string]string{
		`{"errors": false}`:                            "sent 2 items and answered for 0",
		`{"items": [{"index": {"status": 201}}]}`:      "sent 2 items and answered for 1",
		`{"items": [{"index": {"status": 201}}, {"ind`: "does not answer as OpenSearch does",
	} {
		c := clientOf(t, Config{URL: mock(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) })})
		_, err := c.load(t.Context(), "index", numbered(2, 1), func(int) {})
		failsWith(t, err, want)
	}
}

func TestALoadReadsOnlyALittleAheadAndStopsAtAFailure(t *testing.T) {
	const size = batchBytes / 4
	read := 0
	_, err := (&sink{verdict: func(int, int) int { return 400 }}).load(t, func(yield func(record, error) bool) {
		for r := range numbered(1000, size) {
			read++
			if !yield(r, nil) {
				return
			}
		}
	})
	if err == nil || read*size > (senders+2)*batchBytes {
		t.Errorf("%d records were read, and the error is %v", read, err)
	}

	damaged := errors.New("damaged")
	if _, err := (&sink{verdict: accept}).load(t, func(yield func(record, error) bool) { yield(record{}, damaged) }); !errors.Is(err, damaged) {
		t.Errorf("the store's failure became %v", err)
	}
}
