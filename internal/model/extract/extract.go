// Package extract finds the arguments in any text: the sentences that give a
// reason for a side, and the spans of words that hold it.
package extract

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text"
)

// rules is raised when the same scores would give other findings.
const rules = 2

// StandInNote tells a user why a stand-in finds so little.
const StandInNote = "This model was not trained to find the arguments in articles, and misses most of them. The default model, minilm, finds far more."

// Finding is what was found in one sentence.
type Finding struct {
	// Scores say for which side the sentence gives a reason.
	Scores corpus.Scores
	// Spans are in order, and may take both sides.
	Spans []model.Span
}

// Finder finds arguments. It is safe for concurrent use.
type Finder struct {
	// ID changes whenever the findings would, so it can key a cache.
	ID string
	// Show is the least confidence at which a finding is put before a reader.
	Show float64
	// StandIn is true where a stance classifier does the work. It has learnt from
	// posts and quotations, and is sure of few sentences in an article.
	StandIn bool

	answer func(context.Context, []model.Input) ([]model.Answer, error)
}

// FromLearner makes a finder of a model of the sentence or the spans task.
func FromLearner(learner model.Learner, id string) *Finder {
	return &Finder{ID: corpus.Digest(rules, id), Show: 0.9, answer: func(ctx context.Context, inputs []model.Input) ([]model.Answer, error) {
		samples := make([]model.Sample, len(inputs))
		for i, in := range inputs {
			samples[i].Input = in
		}
		return learner.Predict(ctx, samples)
	}}
}

// FromSides makes a finder of a stance classifier. Its spans are whole sentences.
func FromSides(sides model.Classifier) *Finder {
	return &Finder{ID: corpus.Digest(rules, sides.ID()), Show: 0.6, StandIn: true, answer: func(ctx context.Context, inputs []model.Input) ([]model.Answer, error) {
		predictions, err := sides.Classify(ctx, model.Statement, inputs)
		answers := make([]model.Answer, len(predictions))
		for i, p := range predictions {
			pro, con := p.Pro*p.Reasoned, p.Con*p.Reasoned
			answers[i].Scores = corpus.Scores{Pro: pro, Con: con, None: 1 - pro - con}
		}
		return answers, err
	}}
}

// Find returns a finding for each input, which is one sentence. A sentence has
// spans if, and only if, it is an argument.
func (f *Finder) Find(ctx context.Context, inputs []model.Input) ([]Finding, error) {
	answers, err := f.answer(ctx, inputs)
	if err != nil {
		return nil, err
	}
	findings := make([]Finding, len(inputs))
	for i, a := range answers {
		words := model.Words(inputs[i].Text)
		if findings[i].Scores = a.Scores; !slices.ContainsFunc(words, func(w model.Span) bool { return isWord(inputs[i].Text, w) }) {
			findings[i].Scores = corpus.Scores{None: 1}
		}
		if side := findings[i].Scores.Label(); side != corpus.None {
			findings[i].Spans = spansOf(inputs[i].Text, words, a.Words, side)
		}
	}
	return findings, f.weighClauses(ctx, inputs, findings)
}

// longestSentence is the length, in bytes, up to which a text is read whole. A
// splitter would cut more such sentences wrongly than it would mend.
const longestSentence = 300

// FindInTexts is Find for texts of any length. One of several sentences has the
// spans of them all, and the scores of the one that is likeliest an argument.
func (f *Finder) FindInTexts(ctx context.Context, inputs []model.Input) ([]Finding, error) {
	var sentences []model.Input
	var owners, starts []int
	for i, in := range inputs {
		parts := []text.Span{{End: len(in.Text)}}
		if len(in.Text) > longestSentence {
			parts = text.Sentences(in.Text)
		}
		for _, part := range parts {
			sentences = append(sentences, model.Input{Topic: in.Topic, Text: in.Text[part.Start:part.End]})
			owners, starts = append(owners, i), append(starts, part.Start)
		}
	}
	found, err := f.Find(ctx, sentences)
	if err != nil {
		return nil, err
	}
	findings := slices.Repeat([]Finding{{Scores: corpus.Scores{None: 1}}}, len(inputs))
	for i, one := range found {
		whole := &findings[owners[i]]
		if isFirst := one.Spans != nil && whole.Spans == nil; isFirst || (one.Spans == nil) == (whole.Spans == nil) && one.Scores.None < whole.Scores.None {
			whole.Scores = one.Scores
		}
		for _, s := range one.Spans {
			whole.Spans = append(whole.Spans, model.Span{Start: starts[i] + s.Start, End: starts[i] + s.End, Label: s.Label})
		}
	}
	return findings, nil
}
