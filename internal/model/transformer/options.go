package transformer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
)

// Family is the name under which a learner's folder and the experiments know this model.
const Family = "tunable"

// Options are a learner's choices, as its folder records them. Each zero value stands for the default.
type Options struct {
	// Base is a checkpoint's folder, or its name with an optional @revision.
	Base string `json:"base,omitempty"`
	// Rank is that of the adapters, 16 by default. With 0 every weight is trained.
	Rank      *int             `json:"rank,omitempty"`
	Epochs    int              `json:"epochs,omitempty"`
	Rate      float64          `json:"rate,omitempty"`
	BatchSize int              `json:"batch_size,omitempty"`
	Seed      uint64           `json:"seed,omitempty"`
	Precision tensor.Precision `json:"precision,omitempty"`
	// Context is what the encoder reads beside the text: one of Contexts.
	Context string `json:"context,omitempty"`
	CRF     bool   `json:"crf,omitempty"`
	// Apart reads the texts of a pair one at a time, and compares their sides.
	Apart bool `json:"apart,omitempty"`
	// Frozen is how many of the lowest layers are not trained.
	Frozen int `json:"frozen,omitempty"`
	// NoneBias is added to the log odds that a whole text is none.
	NoneBias float32 `json:"none_bias,omitempty"`
	// FitBias sets how readily the model says none, by macro F1 on the texts that it checks on.
	FitBias bool `json:"fit_bias,omitempty"`
}

// Complete fills in the defaults, and checks that the options serve a task.
func (o Options) Complete(task model.Task) (Options, error) {
	o.Base, o.Context = cmp.Or(o.Base, DefaultBase), cmp.Or(o.Context, "claim")
	o.Epochs, o.BatchSize, o.Rank = cmp.Or(o.Epochs, 2), cmp.Or(o.BatchSize, 32), cmp.Or(o.Rank, new(16))
	o.Rate, o.Precision = DefaultsFor(*o.Rank, o.Rate, o.Precision)
	switch {
	case !slices.Contains(Contexts, o.Context):
		return o, fmt.Errorf("context is %q; use one of %s", o.Context, strings.Join(Contexts, ", "))
	case !slices.Contains([]tensor.Precision{tensor.Int8, tensor.BF16, tensor.FP32}, o.Precision):
		return o, fmt.Errorf("precision is %q; use int8, bf16 or fp32", o.Precision)
	case o.CRF && task != model.Spans:
		return o, errors.New("a crf tags words, so it serves the spans task only")
	case o.Apart && task != model.Pair:
		return o, errors.New("apart serves the pair task only")
	case o.FitBias && task == model.Pair:
		return o, errors.New("a pair is never none, so fit_bias does not serve the pair task")
	case min(*o.Rank, o.Frozen, o.Epochs, o.BatchSize) < 0 || o.Rate < 0:
		return o, errors.New("rank, frozen, epochs, batch_size and rate cannot be negative")
	}
	return o, nil
}

// DefaultsFor fills in a learning rate and a precision that suit adapters, or with rank 0 a full fine-tuning.
func DefaultsFor(rank int, rate float64, precision tensor.Precision) (float64, tensor.Precision) {
	if rank == 0 {
		return cmp.Or(rate, 3e-5), cmp.Or(precision, tensor.BF16)
	}
	return cmp.Or(rate, 5e-4), cmp.Or(precision, tensor.Int8)
}

// Manifest describes the model that completed options give for a task.
func (o Options) Manifest(task model.Task) Manifest {
	m := Manifest{Task: task, NoneBias: o.NoneBias, Layout: Layout{Context: o.Context, Apart: o.Apart}}
	m.Tuning = encoder.Tuning{
		Outputs: Outputs[:len(corpus.Labels)], TokenHead: task == model.Spans, CRF: o.CRF,
		Rank: *o.Rank, Frozen: o.Frozen,
	}
	m.SetBase(o.Base)
	return m
}
