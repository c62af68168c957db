package model

import (
	"regexp"

	"ethos/internal/corpus"
)

var word = regexp.MustCompile(`[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*|[^\s\p{Z}]`)

// Words cuts a text into the words and marks that the spans task labels.
func Words(text string) []corpus.Span {
	found := word.FindAllStringIndex(text, -1)
	words := make([]corpus.Span, len(found))
	for i, at := range found {
		words[i] = corpus.Span{Start: at[0], End: at[1], Label: corpus.None}
	}
	return words
}

// Tagged is Words(s.Text), each with the label of the span that it starts in.
func (s Sample) Tagged() []corpus.Span {
	words := Words(s.Text)
	for i, w := range words {
		for _, span := range s.Spans {
			if span.Start <= w.Start && w.Start < span.End {
				words[i].Label = span.Label
			}
		}
	}
	return words
}

// FromWords is the prediction for a text whose words have these scores. The text
// scores as the mean of the words that take a side, or of all where none does.
func FromWords(words []corpus.Scores) corpus.Prediction {
	var sided []corpus.Scores
	for _, w := range words {
		if w.Label() != corpus.None {
			sided = append(sided, w)
		}
	}
	if sided == nil {
		sided = words
	}
	return corpus.Prediction{Scores: Mean(sided), Words: words}
}

// Mean averages scores. The mean of no scores is a sure none.
func Mean(all []corpus.Scores) corpus.Scores {
	if len(all) == 0 {
		return corpus.Scores{None: 1}
	}
	var sum corpus.Scores
	for _, s := range all {
		sum = corpus.Scores{Pro: sum.Pro + s.Pro, Con: sum.Con + s.Con, None: sum.None + s.None}
	}
	n := float64(len(all))
	return corpus.Scores{Pro: sum.Pro / n, Con: sum.Con / n, None: sum.None / n}
}
