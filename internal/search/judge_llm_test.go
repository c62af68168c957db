package search

import (
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func TestShortlist(t *testing.T) {
	pro := func(p float64, speaker string) prospect {
		return prospect{scores: corpus.Scores{Pro: p, None: 1 - p}, speaker: speaker}
	}
	con := prospect{scores: corpus.Scores{Con: 0.6, None: 0.4}}
	citable := pro(0.6, "b")
	citable.tier = 1
	for name, c := range map[string]struct {
		all  []prospect
		want []int
	}{
		"both sides":       {[]prospect{pro(0.8, "a"), pro(0.9, "b"), pro(0.7, "c"), con}, []int{1, 3, 0}},
		"unsure ones last": {[]prospect{pro(0.1, "a"), pro(0.4, "b"), con}, []int{2, 1, 0}},
		"tier first":       {[]prospect{pro(0.9, "a"), citable}, []int{1, 0}},
		"a busy speaker": {
			[]prospect{pro(0.9, "a"), pro(0.9, "a"), pro(0.9, "a"), pro(0.9, "a"), pro(0.6, "b")}, []int{0, 1, 2, 4},
		},
		"no scores": {[]prospect{{speaker: "a"}, {speaker: "b", tier: 1}, {speaker: "c"}}, []int{0, 1}},
	} {
		if got := shortlist(c.all, len(c.want)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
