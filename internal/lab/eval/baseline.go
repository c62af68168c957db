package eval

import (
	"context"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/search"
)

// Graph scores the graph method with a store's stances. It reads no text, so it
// needs no model.
func (t Test) Graph(ctx context.Context, e *search.Engine) (Showing, error) {
	samples, err := dataset.LabelledSplit(t.Dir, model.Statement, t.Topics, t.Split)
	if err != nil {
		return Showing{}, err
	}
	speakers, err := Speakers(ctx, e, samples)
	if err != nil {
		return Showing{}, err
	}
	gold := model.LabelsOf(samples)
	return Show(graph.Graph, gold, make([]corpus.Scores, len(gold)), speakers, corpus.Policy{}), nil
}
