package sameside

import "math"

// Weights are a logistic regression on Logits. It has no bias, so that two
// models with nothing to say give 0.5.
type Weights struct {
	Sides float64 `json:"sides"`
	Pair  float64 `json:"pair"`
}

// bundledWeights combine the bundled models. `ethos sameside --measure` fits them anew.
var bundledWeights = Weights{Sides: 0.24, Pair: 0.58}

// Score is the probability that the texts agree.
func (w Weights) Score(o Logits) float64 {
	return 1 / (1 + math.Exp(-w.Sides*o.Sides-w.Pair*o.Pair))
}

// Fit finds the likeliest weights by Newton's method. A slight pull toward zero
// keeps them finite where a model is missing or never wrong.
func Fit(logits []Logits, same []bool) Weights {
	const steps, pull = 30, 1.0
	var w Weights
	for range steps {
		slopeS, slopeP := pull*w.Sides, pull*w.Pair
		ss, sp, pp := pull, 0.0, pull
		for i, o := range logits {
			p := w.Score(o)
			miss, spread := p, p*(1-p)
			if same[i] {
				miss--
			}
			slopeS, slopeP = slopeS+miss*o.Sides, slopeP+miss*o.Pair
			ss, sp, pp = ss+spread*o.Sides*o.Sides, sp+spread*o.Sides*o.Pair, pp+spread*o.Pair*o.Pair
		}
		determinant := ss*pp - sp*sp
		w.Sides -= (pp*slopeS - sp*slopeP) / determinant
		w.Pair -= (ss*slopeP - sp*slopeS) / determinant
	}
	return w
}
