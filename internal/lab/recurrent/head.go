package recurrent

import (
	"math"
	"slices"

	"ethos/internal/model"
	"ethos/internal/nn/crf"
	"ethos/internal/nn/tensor"
)

// loss sums the negative log-likelihood of the examples' labels. In training it
// adds the gradients to the tape's.
func (n *network) loss(t *tape, set exampleSet) (loss float64) {
	t.reset()
	logits, batch := n.logits(t, set)
	if n.CRF {
		for i, e := range set.examples {
			var dLogits, dTransitions tensor.Matrix
			if t.training() {
				dLogits, dTransitions = batch.of(logits.grad, i), t.grads[n.transitions.slot]
			}
			loss += crf.Loss(batch.of(logits.Matrix, i), n.transitions.Matrix, e.labels, dLogits, dTransitions)
		}
	} else {
		tensor.Softmax(logits.Matrix)
		copy(logits.grad.Data, logits.Data)
		for row, label := range slices.Concat(set.column(func(e example) []int { return e.labels })...) {
			loss -= math.Log(max(float64(logits.Row(row)[label]), 1e-30))
			if t.training() {
				logits.grad.Row(row)[label]--
			}
		}
	}
	t.backward()
	return loss
}

// probabilities gives each example one row, or a row for each word. They last
// until the tape is used again.
func (n *network) probabilities(t *tape, set exampleSet) []tensor.Matrix {
	t.reset()
	logits, batch := n.logits(t, set)
	if !n.CRF {
		tensor.Softmax(logits.Matrix)
	}
	all := make([]tensor.Matrix, len(set.examples))
	for i := range all {
		switch {
		case n.CRF:
			all[i] = n.decode(batch.of(logits.Matrix, i))
		case n.task == model.Spans:
			all[i] = batch.of(logits.Matrix, i)
		default:
			all[i] = logits.Block(i, 0, 1, logits.Cols)
		}
	}
	return all
}

// decode gives the words' marginals. An answer's likeliest labels are its tagging,
// so where the best sequence takes another label, the two trade probabilities.
func (n *network) decode(emissions tensor.Matrix) tensor.Matrix {
	marginals := crf.Marginals(emissions, n.transitions.Matrix)
	for word, label := range crf.Best(emissions, n.transitions.Matrix) {
		row := marginals.Row(word)
		top := slices.Index(row, slices.Max(row))
		row[label], row[top] = row[top], row[label]
	}
	return marginals
}
