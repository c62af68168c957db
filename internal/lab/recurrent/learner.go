// Package recurrent holds the small networks over fixed word vectors that both
// papers compare the encoder with: recurrent ones, and a convolutional one.
package recurrent

import (
	"context"
	"errors"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/transe"
	"ethos/internal/lab/vectors"
	"ethos/internal/model"
)

// Learner is a model.Learner.
type Learner struct {
	task    model.Task
	options Options

	vectors *vectors.Source
	graph   *transe.Embeddings // for bilstm-kg
	// labels are what the network's outputs stand for.
	labels  []corpus.Label
	probe   probe
	network *network
}

var errUntrained = errors.New("the network is not trained; train or load it first")

// New checks the options, and reads nothing yet.
func New(task model.Task, o Options) (*Learner, error) {
	o = o.withDefaults()
	if err := o.check(task); err != nil {
		return nil, err
	}
	return &Learner{task: task, options: o}, nil
}

// Fit trains a new network.
func (l *Learner) Fit(ctx context.Context, learn, check []model.Sample) (err error) {
	l.network = nil
	if l.labels, err = l.trainedLabels(learn); err != nil {
		return err
	}
	if l.labels == nil {
		return errors.New("there are no samples to learn from")
	}
	if l.vectors, err = vectors.Open(ctx, l.options.Vectors); err != nil {
		return err
	}
	if l.options.Network == BiLSTMKG {
		if l.graph, err = transe.Open(ctx, l.options.Graph, transe.Options{Size: l.options.GraphSize, Epochs: l.options.GraphEpochs}); err != nil {
			return err
		}
	}
	set, vocabulary, err := l.read(ctx, model.InputsOf(slices.Concat(learn, check)))
	if err != nil {
		return err
	}
	l.probe = newProbe(vocabulary, set.words)
	n := newNetwork(l.task, l.options, l.shape(set.words.Cols))
	learnt, checked := l.labelled(set.examples[:len(learn)], learn), l.labelled(set.examples[len(learn):], check)
	if err := n.train(ctx, set.with(learnt), set.with(checked)); err != nil {
		return err
	}
	l.network = n
	return nil
}

// Predict answers each sample, in order.
func (l *Learner) Predict(ctx context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if l.network == nil {
		return nil, errUntrained
	}
	set, _, err := l.read(ctx, inputs)
	if err != nil {
		return nil, err
	}
	answers := make([]corpus.Prediction, len(inputs))
	err = set.inParts(ctx, func(t *tape, part exampleSet, first int) {
		for i, rows := range l.network.probabilities(t, part) {
			scores := make([]corpus.Scores, rows.Rows)
			for j := range scores {
				scores[j] = l.scores(rows.Row(j))
			}
			if l.task == model.Spans {
				answers[first+i] = model.FromWords(scores)
			} else {
				answers[first+i].Scores = scores[0]
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return answers, nil
}

func (l *Learner) scores(outputs []float32) corpus.Scores {
	var all [3]float64
	for i, label := range l.labels {
		all[label.Index()] = float64(outputs[i])
	}
	return corpus.Shares(all) // they sum to 1 already, but for the rounding of float32
}

func (l *Learner) shape(wordSize int) shape {
	s := shape{Word: wordSize, Labels: len(l.labels)}
	if l.graph != nil {
		s.Entity = l.graph.Size
	}
	return s
}
