// Package logistic fits linear classifiers: logistic regression over two classes or more, and a linear SVM.
package logistic

import (
	"context"
	"math"
	"math/rand/v2"
)

// Feature is one entry of a sparse vector.
type Feature struct {
	Index uint32
	Value float32
}

// Dot multiplies weights by a sparse vector.
func Dot[T float32 | float64](weights []T, features []Feature) (sum float64) {
	for _, f := range features {
		sum += float64(weights[f.Index]) * float64(f.Value)
	}
	return sum
}

// Sigmoid turns log odds into a probability.
func Sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Problem is a set of examples. Its zero value is empty.
type Problem struct{ examples []example }

// example has a dual variable for each class. They sum to its cost, and at the optimum are in proportion to the
// probabilities of the classes.
type example struct {
	gold  int
	cost  float64
	duals []float64
	pairs []pair
}

// pair is the features of class a less those of class b.
type pair struct {
	a, b     int
	features []Feature
	norm     float64 // squared
}

func newPair(a, b int, features []Feature) pair {
	p := pair{a: a, b: b, features: features}
	for _, f := range features {
		p.norm += float64(f.Value) * float64(f.Value)
	}
	return p
}

// Add adds an example of two classes, whose log odds of yes are the weights times the features. cost weighs its loss.
func (p *Problem) Add(features []Feature, yes bool, cost float64) {
	x := example{gold: 1, cost: cost, duals: make([]float64, 2), pairs: []pair{newPair(0, 1, features)}}
	if yes {
		x.gold = 0
	}
	x.duals[x.gold] = cost
	p.examples = append(p.examples, x)
}

// AddChoice adds an example in which each class has a dense vector, whose product with the weights is its logit.
func (p *Problem) AddChoice(classes [][]float64, gold int, cost float64) {
	x := example{gold: gold, cost: cost, duals: make([]float64, len(classes))}
	x.duals[gold] = cost
	for b := range classes {
		for a := range b {
			difference := make([]Feature, len(classes[a]))
			for i := range difference {
				difference[i] = Feature{uint32(i), float32(classes[a][i] - classes[b][i])}
			}
			x.pairs = append(x.pairs, newPair(a, b, difference))
		}
	}
	p.examples = append(p.examples, x)
}

// Options say how a problem is solved.
type Options struct {
	// Passes is the most passes over the examples. Solving also ends after a pass in which no dual variable moves by
	// Tolerance times its example's cost.
	Passes    int
	Tolerance float64
	// Seed orders the examples.
	Seed uint64
	// Hinge takes the squared hinge loss of an SVM in place of the log loss. It serves examples of two classes.
	Hinge bool
}

// Exact suits a problem with a few features.
var Exact = Options{Passes: 2000, Tolerance: 1e-6}

// Solve moves weights to minimise the sum of the weighted losses, plus half the squared distance from where the
// weights started. It uses coordinate descent on the dual (Yu, Huang and Lin, 2011), which needs a few passes where
// gradient methods need hundreds. It stops early if ctx ends. A problem can be solved once.
func (p *Problem) Solve(ctx context.Context, weights []float64, o Options) {
	random := rand.New(rand.NewPCG(o.Seed, 2))
	for moving, pass := true, 0; moving && pass < o.Passes && ctx.Err() == nil; pass++ {
		moving = false
		random.Shuffle(len(p.examples), func(i, j int) { p.examples[i], p.examples[j] = p.examples[j], p.examples[i] })
		for _, x := range p.examples {
			for _, pair := range x.pairs {
				step := x.step(pair, Dot(weights, pair.features), o.Hinge)
				x.duals[pair.a] -= step
				x.duals[pair.b] += step
				for _, f := range pair.features {
					weights[f.Index] += step * float64(f.Value)
				}
				moving = moving || math.Abs(step) >= o.Tolerance*x.cost
			}
		}
	}
}

// step is how much to move from the dual of a pair's class a to that of its class b, with all others held fixed.
func (x example) step(p pair, margin float64, hinge bool) float64 {
	if !hinge {
		return bestDual(margin, p.norm, x.duals[p.b], x.duals[p.a]+x.duals[p.b]) - x.duals[p.b]
	}
	sign, dual := 1.0, x.duals[p.b]
	if x.gold == p.b {
		sign, dual = -1, x.duals[p.a]
	}
	return sign * max(-dual, (1-sign*margin-dual/(2*x.cost))/(p.norm+1/(2*x.cost)))
}

// bestDual solves one row's dual variable, the others held fixed. It looks for
// the variable's log odds, by Newton steps kept inside a shrinking bracket.
func bestDual(margin, norm, dual, cost float64) float64 {
	low, high := -margin-norm*(cost-dual), -margin+norm*dual
	u := -margin
	for range 50 {
		s := Sigmoid(u)
		residual := u + margin + norm*(cost*s-dual)
		if math.Abs(residual) < 1e-6 {
			break
		}
		if residual > 0 {
			high = u
		} else {
			low = u
		}
		u -= residual / (1 + norm*cost*s*(1-s))
		if u <= low || u >= high {
			u = (low + high) / 2
		}
	}
	return cost * Sigmoid(u)
}
