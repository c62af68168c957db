package search

import (
	"cmp"
	"context"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/spans"
	"ethos/internal/search/retrieve"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// extract keeps the sentences that surely enough argue for a side of a claim.
// standIn is that of the finder.
func (v *view) extract(ctx context.Context, r Reading, sentences []retrieve.Sentence) (hits []DocumentHit, standIn bool, err error) {
	if len(sentences) == 0 {
		return nil, false, nil
	}
	finder, err := v.finder(ctx)
	if err != nil {
		return nil, false, err
	}
	t := r.Topic
	findings, err := v.find(ctx, finder, cmp.Or(r.Stored, t), sentences)
	if err != nil {
		return nil, false, err
	}
	for i, c := range sentences {
		if r.Reversed {
			findings[i] = reversedFinding(findings[i])
		}
		scores := findings[i].Scores
		side := scores.Label()
		if side == corpus.None || scores.Of(side) < finder.Show {
			continue
		}
		hits = append(hits, DocumentHit{
			ID: "doc-" + corpus.Digest(text.Normalise(c.Text), t.Claim)[:16], From: FromDocuments,
			Text: c.Text, Spans: inCodePoints(c.Text, findings[i].Spans), Stance: side, Confidence: scores.Of(side),
			Topic: t.Name, Claim: t.Claim, Passage: c.In.Text, Origin: c.In.Origin,
			document: c.Document(), relevance: c.Score,
		})
	}
	return hits, finder.Fallback, nil
}

// find runs the finder on the sentences that no earlier query has left in the store.
func (v *view) find(ctx context.Context, finder *spans.Extractor, t *topic.Topic, sentences []retrieve.Sentence) ([]corpus.Finding, error) {
	texts := make([]string, len(sentences))
	for i, c := range sentences {
		texts[i] = c.Text
	}
	return v.Findings(ctx, corpus.Digest(finder.ID, t), texts, func(unknown []string) ([]corpus.Finding, error) {
		return finder.Find(ctx, model.Inputs(t, unknown))
	})
}

func inCodePoints(sentence string, spans []model.Span) []DocumentSpan {
	counted := make([]DocumentSpan, len(spans))
	for i, s := range spans {
		counted[i] = DocumentSpan{utf8.RuneCountInString(sentence[:s.Start]), utf8.RuneCountInString(sentence[:s.End]), s.Label}
	}
	return counted
}
