package experiment

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/sameside"
)

// predictor is a learner's Predict, or another model in its shape.
type predictor func(context.Context, []model.Sample) ([]model.Answer, error)

// ask hides the right answers, so that no model can be scored on having read them.
func ask(ctx context.Context, predict predictor, samples []model.Sample) ([]model.Answer, error) {
	blind := slices.Clone(samples)
	for i := range blind {
		blind[i].Label, blind[i].Spans = "", nil
	}
	return predict(ctx, blind)
}

// AllSplits stands for every item of a set.
const AllSplits = "all"

// Scoring is how a finished model did on a set.
type Scoring struct {
	Set     string     `json:"set"`
	Task    model.Task `json:"task"`
	Split   string     `json:"split"`
	Model   string     `json:"model"`
	Samples int        `json:"samples"`
	Scores  []Score    `json:"scores"`
}

// Score scores a model, by its name or folder, on one split. A set that is not
// divided is scored whole.
func (d Direct) Score(ctx context.Context, name, split string, log io.Writer) (Scoring, error) {
	set, err := d.load(ctx)
	if err != nil {
		return Scoring{}, err
	}
	splits := map[string]bool{}
	for _, x := range set.Items {
		splits[x.Split] = true
	}
	items, task := where(set.Items, func(x dataset.Item) bool { return x.Split == split }), set.Task
	if split == AllSplits || len(splits) == 1 && !splits[dataset.Train] {
		items, split = set.Items, AllSplits
	}
	if d.Pairs > 0 && task != model.Pair {
		items, task = densePairs(items, d.Pairs), model.Pair
	}
	if len(items) == 0 {
		delete(splits, "")
		splits[AllSplits] = true
		return Scoring{}, fmt.Errorf("%s has nothing to score in the split %q; --split takes %s", d.Path, split, listed(splits))
	}
	predict, err := open(ctx, name, task, log)
	if err != nil {
		return Scoring{}, err
	}
	samples := dataset.Samples(items)
	answers, err := ask(ctx, predict, samples)
	if err != nil {
		return Scoring{}, err
	}
	return Scoring{set.Name, task, split, name, len(samples), measure(task, schemes(task, set.Items), "", samples, answers)}, nil
}

// open gives the part of a model that serves a task.
func open(ctx context.Context, name string, task model.Task, log io.Writer) (predictor, error) {
	if task == model.Pair {
		return openPairs(ctx, name, log)
	}
	if registry.IsLearner(name) {
		learner, own, err := registry.LoadLearner(ctx, os.DirFS(name), log)
		if err != nil {
			return nil, err
		}
		if own == model.Pair || task == model.Spans && own != task {
			return nil, fmt.Errorf("the model is for the task %s and the set for %s; --pairs draws pairs from single arguments", own, task)
		}
		return learner.Predict, nil
	}
	if task == model.Sentence || task == model.Spans {
		return openFinder(ctx, name, log)
	}
	classifier, err := registry.Open(ctx, name, log)
	return func(ctx context.Context, samples []model.Sample) ([]model.Answer, error) {
		predictions, err := classifier.Classify(ctx, task, inputs(samples))
		answers := make([]model.Answer, len(predictions))
		for i, p := range predictions {
			answers[i].Scores = p.Scores
		}
		return answers, err
	}, err
}

func openFinder(ctx context.Context, name string, log io.Writer) (predictor, error) {
	finder, err := registry.OpenFinder(ctx, name, log)
	return func(ctx context.Context, samples []model.Sample) ([]model.Answer, error) {
		findings, err := finder.Find(ctx, inputs(samples))
		answers := make([]model.Answer, len(findings))
		for i, f := range findings {
			var words []corpus.Scores
			for _, w := range (model.Sample{Input: samples[i].Input, Spans: f.Spans}).Tagged() {
				words = append(words, sure(w.Label))
			}
			answers[i] = model.Answer{Scores: f.Scores, Words: words}
		}
		return answers, err
	}, err
}

// openPairs compares the two texts' sides where there is no pair model.
func openPairs(ctx context.Context, name string, log io.Writer) (predictor, error) {
	learner, err := registry.OpenPair(ctx, name, log)
	if err != nil {
		return nil, err
	}
	if learner != nil {
		return learner.Predict, nil
	}
	sides, err := registry.Open(ctx, name, log)
	return func(ctx context.Context, samples []model.Sample) ([]model.Answer, error) {
		pairs := make([]sameside.Pair, len(samples))
		for i, s := range samples {
			pairs[i] = sameside.Pair{Topic: s.Topic, A: s.Text, B: s.Other}
		}
		same, err := sameside.Judge{Sides: sides}.Decide(ctx, pairs, sameside.Paths{})
		return pairAnswers(same), err
	}, err
}

func inputs(samples []model.Sample) []model.Input {
	all := make([]model.Input, len(samples))
	for i, s := range samples {
		all[i] = s.Input
	}
	return all
}
