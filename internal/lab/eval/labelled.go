package eval

import (
	"context"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/lab/train"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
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
	Quality
}

// Run scores the model. Given an engine, it also scores each method with the
// stances of that engine's store.
func (t Test) Run(ctx context.Context, e *search.Engine) (Report, error) {
	var r Report
	var leftOut []string
	if m, ok := t.Model.(*tuned.Model); ok {
		leftOut = m.LeftOut
	}
	policy := t.Model.Policy()
	for _, task := range []model.Task{model.Evidence, model.Statement} {
		examples, err := train.Load(t.Dir, task)
		if err != nil {
			return r, err
		}
		if examples = slices.DeleteFunc(examples, func(x train.Example) bool { return x.Split != t.Split }); len(examples) == 0 {
			return r, fmt.Errorf("%s has no %s rows in the split %q; pick another with --split", t.Dir, task, t.Split)
		}
		predictions, err := Classify(ctx, t.Model, t.Topics, task, examples)
		if err != nil {
			return r, err
		}
		var gold, newGold []corpus.Label
		var scores, newScores []corpus.Scores
		for i, x := range examples {
			gold, scores = append(gold, x.Label), append(scores, predictions[i].Scores)
			if slices.Contains(leftOut, x.Topic) {
				newGold, newScores = append(newGold, x.Label), append(newScores, predictions[i].Scores)
			}
		}
		r.Texts = append(r.Texts, TaskQuality{task, "all", Measure(gold, scores, policy.Show)})
		if len(newGold) > 0 {
			r.Texts = append(r.Texts, TaskQuality{task, "left out", Measure(newGold, newScores, policy.Show)})
		}
		if task == model.Statement && e != nil {
			speakers, err := Speakers(ctx, e, examples)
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
