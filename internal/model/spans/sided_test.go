package spans

import (
	"context"
	"slices"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

func TestTheStanceModelDecidesTheSideOfAnOwnClaim(t *testing.T) {
	always := func(p corpus.Prediction) model.PredictorFunc {
		return func(_ context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
			return slices.Repeat([]corpus.Prediction{p}, len(inputs)), nil
		}
	}
	const sentence = "Well now friends tolls close small harbours"
	pro, con, none := corpus.Scores{Pro: 1}, corpus.Scores{Con: 1}, corpus.Scores{None: 1}
	tagger := always(corpus.Prediction{Scores: pro, Words: []corpus.Scores{none, none, none, pro, pro, pro, pro}})
	for name, c := range map[string]struct {
		stance corpus.Prediction
		want   []corpus.Span
	}{
		"the tagger agrees":    {corpus.Prediction{Scores: pro, Reasoned: 1}, []corpus.Span{{Start: 17, End: 43, Label: corpus.Pro}}},
		"the tagger disagrees": {corpus.Prediction{Scores: con, Reasoned: 1}, []corpus.Span{{Start: 0, End: 43, Label: corpus.Con}}},
		"a bare position":      {corpus.Prediction{Scores: pro}, nil},
	} {
		e := &Extractor{model: sidedBy{always(c.stance), tagger}}
		got, err := e.Find(t.Context(), model.Inputs(topic.Phrase("Are tolls harmful?", ""), []string{sentence}))
		if err != nil || !slices.Equal(got[0].Spans, c.want) {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, c.want)
		}
	}
}
