package sameside

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// An unsure text is paired with the texts that are most like it: so many sure
// ones, and so many unsure ones, through which a longer path may lead.
const sureLinks, unsureLinks = 4, 1

// claim is the topic's claim as one more argument, which makes a side a pair.
const claim = ""

// Unsure reports whether a text takes a side, with too little confidence to be shown.
func Unsure(s corpus.Scores, show float64) bool {
	return s.Label() != corpus.None && max(s.Pro, s.Con) < show
}

// Links join the unsure texts of a topic to its sure ones.
type Links struct {
	scores []corpus.Scores
	unsure []int
	// edges begin with an unjudged one from each unsure text to the claim.
	edges []Edge
}

// Link judges the pairs that could settle a topic's unsure texts. A text is sure
// where a side has a probability of show or more.
func (j Judge) Link(ctx context.Context, t *topic.Topic, texts []string, scores []corpus.Scores, show float64) (Links, error) {
	l := Links{scores: scores}
	var sure []int
	for i, s := range scores {
		if Unsure(s, show) {
			l.unsure, l.edges = append(l.unsure, i), append(l.edges, Edge{A: claim, B: texts[i], Score: 0.5})
		} else if max(s.Pro, s.Con) >= show {
			sure = append(sure, i)
		}
	}
	for _, i := range sure {
		l.edges = append(l.edges, Edge{A: claim, B: texts[i], Score: (1 + leanOf(scores[i])) / 2})
	}
	var pairs []Pair
	words := weighWords(texts)
	for _, i := range l.unsure {
		for _, other := range slices.Concat(words.nearest(i, sure, sureLinks), words.nearest(i, l.unsure, unsureLinks)) {
			pairs = append(pairs, Pair{Topic: t, A: texts[i], B: texts[other]})
		}
	}
	agreement, err := j.Decide(ctx, pairs, Paths{})
	for n, score := range agreement {
		l.edges = append(l.edges, Edge{A: pairs[n].A, B: pairs[n].B, Score: score})
	}
	return l, err
}

// Settle returns every text's scores, with each unsure one on the side of its
// best path to a sure one. Probability moves only between pro and con, since a
// pair does not tell whether a text is an argument.
func (l Links) Settle(paths Paths) []corpus.Scores {
	settled := slices.Clone(l.scores)
	paths.Length++ // the last edge, to the claim
	for n, pro := range Decide(l.edges, paths)[:len(l.unsure)] {
		s := &settled[l.unsure[n]]
		// The text's own lean competes, as a pair's own edge does.
		if paths.Overrule && pro != 0.5 || math.Abs(2*pro-1) > math.Abs(leanOf(*s)) {
			s.Pro, s.Con = (s.Pro+s.Con)*pro, (s.Pro+s.Con)*(1-pro)
		}
	}
	return settled
}

// wordings holds, for each text, its words weighted by their rarity, at length 1.
type wordings [][]weighted

type weighted struct {
	word   string
	weight float64
}

func weighWords(texts []string) wordings {
	all, uses := make(wordings, len(texts)), map[string]float64{}
	for i, s := range texts {
		for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(text.Normalise(s)))) {
			all[i] = append(all[i], weighted{word: word})
			uses[word]++
		}
	}
	for _, words := range all {
		length := 0.0
		for n, w := range words {
			words[n].weight = math.Log(float64(len(texts)+1) / uses[w.word])
			length = math.Hypot(length, words[n].weight)
		}
		for n := range words {
			words[n].weight /= length
		}
	}
	return all
}

// nearest returns the n texts among some others that share the most wording with the ith.
func (all wordings) nearest(i int, among []int, n int) []int {
	own, likeness := map[string]float64{}, map[int]float64{}
	for _, w := range all[i] {
		own[w.word] = w.weight
	}
	others := slices.DeleteFunc(slices.Clone(among), func(other int) bool { return other == i })
	for _, other := range others {
		for _, w := range all[other] {
			likeness[other] += own[w.word] * w.weight
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(likeness[b], likeness[a]) })
	return others[:min(n, len(others))]
}
