// Package retrieve finds the texts that may answer a claim, whichever side they take.
//
// Statements and the sentences of documents go the same way. The claim is reduced to its subject, the index
// gives the texts with most of the subject's words, and each is scored by how much of the subject it covers.
// The best are chosen so that no speaker, document or wording fills the list.
package retrieve

import (
	"cmp"
	"math"
	"slices"

	"ethos/internal/text/topic"
)

// Retriever finds candidates for the judge. It is safe for concurrent use.
type Retriever struct {
	Index Index
	// Topics give other words for what a claim names.
	Topics *topic.Catalogue
}

// candidate is a statement or a sentence on its way through retrieval.
type candidate struct {
	// at is its place in the caller's own list.
	at int
	// key breaks ties, so that the order follows from the texts alone.
	key  string
	text string
	// source is its speaker or its document.
	source string
	match
	// score is its relevance, from 0 to 1.
	score float64
}

func byScore(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.key, b.key))
}

// rank scores candidates and returns at most limit of them, best first.
func (r *Retriever) rank(all []candidate, limit int) []candidate {
	for i := range all {
		all[i].score = all[i].lexical
	}
	return diverse(all, limit)
}

const (
	// When a list has to be cut, a candidate's score is multiplied by sameSourceWeight for each better one from
	// its source, and by duplicateWeight if a better one shares duplicateOverlap of its words.
	sameSourceWeight, duplicateWeight = 0.85, 0.3
	duplicateOverlap                  = 0.75
)

// diverse keeps the best candidates, in order of score. One that repeats a better one's source or wording gives
// way to others. It is not dropped while there is room, since the same words may carry a "not".
func diverse(all []candidate, limit int) []candidate {
	slices.SortFunc(all, byScore)
	if len(all) <= limit {
		return all
	}
	type contender struct {
		candidate
		discounted float64
	}
	contenders := make([]contender, len(all))
	fromSource := map[string]float64{}
	var distinct [][]string
	for i, c := range all {
		discounted := c.score * math.Pow(sameSourceWeight, fromSource[c.source])
		if slices.ContainsFunc(distinct, func(stems []string) bool { return overlap(c.stems, stems) >= duplicateOverlap }) {
			discounted *= duplicateWeight
		} else {
			fromSource[c.source]++
			if len(distinct) < 2*limit {
				distinct = append(distinct, c.stems)
			}
		}
		contenders[i] = contender{c, discounted}
	}
	slices.SortStableFunc(contenders, func(a, b contender) int { return cmp.Compare(b.discounted, a.discounted) })
	kept := make([]candidate, limit)
	for i := range kept {
		kept[i] = contenders[i].candidate
	}
	slices.SortFunc(kept, byScore)
	return kept
}

// overlap is the share of the longer of two sorted sets that the other has too.
func overlap(a, b []string) float64 {
	longer, shared := max(len(a), len(b), 1), 0
	for len(a) > 0 && len(b) > 0 {
		order := cmp.Compare(a[0], b[0])
		if order == 0 {
			shared++
		}
		if order <= 0 {
			a = a[1:]
		}
		if order >= 0 {
			b = b[1:]
		}
	}
	return float64(shared) / float64(longer)
}
