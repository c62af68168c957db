package encoder

import (
	"math"
	"slices"

	"ethos/internal/nn/crf"
	"ethos/internal/nn/tensor"
)

// Example is a sequence with its right answers.
type Example struct {
	Sequence
	Targets []Target
	// Chain is the right tagging of some tokens, for a network with a CRF.
	Chain Chain `json:",omitzero"`
}

// Target is the right answer to one choice among some of the logits.
type Target struct {
	// Token is the token that a token head is asked about.
	Token int
	// Shares is the wanted distribution over the logits from First on. Its sum is
	// the target's weight.
	First  int
	Shares []float32
}

// Chain is some tokens in order, and the output that each should have.
type Chain struct{ Tokens, Outputs []int }

// transitionScale lets a CRF's transitions grow to a useful size at the small
// rate that suits the encoder.
const transitionScale = 30

// Transitions are the scores of the network's CRF, as package crf takes them.
func (n *Network) Transitions() tensor.Matrix {
	scaled := tensor.New(n.transitions.Rows, n.transitions.Cols)
	tensor.Axpy(scaled.Data, n.transitions.Data, transitionScale)
	return scaled
}

// Emissions are the rows of some tokens.
func Emissions(logits tensor.Matrix, tokens []int) tensor.Matrix {
	some := tensor.New(len(tokens), logits.Cols)
	for i, token := range tokens {
		copy(some.Row(i), logits.Row(token))
	}
	return some
}

// loss is that of an example's targets, plus its chain's mean loss per token. Where
// dLogits is not empty it also adds to the two gradients.
func (n *Network) loss(x Example, logits, dLogits, dTransitions tensor.Matrix) float64 {
	total := x.loss(logits, dLogits)
	if len(x.Chain.Tokens) == 0 {
		return total
	}
	weight := 1 / float32(len(x.Chain.Tokens))
	emissions, transitions := Emissions(logits, x.Chain.Tokens), n.Transitions()
	dEmissions, dScaled := tensor.New(emissions.Rows, emissions.Cols), tensor.New(transitions.Rows, transitions.Cols)
	total += float64(weight) * crf.Loss(emissions, transitions, x.Chain.Outputs, dEmissions, dScaled)
	if dLogits.Rows > 0 {
		for i, token := range x.Chain.Tokens {
			tensor.Axpy(dLogits.Row(token), dEmissions.Row(i), weight)
		}
		tensor.Axpy(dTransitions.Data, dScaled.Data, weight*transitionScale)
	}
	return total
}

// loss is the cross-entropy of an example's logits. Where dLogits is not empty
// it also adds the loss's gradient to it.
func (x Example) loss(logits, dLogits tensor.Matrix) float64 {
	total := 0.0
	for _, t := range x.Targets {
		z := logits.Row(t.Token)[t.First:][:len(t.Shares)]
		top, sum, weight := float64(slices.Max(z)), 0.0, 0.0
		for i, v := range z {
			sum += math.Exp(float64(v) - top)
			weight += float64(t.Shares[i])
		}
		for i, v := range z {
			logP := float64(v) - top - math.Log(sum)
			total -= float64(t.Shares[i]) * logP
			if dLogits.Rows > 0 {
				dLogits.Row(t.Token)[t.First+i] += float32(weight*math.Exp(logP)) - t.Shares[i]
			}
		}
	}
	return total
}
