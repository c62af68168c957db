package train

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ethos/internal/model/registry"
	"ethos/internal/model/tuned"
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
	// LeaveOut is how many whole topics to keep out, to measure new topics by.
	LeaveOut int
	// Arguments is the folder of published sets, to learn more forms of claim from.
	Arguments string
	// Store, if set, supplies the texts of the project's extra labels. Stances then
	// gives each statement's speaker's stance, worked out without that statement.
	Store   *store.Store
	Stances func([]Example) ([]float64, error)

	Topics *topic.Catalogue
	Log    io.Writer
}

// Encoder fine-tunes one encoder for both tasks, calibrates it and writes it to
// a folder. An interrupted run goes on when it is repeated.
func Encoder(ctx context.Context, o EncoderOptions) error {
	s, err := o.syllabus(ctx)
	if err != nil {
		return err
	}
	arguments, err := s.readArguments(ctx, o.Arguments)
	if err != nil {
		return err
	}
	manifest, e, err := o.start(ctx)
	if err != nil {
		return err
	}
	from := o.From // its path, since the weights change where it is also Out
	if from != "" {
		if from, err = filepath.Abs(from); err != nil {
			return err
		}
	}
	_, _ = fmt.Fprintf(o.Log, "learning from %d texts and checking on %d, with the %s kernels\n", len(s.learn), len(s.check), tensor.Path())
	plan := o.plan(s, arguments, e.Reader)
	plan.Start = strings.TrimSpace(manifest.Pinned() + " " + from)
	if err := e.Fit(ctx, plan); err != nil {
		return err
	}
	err = registry.Save(o.Out, func(empty string) error {
		if err := e.Save(filepath.Join(empty, tuned.WeightsFile)); err != nil {
			return err
		}
		e.Freeze(tensor.Int8) // calibrated as it will run
		manifest.LeftOut = s.leftOut
		first, err := o.calibrate(ctx, &manifest, e, s)
		if err != nil {
			return err
		}
		return errors.Join(first.Save(empty), manifest.Write(empty))
	})
	if err != nil {
		return err
	}
	return registry.RemoveCheckpoint(o.Out)
}

// readFrom reads the stance model that training goes on from.
func readFrom(dir string) (tuned.Manifest, []byte, error) {
	if err := registry.CheckFolder(dir); err != nil {
		return tuned.Manifest{}, nil, err
	}
	manifest, err := tuned.ReadManifest(os.DirFS(dir))
	if err != nil {
		return manifest, nil, fmt.Errorf("--from %s: %w", dir, err)
	}
	weights, err := os.ReadFile(filepath.Join(dir, tuned.WeightsFile))
	return manifest, weights, err
}

// start loads the network that training begins with.
func (o EncoderOptions) start(ctx context.Context) (manifest tuned.Manifest, e tuned.Encoder, err error) {
	var weights []byte
	if o.From != "" {
		if manifest, weights, err = readFrom(o.From); err != nil {
			return manifest, e, err
		}
	} else {
		manifest.Tuning = encoder.Tuning{Outputs: tuned.Outputs, Rank: o.Rank}
		manifest.Base, manifest.Revision, _ = strings.Cut(o.Base, "@")
		if info, err := os.Stat(o.Base); err == nil && info.IsDir() {
			manifest.Revision = ""
			if manifest.Base, err = filepath.Abs(o.Base); err != nil {
				return manifest, e, err
			}
		}
	}
	base, err := tuned.FetchBase(ctx, manifest.Base, manifest.Revision, o.Log)
	if err != nil {
		return manifest, e, err
	}
	manifest.Revision = hub.Revision(base)
	e, err = tuned.LoadEncoder(base, manifest.Tuning, weights, o.Seed)
	return manifest, e, err
}

func (o EncoderOptions) plan(s *syllabus, arguments []lesson, reader tuned.Reader) encoder.Plan {
	plan := encoder.Plan{
		BatchSize: o.BatchSize, Rate: o.Rate, Precision: o.Precision, Seed: o.Seed, Patience: 3,
		CheckEvery: max(1, len(s.learn)/o.BatchSize*2/3), Checkpoint: filepath.Join(o.Out, registry.CheckpointFile), Log: o.Log,
	}
	d := newDrill(reader, o.Topics, o.Seed)
	for range o.Epochs {
		plan.Epochs = append(plan.Epochs, d.epoch(slices.Concat(s.learn, some(arguments, argumentsPerEpoch, d.random))))
	}
	for _, l := range s.check {
		plan.Check = append(plan.Check, d.example(l, l.input.Topic.Claim))
	}
	return plan
}
