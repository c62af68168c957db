package keypoint

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
)

const (
	// perSpeaker is the most arguments of one speaker in a point.
	perSpeaker = 3
	// A point needs one more distinct speaker for every argumentsPerSpeaker arguments
	// on its side, since a larger side has more sentences that are similar by chance.
	argumentsPerSpeaker = 200
)

// sideSet holds the arguments and sentences of one side while it is analysed.
type sideSet struct {
	Analysis
	side      corpus.Label
	total     int
	arguments []Argument
	sentences []sentence
	space     *Space
}

type sentence struct {
	text  string
	stems []string
	// argument is an index into the side's arguments, and index one into the space.
	argument, index int
}

// match is the sentence of an argument that is most similar to a title.
type match struct {
	*sentence
	similarity float32
}

// minSpeakers is the fewest distinct speakers that make a point.
func (c *sideSet) minSpeakers() int { return 2 + len(c.arguments)/argumentsPerSpeaker }

// matches lists the arguments that give a sentence's reason: its own, then the others by similarity.
func (c *sideSet) matches(title *sentence) []match {
	var found []match
	for i := range c.sentences {
		s := &c.sentences[i]
		similarity := c.space.Similarity(title.index, s.index)
		if similarity >= c.Measure.Threshold() && s.argument != title.argument {
			found = append(found, match{s, similarity})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.similarity, a.similarity) })
	seen := map[int]bool{}
	found = slices.DeleteFunc(found, func(m match) bool {
		again := seen[m.argument]
		seen[m.argument] = true
		return again
	})
	const own = 2 // above any cosine
	return slices.Insert(found, 0, match{title, own})
}

// distinct keeps the matches that bring both a new speaker and a new wording.
func (c *sideSet) distinct(matches []match) []match {
	var kept []match
	seen := map[string]bool{}
	for _, m := range matches {
		speaker := c.arguments[m.argument].Speaker
		copies := func(k match) bool { return sameWording(k.stems, m.stems) }
		if seen[speaker] && !c.Personal || slices.ContainsFunc(kept, copies) {
			continue
		}
		seen[speaker], kept = true, append(kept, m)
	}
	return kept
}

// points gives each argument to the title that it is most similar to. A title that is
// left with too few distinct speakers is dropped, and its arguments may go to the others.
func (c *sideSet) points(titles []*candidate) []Point {
	type assignment struct {
		title      *candidate
		similarity float32
	}
	assigned := map[int]assignment{}
	for _, title := range titles {
		for _, m := range title.matches {
			if m.similarity > assigned[m.argument].similarity {
				assigned[m.argument] = assignment{title, m.similarity}
			}
		}
	}
	points := make([]Point, len(titles))
	for i, title := range titles {
		elsewhere := func(m match) bool { return assigned[m.argument].title != title }
		points[i] = c.point(title.text, slices.DeleteFunc(slices.Clone(title.matches), elsewhere))
	}
	for i, p := range slices.Backward(points) {
		if p.DistinctSpeakers < c.minSpeakers() {
			return c.points(slices.Delete(titles, i, i+1))
		}
	}
	slices.SortStableFunc(points, func(a, b Point) int { return cmp.Compare(b.DistinctSpeakers, a.DistinctSpeakers) })
	return points
}

func (c *sideSet) point(title string, members []match) Point {
	p := Point{Text: title}
	said := map[string]int{}
	var kept []match
	for _, m := range members {
		a := c.arguments[m.argument]
		if said[a.Speaker]++; said[a.Speaker] <= perSpeaker || c.Personal {
			p.Members, kept = append(p.Members, a.ID), append(kept, m)
		}
	}
	p.Speakers, p.DistinctSpeakers = len(said), len(c.distinct(kept))
	return p
}
