package spans

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/nn/crf"
	"ethos/internal/nn/tensor"
)

const (
	// switchCost, in nats, keeps a span from flickering on a few unsure words.
	switchCost = 2.5
	// fewestWords is the length of the shortest span that can hold a reason.
	fewestWords = 3
)

// spansOf joins the words of an argument into spans. One of them is on the
// sentence's side: where the words say otherwise, the whole sentence is.
func spansOf(text string, words []corpus.Span, scores []corpus.Scores, side corpus.Label) (spans []corpus.Span) {
	if len(scores) == len(words) {
		best := smoothed(scores)
		for from, to := 0, 0; from < len(words); from = to {
			for to < len(words) && best[to] == best[from] {
				to++
			}
			span, count := trimmed(text, words[from:to], corpus.Labels[best[from]])
			if span.Label != corpus.None && count >= fewestWords {
				spans = append(spans, span)
			}
		}
	}
	if !slices.ContainsFunc(spans, func(s corpus.Span) bool { return s.Label == side }) {
		whole, _ := trimmed(text, words, side)
		return []corpus.Span{whole}
	}
	return spans
}

func smoothed(scores []corpus.Scores) []int {
	emissions := tensor.New(len(scores), len(corpus.Labels))
	transitions := tensor.New(len(corpus.Labels)+2, len(corpus.Labels))
	for k, label := range corpus.Labels {
		for i, s := range scores {
			emissions.Row(i)[k] = float32(math.Log(s.Of(label) + 1e-6))
		}
		transitions.Row(k)[k] = switchCost
	}
	return crf.Best(emissions, transitions)
}

// trimmed is the span of some words without the marks at either end, but for one
// that closes what it opens, and how many words it has.
func trimmed(text string, words []corpus.Span, label corpus.Label) (corpus.Span, int) {
	words = slices.DeleteFunc(slices.Clone(words), func(w corpus.Span) bool { return !isWord(text, w) })
	if len(words) == 0 {
		return corpus.Span{Label: corpus.None}, 0
	}
	span := corpus.Span{Start: words[0].Start, End: words[len(words)-1].End, Label: label}
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}, {"(", ")"}} {
		inside := text[span.Start:span.End]
		open := strings.Count(inside, marks[0])%2 == 1 && (marks[0] == marks[1] || !strings.Contains(inside, marks[1]))
		if open && strings.HasPrefix(text[span.End:], marks[1]) {
			span.End += len(marks[1])
		}
	}
	return span, len(words)
}

// isWord tells words, and the signs that are read as words, from punctuation.
func isWord(text string, w corpus.Span) bool {
	r, _ := utf8.DecodeRuneInString(text[w.Start:])
	return r == '%' || unicode.In(r, unicode.L, unicode.N, unicode.Sc)
}
