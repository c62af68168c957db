package recurrent

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"time"

	"ethos/internal/nn/tensor"
	"ethos/internal/sys/progress"
)

const (
	// shardSize is how many examples of a batch one core takes. It does not depend
	// on the cores, so neither do the weights.
	shardSize = 16
	// readSize is the same outside training.
	readSize = 64

	// By default training makes leastEpochs, or as many more as leastUpdates need.
	leastEpochs, mostEpochs, leastUpdates = 5, 40, 1000

	maxGradient = 5
	weightDecay = 0.01
)

type trainer struct {
	*network
	tapes            []tape
	moment, variance []tensor.Matrix
	step, steps      int
}

// train keeps the weights of the epoch with the lowest loss on check, or the last.
func (n *network) train(ctx context.Context, learn, check exampleSet) error {
	batches, epochs := ceilDiv(len(learn.examples), n.BatchSize), n.Epochs
	if epochs == 0 {
		epochs = min(max(ceilDiv(leastUpdates, batches), leastEpochs), mostEpochs)
	}
	tr := trainer{network: n, moment: n.zeros(), variance: n.zeros(), steps: epochs * batches}
	tr.tapes = make([]tape, ceilDiv(min(n.BatchSize, len(learn.examples)), shardSize))
	for i := range tr.tapes {
		tr.tapes[i].grads = n.zeros()
		tr.tapes[i].random.Seed(n.random.Uint64(), uint64(i))
	}
	var best [][]float32
	bestEpoch, lowest, start := 0, math.Inf(1), time.Now()
	for epoch := 1; epoch <= epochs && (best == nil || epoch-bestEpoch <= n.Patience); epoch++ {
		loss, err := tr.epoch(ctx, learn)
		if err != nil {
			return err
		}
		if len(check.examples) == 0 {
			progress.Logf("%s: epoch %d of %d, loss %.3f, %.0f s",
				n.Network, epoch, epochs, loss, time.Since(start).Seconds())
			continue
		}
		checked, err := n.meanLoss(ctx, check)
		if err != nil {
			return err
		}
		progress.Logf("%s: epoch %d of %d, loss %.3f, on the check set %.3f, %.0f s",
			n.Network, epoch, epochs, loss, checked, time.Since(start).Seconds())
		if checked < lowest {
			best, bestEpoch, lowest = n.weights(), epoch, checked
		}
	}
	if best != nil {
		progress.Logf("%s: keeping epoch %d", n.Network, bestEpoch)
		n.setWeights(best)
	}
	return nil
}

func (tr *trainer) epoch(ctx context.Context, learn exampleSet) (loss float64, err error) {
	tr.random.Shuffle(len(learn.examples), func(i, j int) { learn.examples[i], learn.examples[j] = learn.examples[j], learn.examples[i] })
	for batch := range slices.Chunk(learn.examples, tr.BatchSize) {
		// Texts of like length fill each step's product.
		slices.SortStableFunc(batch, func(a, b example) int { return len(b.text) - len(a.text) })
		shards := slices.Collect(slices.Chunk(batch, shardSize))
		losses := make([]float64, len(shards))
		tensor.Parallel(len(shards), func(_, i int) { losses[i] = tr.loss(&tr.tapes[i], learn.with(shards[i])) })
		if err := cmp.Or(ctx.Err(), tr.update(learn.with(batch).answers())); err != nil {
			return 0, err
		}
		loss += total(losses)
	}
	return loss / float64(learn.answers()), nil
}

// update takes the tapes' gradients, a sum over so many answers, and clears them.
// The rate falls in a line to zero.
func (tr *trainer) update(answers int) error {
	grads, squares := tr.tapes[0].grads, 0.0
	for slot, grad := range grads {
		for i := 1; i < len(tr.tapes); i++ {
			tensor.Axpy(grad.Data, tr.tapes[i].grads[slot].Data, 1)
			clear(tr.tapes[i].grads[slot].Data)
		}
		squares += float64(tensor.Dot(grad.Data, grad.Data))
	}
	if math.IsNaN(squares) || math.IsInf(squares, 0) {
		return errors.New("training diverged; lower the rate")
	}
	step := tensor.AdamStep{
		Rate: float32(tr.Rate * (1 - float64(tr.step)/float64(tr.steps))), Step: tr.step + 1,
		Beta1: 0.9, Beta2: 0.999, Epsilon: 1e-8, Decay: weightDecay,
		GradScale: float32(min(1/float64(answers), maxGradient/math.Sqrt(squares))),
	}
	tr.step++
	for slot, p := range tr.params {
		tensor.AdamW(p.Data, grads[slot].Data, tr.moment[slot].Data, tr.variance[slot].Data, step)
		clear(grads[slot].Data)
		p.repack()
	}
	return nil
}

func (n *network) meanLoss(ctx context.Context, set exampleSet) (float64, error) {
	losses := make([]float64, ceilDiv(len(set.examples), readSize))
	err := set.inParts(ctx, func(t *tape, part exampleSet, first int) { losses[first/readSize] = n.loss(t, part) })
	return total(losses) / float64(set.answers()), err
}

// zeros has a matrix of the shape of each param.
func (n *network) zeros() []tensor.Matrix {
	zeros := make([]tensor.Matrix, len(n.params))
	for i, p := range n.params {
		zeros[i] = tensor.New(p.Rows, p.Cols)
	}
	return zeros
}

func (n *network) weights() [][]float32 {
	weights := make([][]float32, len(n.params))
	for i, p := range n.params {
		weights[i] = slices.Clone(p.Data)
	}
	return weights
}

func (n *network) setWeights(weights [][]float32) {
	for i, p := range n.params {
		copy(p.Data, weights[i])
		p.repack()
	}
}

// inParts reads a set on all cores. first is the place in the set of a part's first example.
func (s exampleSet) inParts(ctx context.Context, do func(t *tape, part exampleSet, first int)) error {
	tapes, parts := make([]tape, runtime.GOMAXPROCS(0)), slices.Collect(slices.Chunk(s.examples, readSize))
	tensor.Parallel(len(parts), func(core, i int) {
		if ctx.Err() == nil {
			do(&tapes[core], s.with(parts[i]), i*readSize)
		}
	})
	return ctx.Err()
}

func total(losses []float64) (sum float64) {
	for _, loss := range losses {
		sum += loss
	}
	return sum
}

func ceilDiv(n, d int) int { return (n + d - 1) / d }
