package train

import (
	"context"
	"fmt"
	"log/slog"

	"ethos/internal/corpus"
	"ethos/internal/corpus/metrics"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/text/topic"
)

// Linear fits the linear model to the train split of the labelled texts in a
// folder, and logs what it read and how the model did on held-out texts.
// The same texts and catalogue give the same model, byte for byte.
func Linear(ctx context.Context, dir string, topics *topic.Catalogue) (*linear.Model, error) {
	m, examples, heldOut, err := fitLinear(ctx, dir, topics)
	if err != nil {
		return nil, err
	}
	for _, task := range tasks {
		slog.Info(fmt.Sprintf("%s: trained on %d texts", task, len(examples[task])))
	}
	show := m.Policy().Show
	slog.Info(fmt.Sprintf("a side is shown from a probability of %.3f", show))
	for _, task := range tasks {
		slog.Info(fmt.Sprintf("%s, people held out: %s", task, summary(examples[task], heldOut[task].People, show)))
		slog.Info(fmt.Sprintf("%s, topics held out: %s", task, summary(examples[task], heldOut[task].Topics, show)))
	}
	return m, nil
}

func fitLinear(ctx context.Context, dir string, topics *topic.Catalogue) (
	m *linear.Model, examples map[model.Task][]model.Sample, heldOut map[model.Task]linear.HeldOut, err error,
) {
	examples = map[model.Task][]model.Sample{}
	for _, task := range tasks {
		if examples[task], err = dataset.LabelledSplit(dir, task, topics, dataset.Train); err != nil {
			return nil, nil, nil, err
		}
	}
	m, heldOut, err = linear.Fit(ctx, examples, topics)
	return m, examples, heldOut, err
}

// summary says what a threshold shows of some samples.
func summary(samples []model.Sample, scores []corpus.Scores, show float64) string {
	q := metrics.Measure(model.LabelsOf(samples), scores, show)
	return fmt.Sprintf("%.0f right of %d shown; %d take a side",
		q.Right*float64(q.Shown), q.Shown, q.Pro.Rows+q.Con.Rows)
}
