package train

import (
	"context"
	"fmt"
	"path/filepath"

	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/tunable"
)

// fitLearner fine-tunes an encoder for a task, and writes it to a folder.
func (o EncoderOptions) fitLearner(ctx context.Context, task model.Task, epochs [][]model.Sample, check []model.Sample) error {
	options := tunable.Options{
		Base: o.Base, Rank: &o.Rank, Epochs: o.Epochs, Rate: o.Rate, BatchSize: o.BatchSize, Seed: o.Seed, Precision: o.Precision,
		Apart: task == model.Pair, Checkpoint: filepath.Join(o.Out, registry.CheckpointFile),
	}
	if task == model.Spans {
		// An epoch has twice as many sentences of none as of either side. This evens the three out.
		options.NoneBias = -0.7
	}
	var start []byte
	if o.From != "" {
		manifest, weights, err := readFrom(o.From)
		if err != nil {
			return err
		}
		options.Base, options.Rank, start = manifest.Pinned(), &manifest.Tuning.Rank, weights
	}
	learner, err := tunable.New(task, options, o.Log)
	if err == nil && start != nil {
		err = learner.StartFrom(ctx, start)
	}
	if err != nil {
		return err
	}
	if len(epochs) > 0 {
		_, _ = fmt.Fprintf(o.Log, "learning from %d texts an epoch and checking on %d\n", len(epochs[0]), len(check))
	}
	if err := learner.FitEpochs(ctx, epochs, check); err != nil {
		return err
	}
	if err := registry.SaveLearner(o.Out, registry.Spec{Task: task, Family: "tunable", Options: learner.Options}, learner); err != nil {
		return err
	}
	return registry.RemoveCheckpoint(o.Out)
}
