package train

import (
	"context"
	"fmt"
	"io"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/text/topic"
)

// Linear fits the linear model to the train split of the labelled texts in a
// folder, and tells log what it read and how the model did on held-out texts.
// The same texts and catalogue give the same model, byte for byte.
func Linear(ctx context.Context, dir string, topics *topic.Catalogue, log io.Writer) (*linear.Model, error) {
	m, examples, heldOut, err := fitLinear(ctx, dir, topics)
	if err != nil {
		return nil, err
	}
	for _, task := range tasks {
		_, _ = fmt.Fprintf(log, "%s: trained on %d texts\n", task, len(examples[task]))
	}
	show := m.Policy().Show
	_, _ = fmt.Fprintf(log, "a side is shown from a probability of %.3f\n", show)
	for _, task := range tasks {
		_, _ = fmt.Fprintf(log, "%s, people held out: %s\n", task, summary(examples[task], heldOut[task].People, show))
		_, _ = fmt.Fprintf(log, "%s, topics held out: %s\n", task, summary(examples[task], heldOut[task].Topics, show))
	}
	return m, nil
}

func fitLinear(ctx context.Context, dir string, topics *topic.Catalogue) (*linear.Model, map[model.Task][]linear.Example, map[model.Task]linear.HeldOut, error) {
	examples := map[model.Task][]linear.Example{}
	for _, task := range tasks {
		training, err := trainSplit(dir, task)
		if err != nil {
			return nil, nil, nil, err
		}
		for _, l := range lessons(task, training, topics) {
			examples[task] = append(examples[task], linear.Example{Input: l.input, Label: l.Label, Reasoned: l.Reasoned, Fold: Fold(l.Person, linear.Folds)})
		}
	}
	m, heldOut, err := linear.Fit(ctx, examples, topics)
	return m, examples, heldOut, err
}

// summary says what a threshold shows of some examples.
func summary(examples []linear.Example, scores []corpus.Scores, show float64) string {
	sided, shown, right := 0, 0, 0
	for i, e := range examples {
		if e.Label != corpus.None {
			sided++
		}
		if side := scores[i].Label(); side != corpus.None && scores[i].Of(side) >= show {
			shown++
			if side == e.Label {
				right++
			}
		}
	}
	return fmt.Sprintf("%d right of %d shown; %d take a side", right, shown, sided)
}
