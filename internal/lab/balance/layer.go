package balance

import (
	"math"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// layer is a logistic regression on the members' probabilities: a class's logit
// is its bias plus their weighted sum.
type layer struct {
	Weights []float64 `json:"weights"`
	// Biases has the classes that were taught.
	Biases map[corpus.Label]float64 `json:"biases"`
}

func (l layer) scores(opinions []corpus.Scores) corpus.Scores {
	var odds [3]float64
	for c, label := range corpus.Labels {
		if logit, taught := l.Biases[label]; taught {
			for m, o := range opinions {
				logit += l.Weights[m] * o.Of(label)
			}
			odds[c] = math.Exp(logit)
		}
	}
	return corpus.Shares(odds)
}

// fitLayer descends the gradient of a loss in which every class weighs the same.
// The samples are few, so the weights are held near an even vote.
func fitLayer(opinions [][]corpus.Scores, samples []model.Sample) layer {
	const steps, pull = 500, 0.01
	members := len(opinions[0])
	even := 3 / float64(members)
	l := layer{make([]float64, members), map[corpus.Label]float64{}}
	for m := range l.Weights {
		l.Weights[m] = even
	}
	counts := map[corpus.Label]int{}
	for _, s := range samples {
		counts[s.Label]++
		l.Biases[s.Label] = 0
	}
	for range steps {
		weights, biases := make([]float64, members), [3]float64{}
		for i, s := range samples {
			scores := l.scores(opinions[i])
			for c, label := range corpus.Labels {
				miss := scores.Of(label)
				if label == s.Label {
					miss--
				}
				miss /= float64(counts[s.Label] * len(counts))
				biases[c] += miss
				for m, o := range opinions[i] {
					weights[m] += miss * o.Of(label)
				}
			}
		}
		for m, slope := range weights {
			l.Weights[m] -= slope/float64(members) + pull*(l.Weights[m]-even)
		}
		for c, label := range corpus.Labels {
			if counts[label] > 0 {
				l.Biases[label] -= biases[c]
			}
		}
	}
	return l
}
