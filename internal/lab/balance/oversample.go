// Package balance trains any learner as if its classes were equally common.
package balance

import (
	"context"
	"math/rand/v2"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// Oversampled is a learner that is shown the samples of each rarer class again,
// until every class is as large as the largest.
type Oversampled struct{ model.Learner }

// Fit trains the learner on balanced samples. check is balanced too, or
// stopping early would favour the commonest class again.
func (o Oversampled) Fit(ctx context.Context, learn, check []model.Sample) error {
	return o.Learner.Fit(ctx, oversample(learn), oversample(check))
}

func oversample(samples []model.Sample) []model.Sample {
	classes := byClass(samples)
	_, largest := sizes(classes)
	return draw(classes, 0, largest)
}

// byClass gives the samples of each class that has any, in a fixed random order.
func byClass(samples []model.Sample) (classes [][]model.Sample) {
	for _, label := range corpus.Labels {
		var class []model.Sample
		for _, s := range samples {
			if s.Label == label {
				class = append(class, s)
			}
		}
		if class != nil {
			classes = append(classes, shuffled(class))
		}
	}
	return classes
}

func sizes(classes [][]model.Sample) (smallest, largest int) {
	for i, class := range classes {
		if i == 0 || len(class) < smallest {
			smallest = len(class)
		}
		largest = max(largest, len(class))
	}
	return smallest, largest
}

// draw takes n samples of each class from a position on, going round at its end.
func draw(classes [][]model.Sample, from, n int) (drawn []model.Sample) {
	for _, class := range classes {
		for i := range n {
			drawn = append(drawn, class[(from+i)%len(class)])
		}
	}
	return shuffled(drawn)
}

func shuffled(samples []model.Sample) []model.Sample {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}
