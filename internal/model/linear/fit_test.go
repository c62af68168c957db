package linear

import (
	"math"
	"testing"

	"ethos/internal/corpus"
)

func TestSolveReachesTheOptimum(t *testing.T) {
	// Three rows of four are yes, so the optimum has w = cost * (3 - 4*sigmoid(w)).
	// With this cost that is w = ln 2, where sigmoid(w) is 2/3.
	var p problem
	for _, yes := range []bool{true, true, true, false} {
		p.add(vector{{hash("x"), 1}}, yes)
	}
	w := p.solve(tuning{cost: 3 * math.Ln2})
	if got := w.score(p.rows[0]); math.Abs(got-math.Ln2) > 0.02 {
		t.Errorf("weight %.3f, want ln 2", got)
	}
}

func TestThreshold(t *testing.T) {
	// Eight right, then a wrong one (8 of 9 will do), then another (8 of 10 will not).
	var examples []Example
	var scores []corpus.Scores
	for i, p := range []float64{0.99, 0.98, 0.97, 0.96, 0.95, 0.94, 0.93, 0.92, 0.8, 0.7} {
		e := Example{Label: pro}
		if i >= 8 {
			e.Label = none
		}
		examples, scores = append(examples, e), append(scores, corpus.Scores{Pro: p, None: 1 - p})
	}
	if got := threshold(examples, scores); got != 0.8 {
		t.Errorf("got %v, want 0.8", got)
	}
	if got := threshold(examples[8:], scores[8:]); got != 1 {
		t.Errorf("with none right: got %v, want 1", got)
	}
}
