package crf

import (
	"math"
	"slices"

	"ethos/internal/nn/tensor"
)

// lattice holds the logarithms of the forward and backward sums over a text of
// one word or more. forward includes a word's own emission; backward does not.
type lattice struct {
	emissions, transitions tensor.Matrix
	forward, backward      []float64
	total                  float64
}

func newLattice(emissions, transitions tensor.Matrix) lattice {
	n, k := emissions.Rows, emissions.Cols
	forward, backward, terms := make([]float64, n*k), make([]float64, n*k), make([]float64, k)
	for j := range k {
		forward[j] = at(transitions, k, j) + at(emissions, 0, j)
		backward[(n-1)*k+j] = at(transitions, k+1, j)
	}
	for t := 1; t < n; t++ {
		for j := range k {
			for i := range k {
				terms[i] = forward[(t-1)*k+i] + at(transitions, i, j)
			}
			forward[t*k+j] = logSumExp(terms) + at(emissions, t, j)
		}
	}
	for t := n - 1; t > 0; t-- {
		for i := range k {
			for j := range k {
				terms[j] = at(transitions, i, j) + at(emissions, t, j) + backward[t*k+j]
			}
			backward[(t-1)*k+i] = logSumExp(terms)
		}
	}
	for j := range k {
		terms[j] = forward[j] + backward[j]
	}
	return lattice{emissions, transitions, forward, backward, logSumExp(terms)}
}

// addMarginals adds to each of sum the probability that word t has that label.
func (l lattice) addMarginals(sum []float32, t int) {
	k := l.emissions.Cols
	for j := range k {
		sum[j] += float32(math.Exp(l.forward[t*k+j] + l.backward[t*k+j] - l.total))
	}
}

// addTransitions adds how often each transition is expected to be taken.
func (l lattice) addTransitions(sum tensor.Matrix) {
	n, k := l.emissions.Rows, l.emissions.Cols
	l.addMarginals(sum.Row(k), 0)
	l.addMarginals(sum.Row(k+1), n-1)
	for t := 1; t < n; t++ {
		for i := range k {
			for j := range k {
				through := l.forward[(t-1)*k+i] + at(l.transitions, i, j) + at(l.emissions, t, j) + l.backward[t*k+j]
				sum.Row(i)[j] += float32(math.Exp(through - l.total))
			}
		}
	}
}

func logSumExp(x []float64) float64 {
	top := slices.Max(x)
	if math.IsInf(top, -1) {
		return top
	}
	sum := 0.0
	for _, v := range x {
		sum += math.Exp(v - top)
	}
	return top + math.Log(sum)
}
