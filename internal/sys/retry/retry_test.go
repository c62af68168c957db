package retry

import (
	"errors"
	"fmt"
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
