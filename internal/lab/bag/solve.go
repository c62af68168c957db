package bag

import (
	"context"
	"math"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"ethos/internal/model/linear"
)

// problem is the samples to fit, as vectors and the numbers of their classes.
type problem struct {
	rows     []vector
	gold     []int
	features int
	taught   byClass
	Options
}

// weightsOf is what one sample of each class counts for.
func weightsOf(taught byClass, balanced bool) byClass {
	weights, present := byClass{1, 1, 1}, 0.0
	for _, n := range taught {
		present += min(n, 1)
	}
	for c, n := range taught {
		if balanced && n > 0 {
			weights[c] = taught.sum() / present / n
		}
	}
	return weights
}

// solve fits each taught class.
func (p problem) solve(ctx context.Context) (weights [classes][]float32, err error) {
	group, ctx := errgroup.WithContext(ctx)
	for class, n := range p.taught {
		if n == 0 {
			continue
		}
		group.Go(func() error {
			var fitted []float64
			if p.Method == NaiveBayes {
				fitted = p.bayes(class)
			} else {
				fitted = p.againstRest(ctx, class)
			}
			for _, w := range fitted {
				weights[class] = append(weights[class], float32(w))
			}
			return ctx.Err()
		})
	}
	err = group.Wait()
	return weights, err
}

// bayes is multinomial: the log of each feature's smoothed share within the class.
func (p problem) bayes(class int) []float64 {
	weight, smoothing := weightsOf(p.taught, p.Balanced)[class], 1/p.Cost
	w, total := make([]float64, p.features+1), smoothing*float64(p.features)
	for i, row := range p.rows {
		if p.gold[i] != class {
			continue
		}
		for _, e := range row {
			w[e.feature] += weight * float64(e.value)
			total += weight * float64(e.value)
		}
	}
	for f := range p.features {
		w[f] = math.Log((w[f] + smoothing) / total)
	}
	w[p.features] = math.Log(weight * p.taught[class] / p.taught.sum())
	return w
}

// againstRest minimises the cost times the loss, plus half the squared weights, by
// coordinate descent on the dual as LIBLINEAR does. An SVM's loss is the squared hinge.
//
// Features count as if the rows had a mean squared length of 1, which TF-IDF has.
// So one cost suits counts too, and they converge as fast.
func (p problem) againstRest(ctx context.Context, class int) []float64 {
	const maxPasses, tolerance = 100, 0.001
	squares, order, mean := make([]float64, len(p.rows)), make([]int, len(p.rows)), 0.0
	for i, row := range p.rows {
		squares[i], order[i] = row.squared(), i
		mean += squares[i] / float64(len(p.rows))
	}
	scale := 1.0
	if mean > 0 {
		scale = 1 / mean
	}
	w, dual := make([]float64, p.features+1), make([]float64, len(p.rows))
	weights, random := weightsOf(p.taught, p.Balanced), rand.New(rand.NewPCG(p.Seed, 1))
	for pass, meanStep := 0, 1.0; pass < maxPasses && meanStep > tolerance && ctx.Err() == nil; pass++ {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		meanStep = 0
		for _, i := range order {
			sign, cost, norm := -1.0, p.Cost*weights[p.gold[i]], 1+scale*squares[i]
			if p.gold[i] == class {
				sign = 1
			}
			var best float64
			if margin := sign * dot(w, p.rows[i]); p.Method == SVM {
				best = max(0, dual[i]-(margin-1+dual[i]/(2*cost))/(norm+1/(2*cost)))
			} else {
				best = linear.BestDual(margin, norm, dual[i], cost)
			}
			step := sign * (best - dual[i])
			dual[i], meanStep = best, meanStep+math.Abs(step)/cost/float64(len(order))
			if step == 0 {
				continue
			}
			w[p.features] += step
			for _, e := range p.rows[i] {
				w[e.feature] += step * scale * float64(e.value)
			}
		}
	}
	return w
}
