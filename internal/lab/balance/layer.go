package balance

import (
	"context"
	"maps"
	"math"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/logistic"
)

// layer is a logistic regression on the members' probabilities: a class's logit
// is its bias plus their weighted sum.
type layer struct {
	Weights []float64 `json:"weights"`
	// Biases has the classes that occurred in training.
	Biases map[corpus.Label]float64 `json:"biases"`
}

func (l layer) scores(votes []corpus.Scores) corpus.Scores {
	var odds [3]float64
	for c, label := range corpus.Labels {
		if logit, known := l.Biases[label]; known {
			for m, o := range votes {
				logit += l.Weights[m] * o.Of(label)
			}
			odds[c] = math.Exp(logit)
		}
	}
	return corpus.Shares(odds)
}

// fitLayer weighs every class the same. The samples are few, so the weights are held near an even vote.
func fitLayer(ctx context.Context, votes [][]corpus.Scores, samples []model.Sample) layer {
	const penalty = 0.01
	const biasValue = 10 // a large feature leaves its weight nearly free
	counts := map[corpus.Label]int{}
	for _, s := range samples {
		counts[s.Label]++
	}
	members, labels := len(votes[0]), slices.Sorted(maps.Keys(counts))
	var problem logistic.Problem
	for i, s := range samples {
		classes := make([][]float64, len(labels))
		for c, label := range labels {
			classes[c] = make([]float64, members+len(labels))
			classes[c][members+c] = biasValue
			for m, vote := range votes[i] {
				classes[c][m] = vote.Of(label)
			}
		}
		cost := 1 / (penalty * float64(members*counts[s.Label]*len(labels)))
		problem.AddChoice(classes, slices.Index(labels, s.Label), cost)
	}
	w := append(slices.Repeat([]float64{3 / float64(members)}, members), make([]float64, len(labels))...)
	problem.Solve(ctx, w, logistic.Exact)
	l := layer{w[:members], map[corpus.Label]float64{}}
	for c, label := range labels {
		l.Biases[label] = biasValue * w[members+c]
	}
	return l
}
