package experiment

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/model/sameside"
)

// Pairing says how pairs are drawn from single arguments, and how else they are
// decided than by the model alone.
type Pairing struct {
	// Learn and Test are the most pairs of each topic.
	Learn int `yaml:"learn" json:"learn,omitempty"`
	Test  int `yaml:"test" json:"test,omitempty"`
	// Paths are the lengths of path to decide by.
	Paths []int `yaml:"paths" json:"paths,omitempty"`
	// Known is the share of the test's pairs whose answers the graph is told. No
	// variant is scored on them, so all are scored on the same pairs.
	Known float64 `yaml:"known" json:"known,omitempty"`
	// Overrule adds the variants in which a path beats the pair's own edge.
	Overrule bool `yaml:"overrule" json:"overrule,omitempty"`
}

func (p Pairing) check() error {
	switch {
	case (p.Learn != 0 || p.Test != 0) && min(p.Learn, p.Test) < 4:
		return errors.New("drawing pairs needs both learn and test, each at least 4")
	case slices.ContainsFunc(p.Paths, func(k int) bool { return k < 2 }):
		return errors.New("paths have a length of 2 or more")
	case !(p.Known >= 0 && p.Known < 1):
		return errors.New("known is a share of the test's pairs, from 0 to below 1")
	}
	return nil
}

// walk is one way to decide pairs through their graph.
type walk struct {
	sameside.Paths
	known bool
}

func (p Pairing) walks() (walks []walk) {
	for _, w := range []walk{{}, {known: true}, {Paths: sameside.Paths{Overrule: true}}, {sameside.Paths{Overrule: true}, true}} {
		if w.known && p.Known == 0 || w.Overrule && !p.Overrule {
			continue
		}
		for _, w.Length = range p.Paths {
			walks = append(walks, w)
		}
	}
	return walks
}

func (w walk) name() string {
	name := fmt.Sprintf("k=%d", w.Length)
	if w.Overrule {
		name += ", overruling"
	}
	if w.known {
		name += ", known pairs"
	}
	return name
}

// decide answers the pairs through their graph, of which the first are known.
func (w walk) decide(samples []model.Sample, answers []corpus.Prediction, known int) []corpus.Prediction {
	const doubt = 1e-4 // no model is as sure as a known pair
	pairs, scores := make([]sameside.Pair, len(samples)), make([]float64, len(samples))
	for i, s := range samples {
		pairs[i], scores[i] = sameside.Pair{Topic: s.Topic, A: s.Text, B: s.Other}, min(max(answers[i].Of(model.Same), doubt), 1-doubt)
		if w.known && i < known {
			pairs[i].Known = s.Label
		}
	}
	return pairAnswers(sameside.Through(pairs, scores, w.Paths))
}

func pairAnswers(same []float64) []corpus.Prediction {
	answers := make([]corpus.Prediction, len(same))
	for i, p := range same {
		answers[i].Scores = corpus.Scores{Pro: p, Con: 1 - p}
	}
	return answers
}

// densePairs come from few arguments, so that a test has paths.
func densePairs(items []dataset.Item, n int) []dataset.Item {
	items = slices.Clone(items)
	for i := range items {
		items[i].Split = ""
	}
	return inFixedOrder(dataset.Pairs(dataset.Set{Items: items}, n, 1).Items)
}

// variedPairs come from as many arguments as there are pairs, so that a model
// cannot learn the arguments by heart. Each two a side make a split of their own.
func variedPairs(items []dataset.Item, n int) []dataset.Item {
	const pool = 4
	var pooled []dataset.Item
	seen := map[[2]string]int{}
	for _, x := range items {
		side := [2]string{topicOf(x), string(x.Label)}
		if seen[side] < n/pool*2 {
			x.Split = strconv.Itoa(seen[side] / 2)
			pooled = append(pooled, x)
		}
		seen[side]++
	}
	return inFixedOrder(dataset.Pairs(dataset.Set{Items: pooled}, pool, 1).Items)
}

// linkedPairs are as varied, but leave a model that reads texts apart only one
// guess for each topic: which of its two sides is pro.
func linkedPairs(items []dataset.Item, n int) []dataset.Item {
	return inFixedOrder(dataset.Chain(items, n))
}
