package search

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/spans"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// extract keeps the sentences that surely enough argue for a side of a claim.
// standIn is that of the finder.
func (v *view) extract(ctx context.Context, t *topic.Topic, sentences []candidate) (hits []DocumentHit, standIn bool, err error) {
	if len(sentences) == 0 {
		return nil, false, nil
	}
	finder, err := v.finder(ctx)
	if err != nil {
		return nil, false, err
	}
	findings, err := v.find(ctx, finder, t, sentences)
	if err != nil {
		return nil, false, err
	}
	for i, c := range sentences {
		scores := findings[i].Scores
		side := scores.Label()
		if side == corpus.None || scores.Of(side) < finder.Show {
			continue
		}
		hits = append(hits, DocumentHit{
			ID: "doc-" + corpus.Digest(text.Normalise(c.text), t.Claim)[:16], From: FromDocuments,
			Text: c.text, Spans: inCodePoints(c.text, findings[i].Spans), Stance: side, Confidence: scores.Of(side),
			Topic: t.Name, Claim: t.Claim, Passage: c.in.Text, Origin: c.in.Origin,
			document: documentOf(*c.in), relevance: c.relevance,
		})
	}
	return hits, finder.Fallback, nil
}

// find runs the finder on the sentences that no earlier query has left in the store.
func (v *view) find(ctx context.Context, finder *spans.Extractor, t *topic.Topic, sentences []candidate) ([]corpus.Finding, error) {
	texts := make([]string, len(sentences))
	for i, c := range sentences {
		texts[i] = c.text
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

// documentPage is the stretch of a side that a query asks for, and how many the side has in all.
func documentPage(hits []DocumentHit, side corpus.Label, q Query) ([]DocumentHit, int) {
	hits = slices.DeleteFunc(slices.Clone(hits), func(h DocumentHit) bool { return h.Confidence < q.MinConfidence })
	ranked := documentColumn(hits, side)
	switch q.Sort {
	case ByConfidence:
		slices.SortStableFunc(ranked, func(a, b DocumentHit) int { return cmp.Compare(b.Confidence, a.Confidence) })
	case ByDate:
		slices.SortStableFunc(ranked, func(a, b DocumentHit) int { return cmp.Compare(b.Date, a.Date) })
	}
	return stretch(ranked, q.Offset, q.Limit), len(ranked)
}

// perRound is how many places of a column a document gets before the others have had theirs.
const perRound = 2

// documentColumn returns one side's arguments, best first.
// Within a round, those with a link and a date come first. Each choice lowers the
// worth of the arguments that make the same point.
func documentColumn(hits []DocumentHit, side corpus.Label) (ranked []DocumentHit) {
	hits = slices.DeleteFunc(slices.Clone(hits), func(h DocumentHit) bool { return h.Stance != side })
	slices.SortFunc(hits, func(a, b DocumentHit) int { return cmp.Compare(a.ID, b.ID) })
	type contender struct {
		DocumentHit
		worth float64
		point point
	}
	left := make([]*contender, len(hits))
	for i, p := range points(hits, func(h DocumentHit) string { return h.Text }) {
		left[i] = &contender{hits[i], hits[i].Confidence * hits[i].Confidence * hits[i].relevance, p}
	}
	taken := map[string]int{}
	for len(left) > 0 {
		chosen := slices.MinFunc(left, func(a, b *contender) int {
			return cmp.Or(taken[a.document]/perRound-taken[b.document]/perRound, bits(b.Citable())-bits(a.Citable()), cmp.Compare(b.worth, a.worth))
		})
		ranked, left = append(ranked, chosen.DocumentHit), slices.DeleteFunc(left, func(c *contender) bool { return c == chosen })
		taken[chosen.document]++
		for _, c := range left {
			c.worth *= c.point.newBeside(chosen.point)
		}
	}
	return ranked
}
