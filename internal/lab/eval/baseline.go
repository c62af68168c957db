package eval

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/lab/train"
	"ethos/internal/model"
	"ethos/internal/search"
)

// Graph scores the graph method with a store's stances. It reads no text, so it
// needs no model.
func (t Test) Graph(ctx context.Context, e *search.Engine) (Showing, error) {
	examples, err := train.Load(t.Dir, model.Statement)
	if err != nil {
		return Showing{}, err
	}
	examples = slices.DeleteFunc(examples, func(x train.Example) bool { return x.Split != t.Split })
	speakers, err := Speakers(ctx, e, examples)
	if err != nil {
		return Showing{}, err
	}
	gold := make([]corpus.Label, len(examples))
	for i, x := range examples {
		gold[i] = x.Label
	}
	return Show(graph.Graph, gold, make([]corpus.Scores, len(gold)), speakers, corpus.Policy{}), nil
}
