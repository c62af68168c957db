// Package crf is a linear-chain conditional random field over the scores that
// a network gives each word.
//
// emissions has a row for each word and a column for each of k labels.
// transitions is (k+2)×k: row i < k scores each label after label i, row k
// scores the first label, and row k+1 the last. Mismatched shapes panic.
package crf

import (
	"fmt"
	"math"

	"ethos/internal/nn/tensor"
)

// Loss returns the negative log-likelihood of labels, summed over the words. It
// adds its gradients to dEmissions and dTransitions, where they are not empty.
func Loss(emissions, transitions tensor.Matrix, labels []int, dEmissions, dTransitions tensor.Matrix) float64 {
	mustFit(emissions, transitions)
	if len(labels) != emissions.Rows {
		panic(fmt.Sprintf("crf: got %d labels for %d words", len(labels), emissions.Rows))
	}
	if len(labels) == 0 {
		return 0
	}
	l := newLattice(emissions, transitions)
	if dEmissions.Rows > 0 {
		for t, label := range labels {
			l.addMarginals(dEmissions.Row(t), t)
			dEmissions.Row(t)[label]--
		}
	}
	if dTransitions.Rows > 0 {
		l.addTransitions(dTransitions)
		forEachTransition(labels, emissions.Cols, func(row, label int) { dTransitions.Row(row)[label]-- })
	}
	loss := l.total
	for t, label := range labels {
		loss -= at(emissions, t, label)
	}
	forEachTransition(labels, emissions.Cols, func(row, label int) { loss -= at(transitions, row, label) })
	return loss
}

// Marginals returns the probability of each label at each word. The likeliest
// label of each word need not make up the sequence that Best gives.
func Marginals(emissions, transitions tensor.Matrix) tensor.Matrix {
	mustFit(emissions, transitions)
	marginals := tensor.New(emissions.Rows, emissions.Cols)
	if emissions.Rows == 0 {
		return marginals
	}
	l := newLattice(emissions, transitions)
	for t := range emissions.Rows {
		l.addMarginals(marginals.Row(t), t)
	}
	return marginals
}

// Best returns the likeliest sequence of labels, by Viterbi's algorithm.
func Best(emissions, transitions tensor.Matrix) []int {
	mustFit(emissions, transitions)
	n, k := emissions.Rows, emissions.Cols
	if n == 0 {
		return nil
	}
	score, from := make([]float64, n*k), make([]int, n*k)
	// before picks the best label for word t, given what it costs to leave each.
	before := func(t int, transition func(label int) float64) (label int, best float64) {
		best = math.Inf(-1)
		for i := range k {
			if s := score[t*k+i] + transition(i); s > best {
				label, best = i, s
			}
		}
		return label, best
	}
	for t := range n {
		for j := range k {
			reach := at(transitions, k, j)
			if t > 0 {
				from[t*k+j], reach = before(t-1, func(i int) float64 { return at(transitions, i, j) })
			}
			score[t*k+j] = reach + at(emissions, t, j)
		}
	}
	labels := make([]int, n)
	labels[n-1], _ = before(n-1, func(i int) float64 { return at(transitions, k+1, i) })
	for t := n - 1; t > 0; t-- {
		labels[t-1] = from[t*k+labels[t]]
	}
	return labels
}

func forEachTransition(labels []int, k int, visit func(row, label int)) {
	row := k
	for _, label := range labels {
		visit(row, label)
		row = label
	}
	visit(k+1, row)
}

func at(m tensor.Matrix, i, j int) float64 { return float64(m.Data[i*m.Stride+j]) }

func mustFit(emissions, transitions tensor.Matrix) {
	if k := emissions.Cols; transitions.Rows != k+2 || transitions.Cols != k {
		panic(fmt.Sprintf("crf: %d labels need %d×%d transitions, not %d×%d", k, k+2, k, transitions.Rows, transitions.Cols))
	}
}
