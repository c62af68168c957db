package eval

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/corpus/metrics"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/model/transformer"
	"ethos/internal/search"
	"ethos/internal/text/topic"
)

// Test is a model set against one split of a folder of labelled texts.
type Test struct {
	Dir, Split string
	Model      model.Classifier
	Topics     *topic.Catalogue
}

// Report is how a model did.
type Report struct {
	Texts   []TaskQuality
	Methods []Showing
}

// TaskQuality is the quality on one task, by text alone.
type TaskQuality struct {
	Task model.Task `json:"task"`
	// Topics is "all", or "left out" for those that the model was trained without.
	Topics string `json:"topics"`
	metrics.Quality
}

// Run scores the model. Given an engine, it also scores each method with the
// stances of that engine's store.
func (t Test) Run(ctx context.Context, e *search.Engine) (Report, error) {
	var r Report
	var leftOut []string
	if m, ok := t.Model.(*transformer.Classifier); ok {
		leftOut = m.Manifest.LeftOut
	}
	policy := t.Model.Policy()
	for _, task := range []model.Task{model.Evidence, model.Statement} {
		samples, err := dataset.LabelledSplit(t.Dir, task, t.Topics, t.Split)
		if err != nil {
			return r, err
		}
		predictions, err := t.Model.Predict(ctx, task, model.InputsOf(samples))
		if err != nil {
			return r, err
		}
		var gold, newGold []corpus.Label
		var scores, newScores []corpus.Scores
		for i, x := range samples {
			gold, scores = append(gold, x.Label), append(scores, predictions[i].Scores)
			if slices.Contains(leftOut, x.Topic.Name) {
				newGold, newScores = append(newGold, x.Label), append(newScores, predictions[i].Scores)
			}
		}
		r.Texts = append(r.Texts, TaskQuality{task, "all", metrics.Measure(gold, scores, policy.Show)})
		if len(newGold) > 0 {
			r.Texts = append(r.Texts, TaskQuality{task, "left out", metrics.Measure(newGold, newScores, policy.Show)})
		}
		if task == model.Statement && e != nil {
			speakers, err := Speakers(ctx, e, samples)
			if err != nil {
				return r, err
			}
			for _, method := range graph.Methods {
				r.Methods = append(r.Methods, Show(method, gold, scores, speakers, policy))
			}
		}
	}
	return r, nil
}
