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
	// The classifier is slow, so it reads only the best candidates, a few at a time.
	mostJudged, judgedAtOnce = 96, 8
	// leastSide is the least probability that a title, read alone, takes its side.
	// One that has no term of the topic may be about something else, and needs more.
	leastSide, leastSideUnnamed = 0.65, 0.75
	// leastReasoned is the least probability of giving a reason, for a title that has no cue word for one.
	leastReasoned = 0.7
	// uncued multiplies the quality of such a title.
	uncued = 0.6
	// leastQuality keeps poor titles from filling the list.
	leastQuality = 0.5
	// leastFresh is the share of a new point's distinct speakers that no earlier point may have.
	leastFresh = 0.7
	// apart times the measure's threshold bounds the similarity of two titles.
	apart = 0.65
)

// candidate is a sentence that could be the title of a point.
type candidate struct {
	*sentence
	matches, distinct []match
	// quality is from 0 to 1, and can only fall when the candidate is judged.
	quality      float64
	cued, judged bool
	// gain is what it would add to the points chosen so far.
	gain float64
}

// choose picks the titles greedily: each covers the most distinct speakers that
// have no point yet.
func (c *sideSet) choose(ctx context.Context) ([]*candidate, error) {
	left := c.candidates()
	var titles []*candidate
	taken := map[int]bool{}
	for judged := 0; len(titles) < mostPoints; {
		left = slices.DeleteFunc(left, func(x *candidate) bool {
			x.gain = c.gain(x, titles, taken)
			return x.gain == 0 || !x.judged && judged >= mostJudged
		})
		if len(left) == 0 {
			break
		}
		slices.SortFunc(left, func(a, b *candidate) int {
			return cmp.Or(cmp.Compare(b.gain, a.gain), cmp.Compare(a.index, b.index))
		})
		if best := left[0]; best.judged {
			titles = append(titles, best)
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
	return titles, ctx.Err()
}

func (c *sideSet) candidates() []*candidate {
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
			x.distinct = c.distinct(x.matches)
			all = append(all, x)
		}
	}
	return all
}

// gain is 0 for a candidate that would repeat an earlier point, or be too small.
func (c *sideSet) gain(x *candidate, titles []*candidate, taken map[int]bool) float64 {
	repeats := func(title *candidate) bool {
		return title.argument == x.argument || c.space.Similarity(x.index, title.index) >= apart*c.Measure.Threshold()
	}
	if slices.ContainsFunc(titles, repeats) {
		return 0
	}
	fresh := 0
	for _, m := range x.distinct {
		if !taken[m.argument] {
			fresh++
		}
	}
	if fresh < c.minSpeakers() || float64(fresh) < leastFresh*float64(len(x.distinct)) {
		return 0
	}
	// The square root keeps a vague sentence with many matches from beating a clear one.
	return math.Sqrt(float64(fresh)) * x.quality
}

func (c *sideSet) judge(ctx context.Context, some []*candidate) error {
	texts := make([]string, len(some))
	for i, x := range some {
		// A reader sees the title under its topic. The classifier must too, or it
		// takes "Every life is precious" to be off topic.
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
