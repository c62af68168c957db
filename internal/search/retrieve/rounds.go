package retrieve

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
)

// round is one request to an index. A text matches it if it has all the words of any one set.
type round = [][]corpus.Keyword

// rounds ask for less and less of the subject, so that the texts with all of it are found however many have a part.
func (s *subject) rounds() (rounds []round) {
	if s.catalogued {
		return []round{s.terms(s.topic)}
	}
	words := slices.Clone(s.words)
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Compare(b.weight, a.weight) })
	words = words[:min(len(words), longestSubject)]
	if len(words) == 0 {
		return nil
	}
	least := s.leastShare()
	var judged, butOne round
	for _, verdict := range s.verdicts {
		judged = append(judged, append(keywordsOf(words), verdict))
	}
	for i := 0; i < len(words) && len(words) > 3; i++ {
		butOne = append(butOne, slices.Delete(keywordsOf(words), i, i+1))
	}
	rounds = []round{judged, s.reworded(words), butOne, tellingPairs(words, least)}
	asked := slices.DeleteFunc(slices.Clone(words), func(w word) bool { return !w.inQuery })
	if len(asked) < len(words) {
		rounds = append(rounds, s.reworded(asked))
	}
	if len(words) > 1 && words[0].weight >= least {
		rounds = append(rounds, round{{words[0].Keyword}})
	}
	return slices.DeleteFunc(rounds, func(r round) bool { return len(r) == 0 })
}

func keywordsOf(words []word) []corpus.Keyword {
	all := make([]corpus.Keyword, len(words))
	for i, w := range words {
		all[i] = w.Keyword
	}
	return all
}

// reworded lists some words as they are, and with each synonym of the first topic that they name.
func (s *subject) reworded(words []word) round {
	if len(words) == 0 {
		return nil
	}
	sets := round{keywordsOf(words)}
	at := slices.IndexFunc(words, func(w word) bool { return w.names })
	if at < 0 {
		return sets
	}
	named := words[at].termOf
	rest := keywordsOf(slices.DeleteFunc(slices.Clone(words), func(w word) bool { return w.termOf == named }))
	others := s.synonyms(named)
	if len(rest) == 0 {
		others = append(others, s.terms(named)...)
	}
	for _, other := range others {
		if len(other) > 0 {
			sets = append(sets, slices.Concat(other, rest))
		}
	}
	return sets
}

// tellingPairs lists the pairs that can be the two rarest words of a text with a share of the subject.
// The words are rarest first.
func tellingPairs(words []word, share float64) (pairs round) {
	const most = 12
	if len(words) < 3 {
		return nil
	}
	for i, rarest := range words {
		for j := i + 1; j < len(words) && len(pairs) < most; j++ {
			reach := rarest.weight
			for _, w := range words[j:] {
				reach += w.weight
			}
			if reach >= share {
				pairs = append(pairs, []corpus.Keyword{rarest.Keyword, words[j].Keyword})
			}
		}
	}
	return pairs
}
