// Package mask hides the topic and the person in a text, so that a learner has
// to go by what is said of them.
package mask

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// The words that stand in, as in the thesis.
const (
	topicWord  = "topicWord"
	personWord = "expertWord"
)

var pronouns = []string{"he", "him", "his", "she", "her"}

// Masked is a learner that sees only masked texts.
type Masked struct{ model.Learner }

// Fit trains the learner on masked samples.
func (m Masked) Fit(ctx context.Context, learn, check []model.Sample) error {
	return m.Learner.Fit(ctx, all(learn), all(check))
}

// Predict masks the inputs first.
func (m Masked) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	inputs = slices.Clone(inputs)
	for i, in := range inputs {
		inputs[i].Text, inputs[i].Other = hide(in, in.Text), hide(in, in.Other)
	}
	return m.Learner.Predict(ctx, task, inputs)
}

func all(samples []model.Sample) []model.Sample {
	masked := slices.Clone(samples)
	for i, s := range masked {
		masked[i].Text, masked[i].Other = hide(s.Input, s.Text), hide(s.Input, s.Other)
	}
	return masked
}

// hide masks the terms first, so that "Marxism" is not half a name.
func hide(in model.Input, text string) string {
	if in.Topic != nil {
		for _, m := range slices.Backward(in.Topic.Find(text)) {
			text = text[:m.Start] + topicWord + text[m.End:]
		}
	}
	for _, m := range slices.Backward(mentions(in.Person, text)) {
		text = text[:m.Start] + personWord + text[m.End:]
	}
	return text
}

// mentions are the runs of words from a person's name or, where there is none,
// the pronouns: the thesis puts the name in their place before it masks.
func mentions(person, text string) []corpus.Span {
	person, _, _ = strings.Cut(person, " (") // "Ann Lee (writer)"
	var name []string
	for _, w := range model.Words(person) {
		name = append(name, person[w.Start:w.End])
	}
	if name == nil {
		return nil
	}
	var named, implied []corpus.Span
	linked := false // whether only words of the name stand since the last mention
	for _, w := range model.Words(text) {
		word := text[w.Start:w.End]
		word = strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
		w.End = w.Start + len(word)
		first, _ := utf8.DecodeRuneInString(word)
		switch {
		case !slices.Contains(name, word):
			linked = false
			if slices.Contains(pronouns, strings.ToLower(word)) {
				implied = append(implied, w)
			}
		case unicode.IsLower(first) || !unicode.IsLetter(first): // "of" and "." count only within a name
		case linked:
			named[len(named)-1].End = w.End
		default:
			named, linked = append(named, w), true
		}
	}
	if named == nil {
		return implied
	}
	return named
}
