package bag

import (
	"cmp"
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"ethos/internal/nn/logistic"
)

// problem is the samples to fit, as vectors and the numbers of their classes.
type problem struct {
	rows     []vector
	gold     []int
	features int
	counts   byClass
	Options
}

// weightsOf is what one sample of each class counts for.
func weightsOf(counts byClass, balanced bool) byClass {
	weights, present := byClass{1, 1, 1}, 0.0
	for _, n := range counts {
		present += min(n, 1)
	}
	for c, n := range counts {
		if balanced && n > 0 {
			weights[c] = counts.sum() / present / n
		}
	}
	return weights
}

// solve fits each class that has samples.
func (p problem) solve(ctx context.Context) (weights [classes][]float32, err error) {
	group, ctx := errgroup.WithContext(ctx)
	for class, n := range p.counts {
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
	weight, smoothing := weightsOf(p.counts, p.Balanced)[class], 1/p.Cost
	w, total := make([]float64, p.features+1), smoothing*float64(p.features)
	for i, row := range p.rows {
		if p.gold[i] != class {
			continue
		}
		for _, e := range row {
			w[e.Index] += weight * float64(e.Value)
			total += weight * float64(e.Value)
		}
	}
	for f := range p.features {
		w[f] = math.Log((w[f] + smoothing) / total)
	}
	w[p.features] = math.Log(weight * p.counts[class] / p.counts.sum())
	return w
}

// againstRest fits one class against the others.
//
// Features count as if the rows had a mean squared length of 1, which TF-IDF has. So one cost suits counts too, and
// they converge as fast.
func (p problem) againstRest(ctx context.Context, class int) []float64 {
	mean := 0.0
	for _, row := range p.rows {
		mean += row.squared() / float64(len(p.rows))
	}
	scale := 1 / math.Sqrt(cmp.Or(mean, 1))
	var scaled logistic.Problem
	costs := weightsOf(p.counts, p.Balanced)
	for i, row := range p.rows {
		features := append(slices.Clip(row), logistic.Feature{Index: uint32(p.features), Value: 1}) // the bias
		for j := range row {
			features[j].Value *= float32(scale)
		}
		scaled.Add(features, p.gold[i] == class, p.Cost*costs[p.gold[i]])
	}
	w := make([]float64, p.features+1)
	scaled.Solve(ctx, w, logistic.Options{Passes: 100, Tolerance: 0.005, Seed: p.Seed, Hinge: p.Method == SVM})
	for f := range p.features {
		w[f] *= scale
	}
	return w
}
