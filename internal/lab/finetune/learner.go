// Package finetune trains a transformer on samples of any task.
package finetune

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/transformer"
	"ethos/internal/nn/encoder"
)

// Fit trains a model on each epoch's samples in turn, and keeps the weights that do best on check. plan has all the
// settings but the examples. A second call goes on from the first one's weights.
func Fit(ctx context.Context, m *transformer.Model, plan encoder.Plan, epochs [][]model.Sample, check []model.Sample,
) error {
	check = slices.Clone(check)
	for i := range check {
		check[i].Reasoned = nil // the side alone decides which weights are best
	}
	plan.Check = examples(m, check, 0)
	for i, samples := range epochs {
		plan.Epochs = append(plan.Epochs, examples(m, samples, i))
	}
	if len(epochs) > 0 {
		ruleOutAbsentLabels(m, slices.Concat(epochs...))
	}
	return m.Network.Fit(ctx, plan)
}

// Learner is a transformer as a model.Learner.
type Learner struct {
	transformer.Options
	// Checkpoint is a file from which an interrupted Fit goes on.
	Checkpoint string

	task model.Task
	// from is a digest of the weights that StartFrom was given.
	from string
	// model is nil until Fit or Load.
	model *transformer.Model
}

var errUntrained = errors.New("the encoder has not been trained")

// New makes an untrained learner.
func New(task model.Task, o transformer.Options) (*Learner, error) {
	o, err := o.Complete(task)
	return &Learner{Options: o, task: task}, err
}

// start loads the base, unless there is a model already.
func (l *Learner) start(ctx context.Context) (err error) {
	if l.model == nil {
		l.model, err = transformer.Load(ctx, l.Manifest(l.task), nil, l.Seed)
	}
	return err
}

// StartFrom makes Fit begin with the adapters of a model of another task.
func (l *Learner) StartFrom(ctx context.Context, weights []byte) error {
	if err := l.start(ctx); err != nil {
		return err
	}
	l.from = " " + corpus.Digest(weights)
	return l.model.Network.RestoreBody(weights)
}

// Fit trains on the same samples in every epoch.
func (l *Learner) Fit(ctx context.Context, learn, check []model.Sample) (err error) {
	if l.Apart {
		if learn, check, err = l.splitPairs(ctx, learn, check); err != nil {
			return err
		}
	}
	return l.FitEpochs(ctx, slices.Repeat([][]model.Sample{learn}, l.Epochs), check)
}

// FitEpochs trains on samples that differ from epoch to epoch. With Apart they are single texts.
func (l *Learner) FitEpochs(ctx context.Context, epochs [][]model.Sample, check []model.Sample) error {
	if len(epochs) == 0 || len(epochs[0]) == 0 {
		return errors.New("there are no texts to learn from")
	}
	if err := l.start(ctx); err != nil {
		return err
	}
	plan := encoder.Plan{
		CheckEvery: max(1, len(epochs[0])/l.BatchSize/2), Patience: 4, BatchSize: l.BatchSize,
		Rate: l.Rate, Precision: l.Precision, Seed: l.Seed, Checkpoint: l.Checkpoint, Start: l.Base + l.from,
	}
	if err := Fit(ctx, l.model, plan, epochs, check); err != nil || !l.FitBias {
		return err
	}
	return l.fitBias(ctx, check)
}

// Predict returns a prediction for each input, in order.
func (l *Learner) Predict(ctx context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if l.model == nil {
		return nil, errUntrained
	}
	return l.model.Predict(ctx, l.task, inputs)
}

// Save writes what training changed.
func (l *Learner) Save(dir string) error {
	if l.model == nil {
		return errUntrained
	}
	return l.model.Network.Save(filepath.Join(dir, transformer.WeightsFile))
}

// Load reads what Save wrote, to predict with.
func (l *Learner) Load(ctx context.Context, folder fs.FS) (err error) {
	l.model, err = transformer.OpenLearner(ctx, folder, l.Manifest(l.task))
	return err
}
