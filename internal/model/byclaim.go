package model

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// ByClaim sends each input to the model that knows its claim.
type ByClaim struct {
	// Catalogue judges the catalogue's claims, also where a user words one differently or reverses it.
	// Own judges every other claim.
	Catalogue, Own Predictor
}

// Predict calls only the models that it has an input for.
func (b ByClaim) Predict(ctx context.Context, task Task, inputs []Input) ([]corpus.Prediction, error) {
	inputs = slices.Clone(inputs)
	reversed := make([]bool, len(inputs))
	var known, own []int
	var last, stored *topic.Topic
	var isReverse bool
	for i, in := range inputs {
		if in.Topic.Asked {
			if in.Topic != last { // a batch is mostly on one claim
				last = in.Topic
				stored, isReverse = topic.Builtin().Equivalent(last.Claim)
			}
			if stored == nil {
				own = append(own, i)
				continue
			}
			inputs[i].Topic, reversed[i] = stored, isReverse
		}
		known = append(known, i)
	}
	predictions := make([]corpus.Prediction, len(inputs))
	for _, part := range []struct {
		model Predictor
		at    []int
	}{{b.Catalogue, known}, {b.Own, own}} {
		answers, err := PredictAt(ctx, part.model, task, inputs, part.at)
		if err != nil {
			return nil, err
		}
		for n, i := range part.at {
			predictions[i] = answers[n]
			if reversed[i] {
				predictions[i] = reverse(answers[n])
			}
		}
	}
	return predictions, nil
}

func reverse(p corpus.Prediction) corpus.Prediction {
	p.Scores, p.Words = p.Reversed(), slices.Clone(p.Words)
	for i, word := range p.Words {
		p.Words[i] = word.Reversed()
	}
	return p
}

// OnDemand is a Predictor that opens its model when it is asked for a prediction. open should keep what it opens.
func OnDemand(open func(context.Context) (Classifier, error)) Predictor {
	return PredictorFunc(func(ctx context.Context, task Task, inputs []Input) ([]corpus.Prediction, error) {
		m, err := open(ctx)
		if err != nil {
			return nil, err
		}
		return m.Predict(ctx, task, inputs)
	})
}
