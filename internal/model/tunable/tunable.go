// Package tunable is the encoder as a learner of any task: the thesis's BERT in
// settings A to C, CAM-BERT and TACAM-BERT, the token tagger and the pair model.
package tunable

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
)

// DefaultBase is the checkpoint of the bundled models.
const DefaultBase = "cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"

// Options are a learner's choices. Each zero value stands for the default.
type Options struct {
	// Base is a checkpoint's folder, or its name with an optional @revision.
	Base string `json:"base,omitempty" yaml:"base"`
	// Rank is that of the adapters, 16 by default. With 0 every weight is trained.
	Rank      *int             `json:"rank,omitempty" yaml:"rank"`
	Epochs    int              `json:"epochs,omitempty" yaml:"epochs"`
	Rate      float64          `json:"rate,omitempty" yaml:"rate"`
	BatchSize int              `json:"batch_size,omitempty" yaml:"batch_size"`
	Seed      uint64           `json:"seed,omitempty" yaml:"seed"`
	Precision tensor.Precision `json:"precision,omitempty" yaml:"precision"`
	// Context is what the encoder reads beside the text: one of contexts.
	Context string `json:"context,omitempty" yaml:"context"`
	CRF     bool   `json:"crf,omitempty" yaml:"crf"`
	// Apart reads the texts of a pair one at a time, and compares their sides.
	Apart bool `json:"apart,omitempty" yaml:"apart"`
	// NoneBias is added to the log odds that a whole text is none.
	NoneBias float32 `json:"none_bias,omitempty" yaml:"none_bias"`
	// FitBias sets how readily the model says none, by macro F1 on the texts that it checks on.
	FitBias bool `json:"fit_bias,omitempty" yaml:"fit_bias"`
	// Checkpoint is a file from which an interrupted Fit goes on.
	Checkpoint string `json:"-" yaml:"-"`
}

// Learner is a model.Learner.
type Learner struct {
	Options
	task model.Task
	log  io.Writer
	// from is a digest of the weights that StartFrom was given.
	from string
	// The network is nil until Fit or Load.
	tuned.Encoder
}

// New makes an untrained learner.
func New(task model.Task, o Options, log io.Writer) (*Learner, error) {
	o.Base, o.Context = cmp.Or(o.Base, DefaultBase), cmp.Or(o.Context, "claim")
	o.Epochs, o.BatchSize, o.Rank = cmp.Or(o.Epochs, 2), cmp.Or(o.BatchSize, 32), cmp.Or(o.Rank, new(16))
	if *o.Rank == 0 {
		o.Rate, o.Precision = cmp.Or(o.Rate, 3e-5), cmp.Or(o.Precision, tensor.BF16)
	}
	o.Rate, o.Precision = cmp.Or(o.Rate, 5e-4), cmp.Or(o.Precision, tensor.Int8)
	switch {
	case !slices.Contains(contexts, o.Context):
		return nil, fmt.Errorf("context is %q; use one of %s", o.Context, strings.Join(contexts, ", "))
	case !slices.Contains([]tensor.Precision{tensor.Int8, tensor.BF16, tensor.FP32}, o.Precision):
		return nil, fmt.Errorf("precision is %q; use int8, bf16 or fp32", o.Precision)
	case o.CRF && task != model.Spans:
		return nil, errors.New("a crf tags words, so it serves the spans task only")
	case o.Apart && task != model.Pair:
		return nil, errors.New("apart serves the pair task only")
	case o.FitBias && task == model.Pair:
		return nil, errors.New("a pair is never none, so fit_bias does not serve the pair task")
	case min(*o.Rank, o.Epochs, o.BatchSize) < 0 || o.Rate < 0:
		return nil, errors.New("rank, epochs, batch_size and rate cannot be negative")
	}
	return &Learner{Options: o, task: task, log: log}, nil
}

// open loads the base, with earlier weights if there are any.
func (l *Learner) open(ctx context.Context, weights []byte) error {
	name, revision, _ := strings.Cut(l.Base, "@")
	if info, err := os.Stat(l.Base); err == nil && info.IsDir() {
		name = l.Base
	}
	base, err := tuned.FetchBase(ctx, name, revision, l.log)
	if err != nil {
		return err
	}
	tuning := encoder.Tuning{Outputs: tuned.Outputs[:len(corpus.Labels)], TokenHead: l.task == model.Spans, CRF: l.CRF, Rank: *l.Rank}
	l.Encoder, err = tuned.LoadEncoder(base, tuning, weights, l.Seed)
	return err
}

// Fit trains the network, and keeps the weights that do best on check. A second
// call goes on from the first one's weights.
func (l *Learner) Fit(ctx context.Context, learn, check []model.Sample) error {
	if l.Apart {
		return l.fitApart(ctx, learn, check)
	}
	return l.fit(ctx, learn, check)
}

func (l *Learner) fit(ctx context.Context, learn, check []model.Sample) error {
	return l.FitEpochs(ctx, slices.Repeat([][]model.Sample{learn}, l.Epochs), check)
}

// StartFrom makes Fit begin with the adapters of a model of another task.
func (l *Learner) StartFrom(ctx context.Context, weights []byte) error {
	if err := l.open(ctx, nil); err != nil {
		return err
	}
	l.from = " " + corpus.Digest(weights)
	return l.RestoreBody(weights)
}

// FitEpochs is Fit with samples that differ from epoch to epoch.
func (l *Learner) FitEpochs(ctx context.Context, epochs [][]model.Sample, check []model.Sample) error {
	if len(epochs) == 0 || len(epochs[0]) == 0 {
		return errors.New("there are no texts to learn from")
	}
	if l.Network == nil {
		if err := l.open(ctx, nil); err != nil {
			return err
		}
	}
	plan := encoder.Plan{
		Check: l.examples(check, 0), CheckEvery: max(1, len(epochs[0])/l.BatchSize/2), Patience: 4, BatchSize: l.BatchSize,
		Rate: l.Rate, Precision: l.Precision, Seed: l.Seed, Checkpoint: l.Checkpoint, Start: l.Base + l.from, Log: l.log,
	}
	for i, samples := range epochs {
		plan.Epochs = append(plan.Epochs, l.examples(samples, i))
	}
	l.taught(epochs)
	if err := l.Network.Fit(ctx, plan); err != nil || !l.FitBias {
		return err
	}
	return l.fitBias(ctx, check)
}

// Save writes what training changed.
func (l *Learner) Save(dir string) error {
	if l.Network == nil {
		return errUntrained
	}
	return l.Network.Save(filepath.Join(dir, tuned.WeightsFile))
}

// Load reads what Save wrote, to predict with.
func (l *Learner) Load(ctx context.Context, folder fs.FS) error {
	weights, err := fs.ReadFile(folder, tuned.WeightsFile)
	if err != nil {
		return err
	}
	if err := l.open(ctx, weights); err != nil {
		return err
	}
	l.Freeze(tensor.Int8)
	debug.FreeOSMemory() // the file and the fp32 weights
	return nil
}

var errUntrained = errors.New("the encoder has not been trained")
