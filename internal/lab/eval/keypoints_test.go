package eval

import (
	"math"
	"testing"
)

func TestAveragePrecisionIsTheSharedTasks(t *testing.T) {
	for name, c := range map[string]struct {
		guesses          []guess
		scaled, unscaled float64
	}{
		"the less sure half is dropped": {[]guess{{1, true}, {5, true}, {7, true}, {2, true}, {6, false}, {3, false}, {4, true}}, (1 + 2.0/3) / 3, (1 + 2.0/3) / 2},
		"a tie shares its precision":    {[]guess{{2, true}, {2, false}, {1, true}, {1, true}}, 0.25, 0.5},
		"none is right":                 {[]guess{{2, false}, {1, true}}, 0, 0},
	} {
		if scaled, unscaled := averagePrecision(c.guesses); math.Abs(scaled-c.scaled)+math.Abs(unscaled-c.unscaled) > 1e-9 {
			t.Errorf("%s: got %.3f and %.3f, want %.3f and %.3f", name, scaled, unscaled, c.scaled, c.unscaled)
		}
	}
}
