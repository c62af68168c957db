// Package model is what every family of classifier has in common.
package model

import (
	"context"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// Task is the question that a classifier is asked about a text.
type Task string

const (
	// Statement asks which side the words themselves take, whoever spoke.
	Statement Task = "statement"
	// Evidence asks which side a sentence shows a person to take.
	Evidence Task = "evidence"
	// Sentence asks for which side a sentence gives a reason. A bare position is none.
	Sentence Task = "sentence"
	// Spans asks the same of each word of a sentence.
	Spans Task = "spans"
	// Pair asks whether two arguments take the same side.
	Pair Task = "pair"
)

// Tasks lists every task.
var Tasks = []Task{Statement, Evidence, Sentence, Spans, Pair}

// Input is one text to judge against a topic's claim.
type Input struct {
	Topic *topic.Topic
	// Person is whom an evidence sentence is about. The sentence may call them
	// by surname or pronoun.
	Person string
	Text   string
}

// Classifier labels texts. It is safe for concurrent use, and a text's
// prediction does not depend on the others in its batch.
type Classifier interface {
	// ID changes whenever the predictions would, so it can key a cache.
	ID() string
	// Classify returns a prediction for each input, in order, using all cores.
	Classify(ctx context.Context, task Task, inputs []Input) ([]corpus.Prediction, error)
	Policy() corpus.Policy
}
