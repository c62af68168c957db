package linear

import (
	"context"
	"math"

	"ethos/internal/nn/logistic"
)

// A problem is a two-class logistic regression.
type problem struct {
	rows []vector
	yes  []bool
}

func (p *problem) add(row vector, yes bool) {
	p.rows, p.yes = append(p.rows, row), append(p.yes, yes)
}

// tuning is how a problem is solved.
type tuning struct {
	// cost weighs the fit to the rows against the size of the weights.
	cost float64
	// contrast, from 0 to 1, lowers the penalty on the features that are far more
	// common in one class, as naive Bayes would rank them.
	contrast float64
	// least is the smallest weight worth storing, in units of 1/weightScale.
	least float64
}

// solve fits the weights. The same rows in the same order give the same result.
func (p *problem) solve(t tuning) weights {
	keys, rows := p.index()
	scale := p.scales(rows, len(keys), t.contrast)
	var scaled logistic.Problem
	for i, row := range rows {
		features := make([]logistic.Feature, len(row))
		for j, f := range row {
			features[j] = logistic.Feature{Index: uint32(f.key), Value: f.value * float32(scale[f.key])}
		}
		scaled.Add(features, p.yes[i], t.cost)
	}
	w := make([]float64, len(keys))
	scaled.Solve(context.Background(), w, logistic.Options{Passes: 200, Tolerance: 0.01, Seed: 1})
	out := make(weights, len(keys))
	for j, k := range keys {
		if n := math.Round(w[j] * scale[j] * weightScale); math.Abs(n) >= t.least {
			out[k] = int16(max(math.MinInt16, min(math.MaxInt16, n)))
		}
	}
	return out
}

// index numbers the features that occur in two rows or more, and returns the
// rows with those numbers for keys.
func (p *problem) index() ([]key, []vector) {
	numbers := map[key]key{}
	var seen []key
	var counts []int
	rows := make([]vector, len(p.rows))
	for i, row := range p.rows {
		rows[i] = make(vector, len(row))
		for j, f := range row {
			n, ok := numbers[f.key]
			if !ok {
				n = key(len(seen))
				numbers[f.key], seen, counts = n, append(seen, f.key), append(counts, 0)
			}
			counts[n]++
			rows[i][j] = feature{n, f.value}
		}
	}
	var keys []key
	kept := make([]key, len(seen))
	for n, k := range seen {
		if counts[n] > 1 {
			kept[n], keys = key(len(keys)), append(keys, k)
		}
	}
	for i, row := range rows {
		rows[i] = row[:0]
		for _, f := range row {
			if counts[f.key] > 1 {
				rows[i] = append(rows[i], feature{kept[f.key], f.value})
			}
		}
	}
	return keys, rows
}

// scales gives each feature its log-count ratio, mixed with 1 by contrast.
func (p *problem) scales(rows []vector, features int, contrast float64) []float64 {
	yes, no := make([]float64, features), make([]float64, features)
	for i, row := range rows {
		for _, f := range row {
			if p.yes[i] == (f.value > 0) {
				yes[f.key]++
			} else {
				no[f.key]++
			}
		}
	}
	scale := make([]float64, features)
	const smoothing = 2
	for j := range scale {
		scale[j] = 1 - contrast + 2*contrast*math.Abs(math.Log((yes[j]+smoothing)/(no[j]+smoothing)))
	}
	return scale
}
