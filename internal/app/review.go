package app

import (
	"context"

	"ethos/internal/app/review"
	"ethos/internal/corpus"
)

// DrawSample draws a random sample for reviewers to label blind.
func (a *App) DrawSample(ctx context.Context, r review.Request) (review.Sample, error) {
	if err := a.canonicalTopic(ctx, &r.Topic); err != nil {
		return review.Sample{}, err
	}
	return review.Draw(ctx, a.engine, r)
}

// Samples lists the samples that were drawn, newest first.
func (a *App) Samples(ctx context.Context) ([]review.Sample, error) {
	return review.Samples(ctx, a.store)
}

// ReviewItem names one reviewer's place in a sample.
type ReviewItem struct {
	Sample   int64
	Reviewer string
	// Number counts from 1.
	Number int
}

// ReviewQuestion gives a reviewer an item, or for the number 0 the first that they have not labelled.
func (a *App) ReviewQuestion(ctx context.Context, at ReviewItem) (review.Question, error) {
	return review.Ask(ctx, a.store, at.Sample, at.Reviewer, at.Number)
}

// ReviewAnswer records a reviewer's label of an item.
func (a *App) ReviewAnswer(ctx context.Context, at ReviewItem, label corpus.Label) error {
	return review.Answer(ctx, a.store, at.Sample, at.Reviewer, at.Number, label)
}

// ReviewReport measures accuracy and agreement, from the reviewers who have finished a sample.
func (a *App) ReviewReport(ctx context.Context, sample int64) (review.Report, error) {
	return review.Measure(ctx, a.store, sample)
}

// ReviewResults lists a sample's items with ethos's labels and the finished reviewers'.
func (a *App) ReviewResults(ctx context.Context, sample int64) ([]review.Result, error) {
	_, results, err := review.Results(ctx, a.store, sample)
	return results, err
}
