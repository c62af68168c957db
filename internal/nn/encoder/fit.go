package encoder

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/nn/tensor"
)

// Plan is one training run. A checkpoint records a digest of its JSON, so the names
// of its fields, and those of Example, must stay.
type Plan struct {
	// Epochs holds each epoch's examples, which may differ.
	Epochs [][]Example
	// Check holds examples that are not trained on. The run keeps the weights that
	// do best on them, and stops after Patience checks without a gain.
	Check      []Example
	CheckEvery int // steps
	Patience   int
	BatchSize  int
	// Rate is the peak learning rate. It is reached over the first 6% of the
	// steps, and falls to zero by the last.
	Rate      float64
	Precision tensor.Precision
	Seed      uint64
	// Checkpoint is a file from which an interrupted run resumes, with the same result.
	Checkpoint string `json:"-"`
	// Start names the weights that the run begins with. A checkpoint that began with others is refused.
	Start string `json:"-"`
}

const (
	warmUp    = 0.06
	saveEvery = time.Minute
)

// run is a trainer with the state of early stopping: the best weights so far, and how long ago they were found.
type run struct {
	*Trainer
	best  []tensor.Matrix
	state struct {
		Plan     string
		Start    string `json:",omitempty"`
		Steps    int
		BestLoss float64
		Waited   int
	}
}

// Fit trains an adapted network and leaves it with its best weights.
func (n *Network) Fit(ctx context.Context, plan Plan) error {
	if plan.Precision == tensor.Int8 && n.layers[n.Layers-1].qkv.weight.tuned {
		return errors.New("int8 training needs a frozen base: give a rank above 0, or train at fp32 or bf16")
	}
	batches, err := plan.batches(n)
	if err != nil {
		return err
	}
	r := &run{Trainer: NewTrainer(n, plan.Precision), best: []tensor.Matrix{{}}}
	for _, p := range r.params[1:] {
		r.best = append(r.best, tensor.New(p.Rows, p.Cols))
	}
	r.state.Plan, r.state.Start, r.state.BestLoss = corpus.Digest(plan, n.Config), plan.Start, math.MaxFloat64
	if err := r.resume(plan.Checkpoint); err != nil {
		return err
	}
	if r.steps > 0 {
		slog.Info(fmt.Sprintf("going on from step %d of %d", r.steps, len(batches)))
	}

	lastSave, losses, tokens := time.Now(), []float64{}, 0
	for r.steps < len(batches) && r.state.Waited < plan.Patience {
		if ctx.Err() != nil {
			return errors.Join(ctx.Err(), r.save(plan.Checkpoint))
		}
		done := (float64(r.steps) + 0.5) / float64(len(batches))
		batch := batches[r.steps]
		losses = append(losses, r.Step(batch, plan.Rate*min(done/warmUp, (1-done)/(1-warmUp))))
		if math.IsNaN(losses[len(losses)-1]) {
			return errors.New("training has diverged; try a lower rate")
		}
		for _, x := range batch {
			tokens += len(x.IDs)
		}
		if r.steps%plan.CheckEvery == 0 || r.steps == len(batches) {
			if loss := r.check(context.WithoutCancel(ctx), plan.Check); len(plan.Check) > 0 {
				slog.Info(fmt.Sprintf("step %d of %d: held-out loss %.4f", r.steps, len(batches), loss))
			}
		}
		if since := time.Since(lastSave); since > saveEvery {
			slog.Info(fmt.Sprintf("step %d of %d: loss %.4f, %.0f tokens a second",
				r.steps, len(batches), sum(losses)/float64(len(losses)), float64(tokens)/since.Seconds()))
			if err := r.save(plan.Checkpoint); err != nil {
				return err
			}
			lastSave, losses, tokens = time.Now(), nil, 0
		}
	}
	if r.steps == 0 {
		return nil
	}
	if err := r.save(plan.Checkpoint); err != nil {
		return err
	}
	for slot := 1; slot < len(r.params); slot++ {
		copy(r.params[slot].Data, r.best[slot].Data)
	}
	r.repack()
	return nil
}

func (plan Plan) batches(n *Network) ([][]Example, error) {
	for _, x := range slices.Concat(append(slices.Clone(plan.Epochs), plan.Check)...) {
		if err := n.check(x.Sequence); err != nil {
			return nil, err
		}
	}
	var batches [][]Example
	for epoch, examples := range plan.Epochs {
		shuffled := pick(examples, rand.New(rand.NewPCG(plan.Seed, uint64(epoch))).Perm(len(examples)))
		batches = slices.AppendSeq(batches, slices.Chunk(shuffled, plan.BatchSize))
	}
	return batches, nil
}

// check returns the mean loss on held-out examples, and keeps the weights if it
// is the lowest so far. With no examples the latest weights are the best.
func (r *run) check(ctx context.Context, examples []Example) float64 {
	logits, _ := r.network.Logits(ctx, sequencesOf(examples)) // the sequences were checked
	loss := 0.0
	for i := range logits {
		loss += r.network.loss(examples[i], logits[i], tensor.Matrix{}, tensor.Matrix{}) / float64(len(examples))
	}
	r.state.Waited++
	if loss <= r.state.BestLoss {
		r.state.BestLoss, r.state.Waited = loss, 0
		for slot := 1; slot < len(r.params); slot++ {
			copy(r.best[slot].Data, r.params[slot].Data)
		}
	}
	return loss
}
