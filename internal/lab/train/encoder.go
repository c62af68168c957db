package train

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/finetune"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/hub"
	"ethos/internal/nn/tensor"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// EncoderOptions are the choices of one fine-tuning run.
type EncoderOptions struct {
	// Data is the folder of labelled texts, and Out the one for the model.
	Data, Out string
	// Base is a checkpoint's folder or name, with an optional @revision. From is
	// instead a model to go on from; it settles the base and the rank.
	Base, From string
	Rank       int
	Epochs     int
	Rate       float64
	BatchSize  int
	Precision  tensor.Precision
	Seed       uint64
	// Frozen is how many of the lowest layers are not trained. From settles it too.
	Frozen int
	// TextTokens is the most tokens that a model from Table reads of a text. 0 is the default.
	TextTokens int
	// LeaveOut is how many whole topics to keep out, to measure new topics by.
	LeaveOut int
	// Arguments is the folder of published sets, to learn more forms of claim from.
	Arguments string
	// Store, if set, supplies the texts of the project's extra labels. Stances then
	// gives each statement's speaker's stance, worked out without that statement.
	Store   *store.Store
	Stances func([]model.Sample) ([]float64, error)

	Topics *topic.Catalogue
}

// Encoder fine-tunes one encoder for statements and evidence, behind a linear first pass, and writes it to a folder.
// An interrupted run goes on when it is repeated.
func Encoder(ctx context.Context, o EncoderOptions) error {
	s, err := o.trainingSet(ctx)
	if err != nil {
		return err
	}
	arguments, err := s.readArguments(ctx, o.Arguments)
	if err != nil {
		return err
	}
	m, err := o.start(ctx)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(o.Seed, 1))
	epochs := make([][]model.Sample, o.Epochs)
	for i := range epochs {
		epochs[i] = augmented(slices.Concat(s.learn, some(arguments, argumentsPerEpoch, random)), o.Topics, random)
	}
	if err := o.fit(ctx, m, len(s.learn), epochs, s.check); err != nil {
		return err
	}
	return o.save(m, func(dir string) error {
		first, err := o.calibrate(ctx, m, s)
		if err != nil {
			return err
		}
		return first.Save(dir)
	})
}

// start loads the stance model that training begins with.
func (o EncoderOptions) start(ctx context.Context) (m *transformer.Model, err error) {
	manifest := transformer.Manifest{}
	manifest.Tuning = encoder.Tuning{Outputs: transformer.Outputs, Rank: o.Rank, Frozen: o.Frozen}
	manifest.SetBase(o.Base)
	var weights []byte
	if o.From != "" {
		manifest, weights, err = readFrom(o.From)
	} else if info, statErr := os.Stat(o.Base); statErr == nil && info.IsDir() {
		manifest.Base, err = filepath.Abs(o.Base)
	}
	if err != nil {
		return nil, err
	}
	if m, err = transformer.Load(ctx, manifest, weights, o.Seed); err == nil {
		m.Revision = hub.Revision(m.BaseFolder)
	}
	return m, err
}

// fit trains a stance model on epochs that are drawn from so many texts.
func (o EncoderOptions) fit(ctx context.Context, m *transformer.Model, texts int, epochs [][]model.Sample,
	check []model.Sample,
) error {
	plan := encoder.Plan{
		BatchSize: o.BatchSize, Rate: o.Rate, Precision: o.Precision, Seed: o.Seed, Patience: 3, Start: m.Pinned(),
		CheckEvery: max(1, texts/o.BatchSize*2/3), Checkpoint: filepath.Join(o.Out, registry.CheckpointFile),
	}
	if o.From != "" { // named by its path, since the weights change where it is also Out
		from, err := filepath.Abs(o.From)
		if err != nil {
			return err
		}
		plan.Start += " " + from
	}
	slog.Info(fmt.Sprintf("learning from %d texts and checking on %d, with the %s kernels",
		texts, len(check), tensor.Path()))
	return finetune.Fit(ctx, m, plan, epochs, check)
}

// save writes a trained stance model. calibrate completes its manifest, with the network as it will run.
func (o EncoderOptions) save(m *transformer.Model, calibrate func(dir string) error) error {
	err := registry.Save(o.Out, func(empty string) error {
		if err := m.Network.Save(filepath.Join(empty, transformer.WeightsFile)); err != nil {
			return err
		}
		m.EndTraining(tensor.Int8)
		if err := calibrate(empty); err != nil {
			return err
		}
		return m.Write(empty)
	})
	if err != nil {
		return err
	}
	return registry.RemoveCheckpoint(o.Out)
}

// readFrom reads the stance model that training goes on from.
func readFrom(dir string) (transformer.Manifest, []byte, error) {
	if err := registry.CheckFolder(dir); err != nil {
		return transformer.Manifest{}, nil, err
	}
	manifest, err := transformer.ReadManifest(os.DirFS(dir))
	if err != nil {
		return manifest, nil, corpus.WithField(fmt.Errorf("%s: %w", dir, err), "from")
	}
	weights, err := os.ReadFile(filepath.Join(dir, transformer.WeightsFile))
	return manifest, weights, err
}
