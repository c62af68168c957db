package keypoint

import (
	"cmp"
	"slices"

	"ethos/internal/corpus"
)

const (
	// perSpeaker is the most arguments of one speaker in a point.
	perSpeaker = 3
	// argumentsPerVoice raises the voices that a point needs with the size of its
	// side, since chance likenesses grow with it too.
	argumentsPerVoice = 200
)

// camp is one side being analysed.
type camp struct {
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
	// argument is an index in the camp, and place one in the space.
	argument, place int
}

// match is the sentence of an argument that is most like a name.
type match struct {
	*sentence
	likeness float32
}

// leastVoices is what makes a point.
func (c *camp) leastVoices() int { return 2 + len(c.arguments)/argumentsPerVoice }

// matches lists the arguments that give a sentence's reason: its own, then the likest.
func (c *camp) matches(name *sentence) []match {
	var found []match
	for i := range c.sentences {
		s := &c.sentences[i]
		if likeness := c.space.Likeness(name.place, s.place); likeness >= c.Measure.Threshold() && s.argument != name.argument {
			found = append(found, match{s, likeness})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.likeness, a.likeness) })
	seen := map[int]bool{}
	found = slices.DeleteFunc(found, func(m match) bool {
		again := seen[m.argument]
		seen[m.argument] = true
		return again
	})
	const own = 2 // above any cosine
	return slices.Insert(found, 0, match{name, own})
}

// voices keeps the matches that bring both a new speaker and a new wording.
func (c *camp) voices(matches []match) []match {
	var kept []match
	heard := map[string]bool{}
	for _, m := range matches {
		speaker := c.arguments[m.argument].Speaker
		if heard[speaker] && !c.Personal || slices.ContainsFunc(kept, func(k match) bool { return sameWording(k.stems, m.stems) }) {
			continue
		}
		heard[speaker], kept = true, append(kept, m)
	}
	return kept
}

// points gives each argument to the name that it is most like. A name that is
// left with too few voices is dropped, and its arguments may go to the others.
func (c *camp) points(names []*candidate) []Point {
	type home struct {
		name     *candidate
		likeness float32
	}
	homes := map[int]home{}
	for _, name := range names {
		for _, m := range name.matches {
			if m.likeness > homes[m.argument].likeness {
				homes[m.argument] = home{name, m.likeness}
			}
		}
	}
	points := make([]Point, len(names))
	for i, name := range names {
		points[i] = c.point(name.text, slices.DeleteFunc(slices.Clone(name.matches), func(m match) bool { return homes[m.argument].name != name }))
	}
	for i, p := range slices.Backward(points) {
		if p.Voices < c.leastVoices() {
			return c.points(slices.Delete(names, i, i+1))
		}
	}
	slices.SortStableFunc(points, func(a, b Point) int { return cmp.Compare(b.Voices, a.Voices) })
	return points
}

func (c *camp) point(name string, members []match) Point {
	p := Point{Text: name}
	said := map[string]int{}
	var kept []match
	for _, m := range members {
		a := c.arguments[m.argument]
		if said[a.Speaker]++; said[a.Speaker] <= perSpeaker || c.Personal {
			p.Members, kept = append(p.Members, a.ID), append(kept, m)
		}
	}
	p.Speakers, p.Voices = len(said), len(c.voices(kept))
	return p
}
