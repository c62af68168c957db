package train

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"

	"ethos/internal/lab/finetune"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
)

// fitLearner fine-tunes an encoder for a task, and writes it to a folder.
func (o EncoderOptions) fitLearner(ctx context.Context, task model.Task, epochs [][]model.Sample,
	check []model.Sample,
) error {
	options := transformer.Options{
		Base: o.Base, Rank: &o.Rank, Epochs: o.Epochs, Rate: o.Rate, BatchSize: o.BatchSize, Seed: o.Seed,
		Precision: o.Precision, Frozen: o.Frozen, Apart: task == model.Pair,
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
		options.Base, options.Rank, options.Frozen = manifest.Pinned(), &manifest.Tuning.Rank, manifest.Tuning.Frozen
		if manifest.Layout.Context == transformer.Verbatim {
			options.Context = transformer.Verbatim
		}
		start = weights
	}
	learner, err := finetune.New(task, options)
	learner.Checkpoint = filepath.Join(o.Out, registry.CheckpointFile)
	if err == nil && start != nil {
		err = learner.StartFrom(ctx, start)
	}
	if err != nil {
		return err
	}
	if len(epochs) > 0 {
		slog.Info(fmt.Sprintf("learning from %d texts an epoch and checking on %d", len(epochs[0]), len(check)))
	}
	if err := learner.FitEpochs(ctx, epochs, check); err != nil {
		return err
	}
	spec := registry.Spec{Task: task, Family: transformer.Family, Options: learner.Options}
	if err := registry.SaveLearner(o.Out, spec, learner); err != nil {
		return err
	}
	return registry.RemoveCheckpoint(o.Out)
}
