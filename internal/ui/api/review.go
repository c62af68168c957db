package api

import (
	"context"

	"ethos/internal/app/review"
	"ethos/internal/corpus"
)

func (a *API) addReview() {
	const group = "Review"
	handle(a, route(group, "samples", "GET /api/v1/reviews", "The samples that were drawn, newest first"), a.samples)
	handle(a, write(route(group, "draw", "POST /api/v1/reviews", "Draw a random sample to label blind")), a.draw)
	handle(a, route(group, "question", "GET /api/v1/reviews/{id}/question", "A reviewer's next item, without what ethos decided"), a.question)
	handle(a, write(route(group, "label", "POST /api/v1/reviews/{id}/labels", "Label an item, and get the next")), a.label)
	handle(a, route(group, "report", "GET /api/v1/reviews/{id}", "Accuracy and agreement, from the reviewers who have finished"), a.report)
}

func (a *API) samples(ctx context.Context, in *Paging) (Page[review.Sample], error) {
	samples, err := review.Samples(ctx, a.engine.Store())
	return cut(*in, samples), err
}

// Draw says what to sample.
type Draw struct {
	Kind   review.Kind `json:"kind" enum:"evidence,stances,arguments" doc:"What to audit."`
	Size   int         `json:"size,omitempty" doc:"100 by default, and at most 1,000."`
	Seed   int64       `json:"seed,omitempty" doc:"The same seed on the same store gives the same items."`
	Topic  string      `json:"topic,omitempty" doc:"Only this topic's."`
	Source string      `json:"source,omitempty" doc:"Only those of one of the report's groups."`
}

func (a *API) draw(ctx context.Context, in *struct{ Body Draw }) (review.Sample, error) {
	sample, err := review.Draw(ctx, a.engine, review.Request(in.Body))
	return sample, declined(err)
}

// SampleID names a sample.
type SampleID struct {
	ID int64 `path:"id" doc:"The sample's id."`
}

type questionRequest struct {
	SampleID
	Reviewer string `query:"reviewer" required:"true" doc:"The reviewer's name."`
	Number   int    `query:"number" minimum:"0" doc:"An item's number. The default is the first without a label."`
}

func (a *API) question(ctx context.Context, in *questionRequest) (review.Question, error) {
	question, err := review.Ask(ctx, a.engine.Store(), in.ID, in.Reviewer, in.Number)
	return question, declined(err)
}

// Verdict is a reviewer's label of one item.
type Verdict struct {
	Reviewer string       `json:"reviewer" doc:"The reviewer's name."`
	Number   int          `json:"number" doc:"The item's number."`
	Label    corpus.Label `json:"label" enum:"pro,con,none,unsure" doc:"It can be changed until the last item has one."`
}

type labelRequest struct {
	SampleID
	Body Verdict
}

func (a *API) label(ctx context.Context, in *labelRequest) (review.Question, error) {
	if err := review.Answer(ctx, a.engine.Store(), in.ID, in.Body.Reviewer, in.Body.Number, in.Body.Label); err != nil {
		return review.Question{}, declined(err)
	}
	return a.question(ctx, &questionRequest{SampleID: in.SampleID, Reviewer: in.Body.Reviewer})
}

func (a *API) report(ctx context.Context, in *SampleID) (review.Report, error) {
	report, err := review.Measure(ctx, a.engine.Store(), in.ID)
	return report, declined(err)
}
