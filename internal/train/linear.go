package train

import (
	"context"
	"fmt"
	"io"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/topic"
)

// Linear fits the linear model to the train split of the labelled texts in a
// folder, and tells log what it read and how the model did on held-out texts.
// The same texts and catalogue give the same model, byte for byte.
func Linear(ctx context.Context, dir string, topics *topic.Catalogue, log io.Writer) (*linear.Model, error) {
	tasks := []model.Task{model.Statement, model.Evidence}
	examples := map[model.Task][]linear.Example{}
	for _, task := range tasks {
		all, err := Load(dir, task)
		if err != nil {
			return nil, err
		}
		rows := len(all)
		training := slices.DeleteFunc(all, func(e Example) bool { return e.Split != "train" })
		if len(training) == 0 {
			return nil, fmt.Errorf(`%s has no %s rows with "split": "train"`, dir, task)
		}
		for i, in := range Inputs(training, topics) {
			e := training[i]
			examples[task] = append(examples[task], linear.Example{Input: in, Label: e.Label, Reasoned: e.Reasoned, Fold: Fold(e.Person, linear.Folds)})
		}
		_, _ = fmt.Fprintf(log, "%s: training on %d of %d texts\n", task, len(training), rows)
	}
	m, heldOut, err := linear.Fit(ctx, examples, topics)
	if err != nil {
		return nil, err
	}
	show := m.Policy().Show
	_, _ = fmt.Fprintf(log, "a side is shown from a probability of %.3f\n", show)
	for _, task := range tasks {
		_, _ = fmt.Fprintf(log, "%s, people held out: %s\n", task, summary(examples[task], heldOut[task].People, show))
		_, _ = fmt.Fprintf(log, "%s, topics held out: %s\n", task, summary(examples[task], heldOut[task].Topics, show))
	}
	return m, nil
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
