package ethos

import (
	"context"
	"fmt"
	"math"

	"ethos/internal/app"
	"ethos/internal/app/classify"
	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/registry"
)

// Linear names the model that is built in. It is quick and needs no download, and is the least accurate.
const Linear = "linear"

// Text is one text to judge against a claim.
type Text struct {
	Text string
	// Topic is a topic of the catalogue, or any phrase. Claim, if given, replaces the topic's.
	Topic, Claim string
	// Person is empty where the question is which side the words themselves take. Otherwise the text is about this
	// person, and the question is which side it shows them to take.
	Person string
}

// Scores are the probabilities of the three sides. They sum to 1.
type Scores struct{ Pro, Con, None float64 }

// Label is what a model made of one text.
type Label struct {
	// Claim is what Pro agrees with.
	Claim  string
	Side   Side
	Scores Scores
	// DecidingWords is the part of the text that a [Judge] went by. Dropped says why its answer was not used, and the
	// side is then None.
	DecidingWords, Dropped string
}

// Classify labels texts, in order, and needs no store. modelName is as in [BuildOptions], and empty for the default.
func Classify(ctx context.Context, modelName string, texts []Text) ([]Label, error) {
	return classifyWith(ctx, modelName, Judge{}, texts)
}

func classifyWith(ctx context.Context, modelName string, judge Judge, texts []Text) ([]Label, error) {
	settings, err := app.LoadSettings(ctx, app.SettingsRequest{Model: modelName})
	if err != nil {
		return nil, err
	}
	records, places := map[app.Task][]app.Record{}, map[app.Task][]int{}
	for i, t := range texts {
		if t.Topic == "" && t.Claim == "" {
			return nil, corpus.ErrBadInput.Errorf("text %d has neither a topic nor a claim", i)
		}
		task := model.Statement
		if t.Person != "" {
			task = model.Evidence
		}
		records[task] = append(records[task],
			app.Record{Text: t.Text, Topic: t.Topic, Claim: t.Claim, Person: t.Person})
		places[task] = append(places[task], i)
	}
	labels := make([]Label, len(texts))
	for task, next := range places {
		request := app.ClassifyRequest{Task: task, Input: app.RecordsAsInput(records[task])}
		request.Judge = app.JudgeRequest(judge)
		err := settings.Classify(ctx, request, func(r classify.Result) error {
			if r.Error != "" {
				return corpus.ErrBadInput.Errorf("text %d: %s", next[0], r.Error)
			}
			labels[next[0]] = Label{r.Claim, Side(r.Label), Scores(r.Scores), r.DecidingWords, string(r.Dropped)}
			next = next[1:]
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return labels, nil
}

// Model is a classifier of your own. It must be safe for concurrent use.
type Model interface {
	// ID must change whenever the scores would, since a store keeps a model's answers under it.
	ID() string
	// Score returns the scores of each text, in order. Every text has its Claim. A text's scores must not depend on
	// the others in its batch.
	Score(ctx context.Context, texts []Text) ([]Scores, error)
}

// RegisterModel makes a model available to this process, and returns its name for [BuildOptions] and [Classify].
// An argument is shown where the model gives its side at least minConfidence.
//
// A store that was built with the model answers from its stored labels anywhere. To judge new texts or claims it needs
// the model, so register it again in each program that opens the store.
func RegisterModel(m Model, minConfidence float64) (name string, err error) {
	if m.ID() == "" || !(minConfidence >= 0.5 && minConfidence <= 1) {
		return "", corpus.ErrInvalid.Errorf("a model needs an ID, and a least confidence from 0.5 to 1")
	}
	return registry.Register(callersModel{m, minConfidence}), nil
}

// callersModel adapts a Model to the internal interface, and checks its answers before a store keeps them.
type callersModel struct {
	Model
	minConfidence float64
}

// Policy gives a speaker's known stance no weight, since none was fitted for this model.
func (m callersModel) Policy() corpus.Policy { return corpus.Policy{Show: m.minConfidence} }

func (m callersModel) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	scores, err := m.Score(ctx, each(inputs, func(in model.Input) Text {
		text := Text{Text: in.Text, Topic: in.Topic.Name, Claim: in.Topic.Claim}
		if task == model.Evidence {
			text.Person = in.Person
		}
		return text
	}))
	if err != nil {
		return nil, fmt.Errorf("the model %s: %w", m.ID(), err)
	}
	if len(scores) != len(inputs) {
		return nil, fmt.Errorf("the model %s gave %d scores for %d texts", m.ID(), len(scores), len(inputs))
	}
	predictions := make([]corpus.Prediction, len(scores))
	for i, s := range scores {
		if !(min(s.Pro, s.Con, s.None) >= 0 && math.Abs(s.Pro+s.Con+s.None-1) < 1e-3) {
			return nil, fmt.Errorf("the model %s gave %+v, which are not probabilities that sum to 1", m.ID(), s)
		}
		predictions[i].Scores = corpus.Scores(s)
		if task != model.Evidence {
			predictions[i].Reasoned = 1 // the model cannot tell a reason from a bare position, so all rank alike
		}
	}
	return predictions, nil
}
