package logistic

import (
	"math"
	"math/rand/v2"
	"testing"

	"ethos/internal/corpus"
)

// With one constant feature and three examples of yes in four, the optimum can be worked out by hand.
func TestTwoClassesReachTheOptimum(t *testing.T) {
	// The log loss has w = cost * (3 - 4*Sigmoid(w)), and the hinge w = 2*cost * (2 - 4*w).
	const cost = 3 * math.Ln2
	for hinge, want := range map[bool]float64{false: math.Ln2, true: 4 * cost / (1 + 8*cost)} {
		var p Problem
		for _, yes := range []bool{true, true, true, false} {
			p.Add([]Feature{{0, 1}}, yes, cost)
		}
		w := []float64{0}
		p.Solve(t.Context(), w, Options{Passes: 2000, Tolerance: 1e-6, Hinge: hinge})
		if math.Abs(w[0]-want) > 1e-4 {
			t.Errorf("hinge %v: got %v, want %v", hinge, w[0], want)
		}
	}
}

func TestAChoiceEndsWhereTheGradientIsZero(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var p Problem
	all := make([][][]float64, 200)
	for i := range all {
		for range 3 {
			all[i] = append(all[i], []float64{5 * random.NormFloat64()})
		}
		all[i][0][0] += 4
		p.AddChoice(all[i], 0, 1)
	}
	w := []float64{1}
	p.Solve(t.Context(), w, Exact)
	gradient := w[0] - 1
	for _, x := range all {
		s := corpus.Softmax([3]float64{w[0] * x[0][0], w[0] * x[1][0], w[0] * x[2][0]})
		gradient += (s.Pro-1)*x[0][0] + s.Con*x[1][0] + s.None*x[2][0]
	}
	if math.Abs(gradient) > 0.01 {
		t.Errorf("the gradient at %v is %v", w, gradient)
	}
}
