package search

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
)

const (
	// bareShare is what a bare position is worth beside one with a reason.
	bareShare = 0.7
	// repeatOverlap is the share of words in common at which two texts make one point.
	repeatOverlap = 0.4
	// varied is how many places at the head of a column are kept free of repeats.
	varied = 100
)

// column returns one side's best arguments, and how many it has in all.
func column(hits []Hit, side corpus.Label, limit int) ([]Hit, int) {
	var ranked []Hit
	for _, h := range hits {
		if h.Stance == side {
			ranked = append(ranked, h)
		}
	}
	slices.SortFunc(ranked, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(tier(b), tier(a)), cmp.Compare(merit(b), merit(a)), cmp.Compare(a.ID, b.ID))
	})
	total := len(ranked)
	if limit == 0 {
		limit = total
	}
	vary(ranked, min(limit, varied))
	return ranked[:min(limit, total)], total
}

// tier puts experts before bare names, then words that can be cited before
// words that cannot.
func tier(h Hit) int {
	t := 0
	if h.Expert {
		t += 4
	}
	if h.Citable() {
		t += 2
	}
	if !h.Has(corpus.Disputed) {
		t++
	}
	return t
}

func merit(h Hit) float64 {
	return h.Confidence * (bareShare + (1-bareShare)*h.Mention.Text.Reasoned)
}

// vary fills the first n places in turn with the best argument of the tier that
// repeats none above it. Repeats move down, and never out of their tier.
func vary(ranked []Hit, n int) {
	var above []map[string]bool
	repeats := 0 // how many just below the place being filled are known to repeat
	for place := range min(n, len(ranked)) {
		pick := place
		for next := place + repeats; next < len(ranked) && tier(ranked[next]) == tier(ranked[place]); next++ {
			own := vocabulary(ranked[next].Text)
			if !slices.ContainsFunc(above, func(other map[string]bool) bool { return overlap(own, other) >= repeatOverlap }) {
				pick, above = next, append(above, own)
				break
			}
			repeats++
		}
		if pick == place {
			repeats = max(0, repeats-1)
		}
		hit := ranked[pick]
		copy(ranked[place+1:pick+1], ranked[place:pick])
		ranked[place] = hit
	}
}

func vocabulary(text string) map[string]bool {
	set := map[string]bool{}
	for _, w := range words(text) {
		if len(w) > 3 {
			set[w] = true
		}
	}
	return set
}

// overlap is the Jaccard index of two sets.
func overlap(a, b map[string]bool) float64 {
	shared := 0
	for w := range a {
		if b[w] {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(a)+len(b)-shared))
}
