// Package tuned is the stance classifier made of a fine-tuned encoder. It reads
// the claim, so it works on topics that it never saw. On the topics that a cheap
// first pass knows, it sets aside the sure asides and weighs in on the rest.
package tuned

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/hub"
	"ethos/internal/nn/tensor"
	"ethos/internal/nn/tokenizer"
)

// Outputs are the logits. The first three stand for corpus.Labels. They have an
// entailment checkpoint's names, so that they start from its head.
var Outputs = []string{"entailment", "contradiction", "neutral", "bare", "reasoned"}

// Target asks a token, or with 0 a sequence, for a label.
func Target(token int, label corpus.Label, weight float32) encoder.Target {
	shares := make([]float32, len(corpus.Labels))
	shares[slices.Index(corpus.Labels[:], label)] = weight
	return encoder.Target{Token: token, Shares: shares}
}

// Model is a model.Classifier.
type Model struct {
	Manifest
	id    string
	first model.Classifier
	// load runs on first use, so a build with nothing to label never pays for it.
	load func() (Encoder, error)
}

// Encoder is a network with the reader that feeds it.
type Encoder struct {
	*encoder.Network
	Reader
}

// FetchBase returns the folder of a checkpoint, and downloads it if need be.
func FetchBase(ctx context.Context, name, revision string, log io.Writer) (string, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return name, nil
	}
	return hub.Fetch(ctx, name, revision, []string{"config.json", "tokenizer.json", "model.safetensors"})
}

// LoadEncoder loads a checkpoint and adapts it, with earlier weights if there are any.
func LoadEncoder(base string, tuning encoder.Tuning, weights []byte, seed uint64) (Encoder, error) {
	tokens, err := tokenizer.Load(base)
	if err != nil {
		return Encoder{}, err
	}
	network, err := encoder.Read(base)
	if err != nil {
		return Encoder{}, err
	}
	network.Adapt(tuning, seed)
	if weights != nil {
		if err := network.Restore(weights); err != nil {
			return Encoder{}, fmt.Errorf("%s: %w", WeightsFile, err)
		}
	}
	return Encoder{network, Reader{tokens}}, nil
}

// Open opens the model in a folder, to run at a precision behind a first pass.
func Open(ctx context.Context, folder fs.FS, first model.Classifier, precision tensor.Precision, log io.Writer) (*Model, error) {
	manifest, err := ReadManifest(folder)
	if err != nil {
		return nil, err
	}
	weights, err := fs.ReadFile(folder, WeightsFile)
	if err != nil {
		return nil, err
	}
	base, err := FetchBase(ctx, manifest.Base, manifest.Revision, log)
	if err != nil {
		return nil, err
	}
	return &Model{
		Manifest: manifest, first: first,
		id: corpus.Digest(manifest.Base, manifest.Revision, manifest.Taught, manifest.Learnt, manifest.Tasks, sha256.Sum256(weights), first.ID(), precision),
		load: sync.OnceValues(func() (Encoder, error) {
			e, err := LoadEncoder(base, manifest.Tuning, weights, 0)
			if err == nil {
				e.Freeze(precision)
				debug.FreeOSMemory() // the file and the fp32 weights, most of a gigabyte
			}
			return e, err
		}),
	}, nil
}

// ID changes with all that a prediction depends on.
func (m *Model) ID() string { return m.id }

// Policy is the one that was fitted with the model.
func (m *Model) Policy() corpus.Policy { return m.Manifest.Policy }

// Predict returns a prediction for each input, in order.
func (m *Model) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	predictions, err := m.first.Predict(ctx, task, inputs)
	if err != nil {
		return nil, err
	}
	blending := m.Tasks[task]
	var unsure []int
	var asked []model.Input
	for i, in := range inputs {
		if m.Knows(in) != Taught || !blending.Spares(predictions[i].Scores) {
			unsure, asked = append(unsure, i), append(asked, in)
		}
	}
	if len(asked) == 0 {
		return predictions, nil
	}
	e, err := m.load()
	if err != nil {
		return nil, err
	}
	logits, reasoned, err := e.Ask(ctx, task, asked)
	if err != nil {
		return nil, err
	}
	for j, i := range unsure {
		predictions[i].Scores = blending.Scores(Opinion{logits[j], predictions[i].Scores}, m.Knows(inputs[i]))
		if task == model.Statement {
			predictions[i].Reasoned = reasoned[j]
		}
	}
	return predictions, nil
}

// Spares reports whether the first pass is sure that a text takes no side. It
// never shows one alone: its confident mistakes would stand beside a name.
func (b Blending) Spares(first corpus.Scores) bool { return first.None >= b.Sure }

// Scores are the model's answer on a claim that it knows so well.
func (b Blending) Scores(o Opinion, known Familiarity) corpus.Scores {
	switch {
	case known == Unseen:
		return cmp.Or(b.Unseen, b.Learnt).Scores(o)
	case known == Learnt:
		return b.Learnt.Scores(o)
	case b.Spares(o.First):
		return o.First
	}
	return b.Taught.Scores(o)
}

// Ask returns, for each input, the logits of the three labels and the
// probability that it gives a reason.
func (e Encoder) Ask(ctx context.Context, task model.Task, inputs []model.Input) ([][3]float64, []float64, error) {
	sequences := make([]encoder.Sequence, len(inputs))
	for i, in := range inputs {
		sequences[i] = e.Sequence(task, in, in.Topic.Claim)
	}
	outputs, err := e.Logits(ctx, sequences)
	if err != nil {
		return nil, nil, err
	}
	logits, reasoned := make([][3]float64, len(inputs)), make([]float64, len(inputs))
	for i, out := range outputs {
		z := out.Data
		logits[i] = [3]float64{float64(z[0]), float64(z[1]), float64(z[2])}
		reasoned[i] = 1 / (1 + math.Exp(float64(z[3]-z[4])))
	}
	return logits, reasoned, nil
}
