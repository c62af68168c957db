package finetune

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/transformer"
)

// splitPairs turns both sets of pairs into single texts with a side each.
func (l *Learner) splitPairs(ctx context.Context, learn, check []model.Sample) (_, _ []model.Sample, err error) {
	if l.model == nil {
		if err := l.start(ctx); err != nil {
			return nil, nil, err
		}
		l.model.Network.Prepare(l.Precision)
		isEntailment := func(label string) bool { return strings.EqualFold(label, transformer.Outputs[0]) }
		if !slices.ContainsFunc(slices.Collect(maps.Values(l.model.Network.Labels)), isEntailment) {
			slog.Warn("the base has no entailment head, so it guesses which half of each group of linked pairs " +
				"is pro, and learns little from small groups; use the default base, or leave apart out")
		}
	}
	if learn, err = l.sided(ctx, learn); err != nil {
		return nil, nil, err
	}
	check, err = l.sided(ctx, check)
	return learn, check, err
}

// sided two-colours each connected component of the pairs' graph. The network as it stands says which colour is pro.
func (l *Learner) sided(ctx context.Context, pairs []model.Sample) ([]model.Sample, error) {
	inputs, ends := transformer.DistinctTexts(model.InputsOf(pairs))
	guesses, err := l.model.PredictTexts(ctx, l.task, inputs)
	if err != nil {
		return nil, err
	}
	incident := make([][]int, len(inputs))
	for i, end := range ends {
		incident[end[0]] = append(incident[end[0]], i)
		incident[end[1]] = append(incident[end[1]], i)
	}
	texts := make([]model.Sample, len(inputs))
	for root := range texts {
		if texts[root].Label != "" {
			continue
		}
		texts[root].Label = corpus.Pro
		component, agreement := []int{root}, 0.0
		for next := 0; next < len(component); next++ {
			at := component[next]
			texts[at].Input = inputs[at]
			agreement += texts[at].Label.Sign() * (guesses[at].Pro - guesses[at].Con)
			for _, i := range incident[at] {
				if other := ends[i][0] + ends[i][1] - at; texts[other].Label == "" {
					texts[other].Label = corpus.SideOf(texts[at].Label.Sign() * pairs[i].Label.Sign())
					component = append(component, other)
				}
			}
		}
		for i := 0; agreement < 0 && i < len(component); i++ {
			texts[component[i]].Label = texts[component[i]].Label.Opposite()
		}
	}
	return texts, nil
}
