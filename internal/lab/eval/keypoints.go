package eval

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/metrics"
	"ethos/internal/lab/dataset"
	"ethos/internal/search/keypoint"
	"ethos/internal/text/topic"
)

// Matching is one measure's result on a split of IBM's KPA 2021.
type Matching struct {
	Measure string `json:"measure"`
	Split   string `json:"split"`
	// Strict and Relaxed are the shared task's mean average precision. A pair that
	// the annotators left undecided is wrong in the first and right in the second.
	Strict  float64 `json:"strict"`
	Relaxed float64 `json:"relaxed"`
	// The unscaled forms are those of the task's earlier script, which does not
	// count how many of the kept pairs are right.
	StrictUnscaled  float64 `json:"strict_unscaled"`
	RelaxedUnscaled float64 `json:"relaxed_unscaled"`
	// Thresholds judge the similarity of arguments to each other, which clustering uses.
	Thresholds []Threshold `json:"thresholds"`
}

// Threshold scores the pairs of a side's arguments that have at least this similarity.
// Only arguments with a key point count, and a pair is right if they share one.
type Threshold struct {
	Similarity float32 `json:"likeness"`
	Precision  float64 `json:"precision"`
	Recall     float64 `json:"recall"`
	// Used marks the threshold that clustering runs at.
	Used bool `json:"used"`

	alike, right int
}

// matcher gathers the scores of one measure.
type matcher struct {
	Matching
	decided map[[2]string]bool
	// sides counts the topics' sides, and sharing the pairs with a key point in common.
	sides, sharing int
}

// MatchKeyPoints matches each argument of a split to a key point of its topic and side.
func MatchKeyPoints(ctx context.Context, set dataset.KeyPoints, split string, measure keypoint.Measure) (Matching, error) {
	m := matcher{Matching: Matching{Measure: measure.Name(), Split: split}, decided: map[[2]string]bool{}}
	for _, pair := range set.Matches {
		m.decided[[2]string{pair.Argument, pair.KeyPoint}] = pair.Matches
	}
	for percent := 15; percent <= 50; percent += 5 {
		similarity := float32(percent) / 100
		m.Thresholds = append(m.Thresholds, Threshold{Similarity: similarity, Used: similarity == measure.Threshold()})
	}
	var topics []*topic.Topic
	for _, a := range set.Arguments {
		if a.Split == split && !slices.Contains(topics, a.Topic) {
			topics = append(topics, a.Topic)
		}
	}
	if len(topics) == 0 {
		err := fmt.Errorf("no argument is in the split %q; use train, dev or test", split)
		return Matching{}, corpus.WithField(err, "split")
	}
	for _, t := range topics {
		elsewhere := func(it dataset.Item) bool { return it.Split != split || it.Topic != t }
		arguments := slices.DeleteFunc(slices.Clone(set.Arguments), elsewhere)
		items := slices.Concat(arguments, slices.DeleteFunc(slices.Clone(set.KeyPoints), elsewhere))
		texts := make([]string, len(items))
		own, points := map[corpus.Label][]int{}, map[corpus.Label][]int{}
		for i, it := range items {
			if texts[i] = it.Text; i < len(arguments) {
				own[it.Label] = append(own[it.Label], i)
			} else {
				points[it.Label] = append(points[it.Label], i)
			}
		}
		space, err := measure.Place(ctx, t, texts)
		if err != nil {
			return Matching{}, err
		}
		for _, side := range []corpus.Label{corpus.Pro, corpus.Con} {
			if len(own[side]) > 0 {
				m.match(space, items, own[side], points[side])
				m.pair(space, items, own[side], points[side])
			}
		}
	}
	for _, sum := range []*float64{&m.Strict, &m.Relaxed, &m.StrictUnscaled, &m.RelaxedUnscaled} {
		*sum /= float64(max(1, m.sides))
	}
	for i, t := range m.Thresholds {
		m.Thresholds[i].Precision = metrics.Share(t.right, t.alike)
		m.Thresholds[i].Recall = metrics.Share(t.right, m.sharing)
	}
	return m.Matching, nil
}

// guess is an argument's best key point.
type guess struct {
	score float32
	right bool
}

func (m *matcher) match(space *keypoint.Space, items []dataset.Item, arguments, points []int) {
	m.sides++
	if len(points) == 0 {
		return
	}
	var strict, relaxed []guess
	for _, a := range arguments {
		best, score := space.Match(a, points)
		right, decided := m.decided[[2]string{items[a].ID, items[points[best]].ID}]
		strict, relaxed = append(strict, guess{score, right}), append(relaxed, guess{score, right || !decided})
	}
	scaled, unscaled := averagePrecision(strict)
	m.Strict, m.StrictUnscaled = m.Strict+scaled, m.StrictUnscaled+unscaled
	scaled, unscaled = averagePrecision(relaxed)
	m.Relaxed, m.RelaxedUnscaled = m.Relaxed+scaled, m.RelaxedUnscaled+unscaled
}

// averagePrecision scores the surer half of the guesses. The precisions at the
// right ones are summed, and divided by the size of that half, or by the number
// of right ones. Equal scores share a precision, as in scikit-learn.
func averagePrecision(guesses []guess) (scaled, unscaled float64) {
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	kept := guesses[:len(guesses)/2]
	sum, right, counted := 0.0, 0, 0
	for i, g := range kept {
		if g.right {
			right++
		}
		if i+1 == len(kept) || kept[i+1].score != g.score {
			sum += float64(right-counted) * float64(right) / float64(i+1)
			counted = right
		}
	}
	return sum / float64(max(1, len(kept))), sum / float64(max(1, right))
}

func (m *matcher) pair(space *keypoint.Space, items []dataset.Item, arguments, points []int) {
	var earlier []int
	has := map[int][]int{}
	for _, a := range arguments {
		for _, p := range points {
			if m.decided[[2]string{items[a].ID, items[p].ID}] {
				has[a] = append(has[a], p)
			}
		}
		if has[a] == nil {
			continue
		}
		for _, b := range earlier {
			right := 0
			if slices.ContainsFunc(has[a], func(p int) bool { return slices.Contains(has[b], p) }) {
				right = 1
			}
			m.sharing += right
			similarity := space.Similarity(a, b)
			for i := range m.Thresholds {
				if t := &m.Thresholds[i]; similarity >= t.Similarity {
					t.alike, t.right = t.alike+1, t.right+right
				}
			}
		}
		earlier = append(earlier, a)
	}
}
