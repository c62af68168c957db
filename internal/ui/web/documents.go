package web

import (
	"net/http"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// sentence is an argument from a document as a card shows it.
type sentence struct {
	app.DocumentHit
	Pieces []piece
	// Around is the passage, with the sentence marked. It is empty where they are the same.
	Around []piece
}

func newSentences(hits []app.DocumentHit, t *topic.Topic) []sentence {
	var all []sentence
	for _, h := range hits {
		s := sentence{DocumentHit: h, Around: inContext(h.Text, h.Passage)}
		runes, at := []rune(h.Text), 0
		for _, span := range h.Spans {
			// Only a part of the sentence that argues for its own side is underlined.
			partial := strings.ContainsFunc(string(runes[:span.Start])+string(runes[span.End:]), unicode.IsLetter)
			if span.Label == h.Stance && partial {
				s.Pieces = slices.Concat(s.Pieces, highlight(string(runes[at:span.Start]), t),
					highlightSpan(string(runes[span.Start:span.End]), t))
				at = span.End
			}
		}
		s.Pieces = append(s.Pieces, highlight(string(runes[at:]), t)...)
		all = append(all, s)
	}
	return all
}

// inContext marks some words in the text around them, and is empty where that adds nothing.
func inContext(words, context string) []piece {
	before, after, found := strings.Cut(context, words)
	switch {
	case strings.TrimSpace(before+after) == "":
		return nil
	case !found:
		return []piece{{Text: context}}
	}
	return []piece{{Text: before}, {Text: words, Term: true}, {Text: after}}
}

func (s *site) fromDocuments(r *http.Request, b *searchBody) error {
	f := b.Form
	q := app.SearchRequest{Text: f.Text, Claim: f.Claim, SourceFilters: f.SourceFilters}
	result, err := s.app.SearchDocuments(contextFor(r, "results"), q)
	if err != nil {
		return err
	}
	b.Documents, b.Topic, b.Corrected = result, result.Topic, result.Corrected
	b.InCatalogue, b.Open, b.Choices, b.Unjudged = result.InCatalogue, result.Open, result.Choices, result.Unjudged
	if f.Point != "" {
		points, err := s.app.DocumentKeyPoints(contextFor(r, "results"), result)
		if err != nil {
			return err
		}
		hits, err := openPoint(b, points, slices.Concat(result.Pro, result.Con), func(h app.DocumentHit) string {
			return h.ID
		})
		if err == nil {
			b.Point.Column.Sentences = newSentences(hits, b.Topic)
		}
		return err
	}
	if result.TotalPro+result.TotalCon == 0 {
		return nil
	}
	for i, hits := range [][]app.DocumentHit{result.Pro, result.Con} {
		rest := hits[min(f.Offset, len(hits)):]
		shown := rest[:min(f.Limit, len(rest))]
		col := f.column([]corpus.Label{corpus.Pro, corpus.Con}[i], len(shown), len(hits))
		col.Sentences = newSentences(shown, b.Topic)
		b.Columns = append(b.Columns, col)
	}
	points, err := s.app.DocumentKeyPoints(contextFor(r, "points"), result)
	return b.addKeyPoints(r, points, err)
}
