package api

import (
	"context"

	"ethos/internal/app"
	"ethos/internal/app/review"
	"ethos/internal/corpus"
)

func (a *API) addReview() {
	const group = "Review"
	handle(a, route(group, "samples", "GET /api/v1/reviews", "The samples that were drawn, newest first"), a.samples)
	handle(a, write(route(group, "draw", "POST /api/v1/reviews", "Draw a random sample to label blind")), a.draw)
	handle(a, route(group, "question", "GET /api/v1/reviews/{id}/question",
		"A reviewer's next item, without what ethos decided"), a.question)
	handle(a, write(route(group, "label", "POST /api/v1/reviews/{id}/labels", "Label an item, and get the next")),
		a.label)
	handle(a, route(group, "report", "GET /api/v1/reviews/{id}",
		"Accuracy and agreement, from the reviewers who have finished"), a.report)
}

func (a *API) samples(ctx context.Context, in *Paging) (Page[review.Sample], error) {
	samples, err := a.app.Samples(ctx)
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
	return a.app.DrawSample(ctx, review.Request(in.Body))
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
	return a.app.ReviewQuestion(ctx, app.ReviewItem{Sample: in.ID, Reviewer: in.Reviewer, Number: in.Number})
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
	item := app.ReviewItem{Sample: in.ID, Reviewer: in.Body.Reviewer, Number: in.Body.Number}
	if err := a.app.ReviewAnswer(ctx, item, in.Body.Label); err != nil {
		return review.Question{}, err
	}
	return a.question(ctx, &questionRequest{SampleID: in.SampleID, Reviewer: in.Body.Reviewer})
}

func (a *API) report(ctx context.Context, in *SampleID) (review.Report, error) {
	return a.app.ReviewReport(ctx, in.ID)
}
