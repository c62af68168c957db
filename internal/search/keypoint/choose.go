package keypoint

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// mostPoints is the most on a side.
	mostPoints = 5
	// The classifier is the dear part, so it reads the best candidates only, a few at a time.
	mostJudged, judgedAtOnce = 96, 8
	// leastSide is how sure it must be that a name, read alone, takes its side.
	// One that has no term of the topic may be about something else, and needs more.
	leastSide, leastSideUnnamed = 0.65, 0.75
	// leastReasoned is how sure it must be of a reason in a name that has no word for one.
	leastReasoned = 0.7
	// uncued is what such a name is worth beside one that has.
	uncued = 0.6
	// leastQuality keeps poor names from filling the list.
	leastQuality = 0.5
	// leastFresh is the share of a new point's voices that no earlier one may have.
	leastFresh = 0.7
	// apart is the share of the threshold that the likeness of two names stays under.
	apart = 0.65
)

// candidate is a sentence that could name a point.
type candidate struct {
	*sentence
	matches, voices []match
	// quality is from 0 to 1, and can only fall when the candidate is judged.
	quality      float64
	cued, judged bool
	// worth is what it would add to the points chosen so far.
	worth float64
}

// choose picks the names, each time the one that speaks for the most voices that
// have no point yet.
func (c *camp) choose(ctx context.Context) ([]*candidate, error) {
	left := c.candidates()
	var names []*candidate
	taken := map[int]bool{}
	for judged := 0; len(names) < mostPoints; {
		left = slices.DeleteFunc(left, func(x *candidate) bool {
			x.worth = c.worth(x, names, taken)
			return x.worth == 0 || !x.judged && judged >= mostJudged
		})
		if len(left) == 0 {
			break
		}
		slices.SortFunc(left, func(a, b *candidate) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.place, b.place)) })
		if best := left[0]; best.judged {
			names = append(names, best)
			for _, m := range best.matches {
				taken[m.argument] = true
			}
			continue
		}
		asked := slices.DeleteFunc(slices.Clone(left), func(x *candidate) bool { return x.judged })
		if err := c.judge(ctx, asked[:min(len(asked), judgedAtOnce)]); err != nil {
			return nil, err
		}
		judged += judgedAtOnce
	}
	return names, ctx.Err()
}

func (c *camp) candidates() []*candidate {
	var all []*candidate
	proper := c.properNouns()
	seen := map[string]bool{}
	for i := range c.sentences {
		s := &c.sentences[i]
		if c.arguments[s.argument].Doubtful || seen[s.text] || !standsAlone(s.text) {
			continue
		}
		seen[s.text] = true
		x := &candidate{sentence: s, cued: cued(c.Topic, s.text), quality: clarity(c.Topic, s.text, proper)}
		if !x.cued {
			x.quality *= uncued
		}
		if x.quality >= leastQuality {
			x.matches = c.matches(s)
			x.voices = c.voices(x.matches)
			all = append(all, x)
		}
	}
	return all
}

// worth is 0 for a candidate that would repeat an earlier point, or be too small.
func (c *camp) worth(x *candidate, names []*candidate, taken map[int]bool) float64 {
	near := func(name *candidate) bool {
		return c.space.Likeness(x.place, name.place) >= apart*c.Measure.Threshold()
	}
	if slices.ContainsFunc(names, near) || slices.ContainsFunc(names, func(name *candidate) bool { return name.argument == x.argument }) {
		return 0
	}
	fresh := 0
	for _, m := range x.voices {
		if !taken[m.argument] {
			fresh++
		}
	}
	if fresh < c.leastVoices() || float64(fresh) < leastFresh*float64(len(x.voices)) {
		return 0
	}
	// The root keeps a sentence that touches on everything from beating a clear one.
	return math.Sqrt(float64(fresh)) * x.quality
}

func (c *camp) judge(ctx context.Context, some []*candidate) error {
	texts := make([]string, len(some))
	for i, x := range some {
		// A reader sees the name under its topic. The classifier must too, or it
		// takes "Every life is precious" for an aside.
		if texts[i] = x.text; len(c.Topic.Find(x.text)) == 0 {
			texts[i] = c.Topic.Name + ": " + x.text
		}
	}
	predictions, err := c.Judge(ctx, texts)
	if err != nil {
		return err
	}
	for i, x := range some {
		p, least := predictions[i], leastSide
		if texts[i] != x.text {
			least = leastSideUnnamed
		}
		if x.judged = true; p.Of(c.side) < least || !x.cued && p.Reasoned < leastReasoned {
			x.quality = 0
		}
		x.quality *= (3 + p.Reasoned) / 4
	}
	return nil
}
