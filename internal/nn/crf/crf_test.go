package crf

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"ethos/internal/nn/tensor"
)

const k = 3

var none tensor.Matrix

// random returns a view into a wider matrix, as a caller with a batch passes.
func random(r *rand.Rand, rows int) tensor.Matrix {
	m := tensor.New(rows, k+2)
	for i := range m.Data {
		m.Data[i] = float32(r.NormFloat64())
	}
	return m.Block(0, 1, rows, k)
}

func sequences(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, start := range sequences(n - 1) {
		for label := range k {
			all = append(all, append(slices.Clone(start), label))
		}
	}
	return all
}

func weight(emissions, transitions tensor.Matrix, labels []int) float64 {
	score := float64(transitions.Row(k)[labels[0]]) + float64(transitions.Row(k + 1)[labels[len(labels)-1]])
	for t, label := range labels {
		score += float64(emissions.Row(t)[label])
		if t > 0 {
			score += float64(transitions.Row(labels[t-1])[label])
		}
	}
	return math.Exp(score)
}

func TestAgreesWithCountingEverySequence(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 20 {
		n := 1 + round%5
		emissions, transitions := random(r, n), random(r, k+2)
		all, total := sequences(n), 0.0
		best := all[0]
		for _, labels := range all {
			w := weight(emissions, transitions, labels)
			total += w
			if w > weight(emissions, transitions, best) {
				best = labels
			}
		}
		if got := Best(emissions, transitions); !slices.Equal(got, best) {
			t.Errorf("Best = %v, want %v", got, best)
		}
		marginals := make([]float64, n*k)
		for _, labels := range all {
			p := weight(emissions, transitions, labels) / total
			if got := Loss(emissions, transitions, labels, none, none); math.Abs(got+math.Log(p)) > 1e-9 {
				t.Fatalf("Loss of %v = %v, want %v", labels, got, -math.Log(p))
			}
			for i, label := range labels {
				marginals[i*k+label] += p
			}
		}
		for i, got := range Marginals(emissions, transitions).Data {
			if math.Abs(float64(got)-marginals[i]) > 1e-6 {
				t.Errorf("marginal %d of %d words = %v, want %v", i, n, got, marginals[i])
			}
		}
	}
}

func TestAddsTheGradientsOfFiniteDifferences(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, labels := range [][]int{{1}, {0, 2, 2, 1, 0, 2}} {
		emissions, transitions := random(r, len(labels)), random(r, k+2)
		dEmissions, dTransitions := tensor.New(len(labels), k), tensor.New(k+2, k)
		Loss(emissions, transitions, labels, dEmissions, dTransitions)
		Loss(emissions, transitions, labels, dEmissions, none)
		Loss(emissions, transitions, labels, none, dTransitions)
		for _, pair := range [][2]tensor.Matrix{{emissions, dEmissions}, {transitions, dTransitions}} {
			for i := range pair[0].Rows * k {
				const step = 1.0 / 256
				value := &pair[0].Row(i / k)[i%k]
				*value += step
				above := Loss(emissions, transitions, labels, none, none)
				*value -= 2 * step
				below := Loss(emissions, transitions, labels, none, none)
				*value += step
				if got, want := float64(pair[1].Data[i])/2, (above-below)/(2*step); math.Abs(got-want) > 1e-3 {
					t.Errorf("gradient %d = %v, want %v", i, got, want)
				}
			}
		}
	}
}

func TestLargeScoresOverALongTextDoNotOverflow(t *testing.T) {
	emissions, transitions, labels := tensor.New(500, k), tensor.New(k+2, k), make([]int, 500)
	for i := range labels {
		emissions.Row(i)[0] = 1000
	}
	if loss := Loss(emissions, transitions, labels, none, none); !(math.Abs(loss) < 1e-6) {
		t.Errorf("Loss = %v, want 0", loss)
	}
}

func TestATextWithoutWords(t *testing.T) {
	emissions, transitions := tensor.New(0, k), tensor.New(k+2, k)
	if Loss(emissions, transitions, nil, none, transitions) != 0 || Best(emissions, transitions) != nil || Marginals(emissions, transitions).Rows != 0 {
		t.Error("want no loss, no labels and no marginals")
	}
}
