package search

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// retrieved is how many statements are classified for a query outside the catalogue.
const retrieved = 300

var functionWords = text.WordSet(`a about an and are as at be been but by can could did do does for from had has have how i if
	in is it its may must no not of on or ought our s shall should so t than that the their there they this to us was we were what
	when which who why will with would you allowed bad ban banned good legal right wrong`)

// retrieve finds the statements worth classifying: those with all of a phrase's
// content words, then those with any of the telling ones.
func (v *view) retrieve(ctx context.Context, t *topic.Topic, f store.Filter) ([]corpus.Statement, error) {
	if known := v.topics.Lookup(t.Name); known != nil { // a catalogue topic under another claim
		f.Topic = known.Name
		hits, err := store.Collect(v.arguments(ctx, f, graph.Combined))
		pro, _ := column(hits, corpus.Pro, retrieved/2)
		con, _ := column(hits, corpus.Con, retrieved/2)
		var statements []corpus.Statement
		for _, h := range slices.Concat(pro, con) {
			h.ID, _ = corpus.SplitArgumentID(h.ID)
			statements = append(statements, h.Statement)
		}
		return statements, err
	}
	content := slices.DeleteFunc(words(t.Name), func(w string) bool { return functionWords[w] })
	all, err := v.index.Containing(ctx, content, true, f, retrieved)
	if err != nil || len(all) == retrieved || len(content) < 2 {
		return all, err
	}
	if content, err = v.telling(ctx, content); err != nil {
		return nil, err
	}
	some, err := v.index.Containing(ctx, content, false, f, retrieved)
	for _, s := range some {
		if len(all) < retrieved && !slices.ContainsFunc(all, func(have corpus.Statement) bool { return have.ID == s.ID }) {
			all = append(all, s)
		}
	}
	return all, err
}

// telling leaves out the words that are much commoner than the rarest one in
// the store. "Time" alone is no sign of daylight saving time, and a model would
// still find a side in it.
func (v *view) telling(ctx context.Context, words []string) ([]string, error) {
	const factor, few = 3, 10
	counts, rarest := map[string]int{}, 0
	for _, word := range words {
		n, err := v.index.Frequency(ctx, word)
		if err != nil {
			return nil, err
		}
		if counts[word] = n; n > 0 && (rarest == 0 || n < rarest) {
			rarest = n
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return counts[word] > factor*max(rarest, few) }), nil
}
