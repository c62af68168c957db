package model

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// WithNegation asks a model about each claim and about its negation. A side keeps only the probability that both
// answers give it, so a text that agrees with both claims takes no side, and negating the claim swaps the sides.
type WithNegation struct {
	Model Predictor
	// Negate gives the topic with the opposite claim, or nil where it has none. That claim is then asked once.
	Negate func(*topic.Topic) *topic.Topic
}

// Predict asks about both claims in one batch.
func (w WithNegation) Predict(ctx context.Context, task Task, inputs []Input) ([]corpus.Prediction, error) {
	both := slices.Clone(inputs)
	var negated []int
	for i, in := range inputs {
		if in.Topic = w.Negate(in.Topic); in.Topic != nil {
			both = append(both, in)
			negated = append(negated, i)
		}
	}
	predictions, err := w.Model.Predict(ctx, task, both)
	if err != nil {
		return nil, err
	}
	for n, i := range negated {
		opposite := predictions[len(inputs)+n]
		pro, con := min(predictions[i].Pro, opposite.Con), min(predictions[i].Con, opposite.Pro)
		predictions[i].Scores = corpus.Scores{Pro: pro, Con: con, None: 1 - pro - con}
	}
	return predictions[:len(inputs)], nil
}
