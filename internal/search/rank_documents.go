package search

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
)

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
	return window(ranked, q.Offset, q.Limit), len(ranked)
}

// perRound is how many places of a column a document gets before the others have had theirs.
const perRound = 2

// documentColumn returns one side's arguments, best first.
// Within a round, those with a link and a date come first. Each choice lowers the
// score of the arguments that make the same point.
func documentColumn(hits []DocumentHit, side corpus.Label) (ranked []DocumentHit) {
	hits = slices.DeleteFunc(slices.Clone(hits), func(h DocumentHit) bool { return h.Stance != side })
	slices.SortFunc(hits, func(a, b DocumentHit) int { return cmp.Compare(a.ID, b.ID) })
	type contender struct {
		DocumentHit
		score float64
		point point
	}
	left := make([]*contender, len(hits))
	for i, p := range points(hits, func(h DocumentHit) string { return h.Text }) {
		left[i] = &contender{hits[i], hits[i].Confidence * hits[i].Confidence * hits[i].relevance, p}
	}
	taken := map[string]int{}
	for len(left) > 0 {
		chosen := slices.MinFunc(left, func(a, b *contender) int {
			return cmp.Or(taken[a.document]/perRound-taken[b.document]/perRound, bits(b.Citable())-bits(a.Citable()), cmp.Compare(b.score, a.score))
		})
		ranked, left = append(ranked, chosen.DocumentHit), slices.DeleteFunc(left, func(c *contender) bool { return c == chosen })
		taken[chosen.document]++
		for _, c := range left {
			c.score *= c.point.newBeside(chosen.point)
		}
	}
	return ranked
}
