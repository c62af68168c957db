// Package keypoint sums up each side's arguments as its few distinct reasons.
// The title of each is a sentence of one of its arguments, and a point holds only the
// arguments that have a sentence like that one. The rest stay unassigned.
//
// At most 600 arguments a side are read: everybody's best, then everybody's second best, and so on.
//
//  1. Sentences are compared by 0.6 of the cosine of their embeddings and 0.4 of that of their TF-IDF vectors, with
//     the topic taken out of both. The linear model uses TF-IDF alone.
//  2. A name is a whole statement of 5 to 30 words that gives a reason, needs no context, carries no caution and, read
//     alone, takes its argument's side.
//  3. Names are chosen in turn for the most voices without a point, and for being unlike the earlier names. A voice
//     is a speaker who repeats no other's wording.
//  4. An argument goes to the name that one of its sentences is most like, from 0.3, or 0.2 for TF-IDF alone.
//
// A point needs two voices, and one more for each 200 arguments read. It holds at most three arguments of one person.
// A reason in very different words is missed, and two names can still say nearly the same.
package keypoint

import (
	"cmp"
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model/embed"
	"ethos/internal/text/topic"
)

// Version changes whenever the same arguments would give other points, so it can key a cache.
const Version = "2 " + embed.EncoderRevision

// MostConsidered is how many of a side's arguments are read.
const MostConsidered = 600

// Argument is a text that takes a side.
type Argument struct {
	ID string
	// Speaker is a person, or the site that a document is from.
	Speaker string
	Text    string
	Side    corpus.Label
	// Merit decides which arguments are read where there are too many.
	Merit float64
	// Doubtful words may count toward a point, but are never its title.
	Doubtful bool
}

// Point is one reason.
type Point struct {
	// Text is a sentence of the first member, verbatim.
	Text string
	// Members are the ids of its arguments, the most similar first. No other point has them.
	Members []string
	// Speakers counts the members' speakers, and DistinctSpeakers those among them who do
	// not repeat another's wording.
	Speakers, DistinctSpeakers int
}

// Side is what one side's arguments come to.
type Side struct {
	// Points are sorted by their distinct speakers, most first.
	Points []Point
	// Total counts the side's arguments, and Considered those that were read.
	Total, Considered int
}

// Analysis finds the key points on one topic.
type Analysis struct {
	Topic   *topic.Topic
	Measure Measure
	// Judge labels sentences, each read alone, against the topic's claim.
	Judge func(ctx context.Context, sentences []string) ([]corpus.Prediction, error)
	// Personal is for the arguments of people who were asked for by name. One
	// person's different wordings then make a point.
	Personal bool
}

// Find returns the key points of both sides. The order of the arguments does not matter.
func (a Analysis) Find(ctx context.Context, arguments []Argument) (map[corpus.Label]Side, error) {
	var texts []string
	var sets []*sideSet
	for _, side := range []corpus.Label{corpus.Pro, corpus.Con} {
		c := &sideSet{Analysis: a, side: side}
		c.arguments, c.total = consider(arguments, side)
		for i, argument := range c.arguments {
			parts := sentences(argument.Text)
			for _, s := range parts[:min(len(parts), mostSentences)] {
				if saysSomething(a.Topic, s) {
					c.sentences = append(c.sentences, sentence{
						text: s, stems: ownStems(a.Topic, s), argument: i, index: len(texts),
					})
					texts = append(texts, s)
				}
			}
		}
		sets = append(sets, c)
	}
	// Both sides share a space, so that what only one side repeats is not removed as common to the topic.
	space, err := a.Measure.Place(ctx, a.Topic, texts)
	if err != nil {
		return nil, err
	}
	sides := map[corpus.Label]Side{}
	for _, c := range sets {
		c.space = space
		titles, err := c.choose(ctx)
		if err != nil {
			return nil, err
		}
		sides[c.side] = Side{Points: c.points(titles), Total: c.total, Considered: len(c.arguments)}
	}
	return sides, nil
}

// consider picks the arguments of a side that are read: every speaker's best,
// then everyone's second best, and so on.
func consider(all []Argument, side corpus.Label) (picked []Argument, total int) {
	own := slices.DeleteFunc(slices.Clone(all), func(a Argument) bool { return a.Side != side })
	slices.SortFunc(own, func(a, b Argument) int { return cmp.Or(cmp.Compare(b.Merit, a.Merit), cmp.Compare(a.ID, b.ID)) })
	round, said := map[string]int{}, map[string]int{}
	for _, a := range own {
		round[a.ID] = said[a.Speaker]
		said[a.Speaker]++
	}
	slices.SortStableFunc(own, func(a, b Argument) int { return cmp.Compare(round[a.ID], round[b.ID]) })
	return own[:min(len(own), MostConsidered)], len(own)
}
