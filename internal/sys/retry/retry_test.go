package retry

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"
)

func TestOnlyAMarkedFailureIsTriedAgain(t *testing.T) {
	failure, ms := errors.New("no"), time.Millisecond
	for name, c := range map[string]struct {
		err    error
		pauses []time.Duration
	}{
		"unmarked":        {failure, nil},
		"marked":          {fmt.Errorf("host: %w", Later(failure, 0)), []time.Duration{ms, 2 * ms, 3 * ms}},
		"with a pause":    {Later(failure, 2*ms), []time.Duration{2 * ms, 2 * ms, 3 * ms}},
		"beyond patience": {Later(failure, 2*Patience), nil},
	} {
		var pauses []time.Duration
		note := func(_ error, pause time.Duration) { pauses = append(pauses, pause) }
		err := Policy{Tries: 4, First: ms, Longest: 3 * ms, Notify: note}.Do(t.Context(), func() error { return c.err })
		if !errors.Is(err, failure) || !slices.Equal(pauses, c.pauses) {
			t.Errorf("%s: paused for %v, and gave %v", name, pauses, err)
		}
	}
}

func TestAfter(t *testing.T) {
	now := time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)
	for value, want := range map[string]time.Duration{
		"7": 7 * time.Second, "Tue, 01 Sep 2026 12:01:30 GMT": 90 * time.Second,
		"Tue, 01 Sep 2026 11:00:00 GMT": 0, "-3": 0, "soon": 0, "": 0,
	} {
		if got := After(http.Header{"Retry-After": {value}}, now); got != want {
			t.Errorf("%q gives %s, want %s", value, got, want)
		}
	}
}
