package measure

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/lab/eval"
	"ethos/internal/model"
	"ethos/internal/model/sameside"
	"ethos/internal/text/topic"
)

// Settling is what would be shown of some labelled statements.
type Settling struct {
	Way string `json:"way"`
	// Shown, Right, Opposite, Found and FoundAt90 are as in eval.Quality.
	Shown     int     `json:"shown"`
	Right     float64 `json:"right"`
	Opposite  float64 `json:"opposite"`
	Found     float64 `json:"found"`
	FoundAt90 float64 `json:"found_at_90"`
	// Unsure counts the unsure texts that do take a side, and UnsureRight those
	// of them that lean to it.
	Unsure      int `json:"unsure"`
	UnsureRight int `json:"unsure_right"`
}

// Settlings scores the reported split as the judge's classifier labels it, then
// settled, and then as if settling never missed a side. That last is its ceiling.
func Settlings(ctx context.Context, judge sameside.Judge, set dataset.Set) ([]Settling, error) {
	var topics []*topic.Topic
	items, split := map[*topic.Topic][]dataset.Item{}, reported(set)
	for _, it := range set.Items {
		if it.Split == split {
			if items[it.Topic] = append(items[it.Topic], it); len(items[it.Topic]) == 1 {
				topics = append(topics, it.Topic)
			}
		}
	}
	show := judge.Sides.Policy().Show
	var gold []corpus.Label
	var alone, settled, overruled []corpus.Scores
	for _, t := range topics {
		var texts []string
		var inputs []model.Input
		for _, it := range items[t] {
			gold, texts, inputs = append(gold, it.Label), append(texts, it.Text), append(inputs, model.Input{Topic: t, Text: it.Text})
		}
		predictions, err := judge.Sides.Classify(ctx, model.Statement, inputs)
		if err != nil {
			return nil, err
		}
		scores := make([]corpus.Scores, len(texts))
		for i, p := range predictions {
			scores[i] = p.Scores
		}
		links, err := judge.Link(ctx, t, texts, scores, show)
		if err != nil {
			return nil, err
		}
		alone = append(alone, scores...)
		settled = append(settled, links.Settle(sameside.Paths{Length: 2})...)
		overruled = append(overruled, links.Settle(sameside.Paths{Length: 2, Overrule: true})...)
	}
	ceiling := slices.Clone(alone)
	var unsure []int
	for i, s := range alone {
		if sign := gold[i].Sign(); sign != 0 && sameside.Unsure(s, show) {
			unsure = append(unsure, i)
			ceiling[i].Pro, ceiling[i].Con = (s.Pro+s.Con)*(1+sign)/2, (s.Pro+s.Con)*(1-sign)/2
		}
	}
	row := func(way string, scores []corpus.Scores) Settling {
		q := eval.Measure(gold, scores, show)
		s := Settling{way, q.Shown, q.Right, q.Opposite, q.Found, q.FoundAt90, len(unsure), 0}
		for _, i := range unsure {
			if corpus.SideOf(scores[i].Pro-scores[i].Con) == gold[i] {
				s.UnsureRight++
			}
		}
		return s
	}
	return []Settling{row("text alone", alone), row("settled", settled), row("settled, overruling", overruled), row("ceiling", ceiling)}, nil
}
