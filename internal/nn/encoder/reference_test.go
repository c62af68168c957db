package encoder_test

import (
	"math"
	"testing"

	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
	"ethos/internal/nn/tokenizer/tokenizertest"
)

// TestReferenceOutputs compares real checkpoints with transformers at fp32. The
// lower precisions are held to the same answers, more loosely.
func TestReferenceOutputs(t *testing.T) {
	tokenizertest.EachReference(t, func(t *testing.T, reference tokenizertest.Reference) {
		n, err := encoder.Load(reference.Dir)
		if err != nil {
			t.Fatal(err)
		}
		var sequences []encoder.Sequence
		for _, pair := range reference.Pairs {
			sequences = append(sequences, encoder.Sequence{IDs: pair.IDs, Types: pair.Types})
		}
		for _, c := range []struct {
			name      string
			precision tensor.Precision
			tolerance float64
		}{{"fp32", tensor.FP32, 1e-4}, {"bf16", tensor.BF16, 0.05}, {"int8", tensor.Int8, 0.25}} {
			n.Prepare(c.precision)
			worst := map[string]float64{}
			compare := func(what string, pair int, got, want []float32) {
				distance := relativeError(got, want)
				worst[what] = max(worst[what], distance)
				if !(distance <= c.tolerance) { // NaN fails too.
					t.Errorf("%s, pair %d: %s are off by %.2g of their norm, over %g",
						c.name, pair, what, distance, c.tolerance)
				}
			}
			states, err := n.States(t.Context(), sequences)
			if err != nil {
				t.Fatal(err)
			}
			for i, pair := range reference.Pairs {
				compare("states", i, states[i].Row(0), pair.First)
				compare("states", i, states[i].Row(len(pair.IDs)-1), pair.Last)
			}
			if reference.Pairs[0].Logits != nil {
				logits, err := n.Logits(t.Context(), sequences)
				if err != nil {
					t.Fatal(err)
				}
				for i, pair := range reference.Pairs {
					compare("logits", i, logits[i].Row(0), pair.Logits)
				}
			}
			for what, distance := range worst {
				t.Logf("%s: the %s are off by at most %.2g of their norm", c.name, what, distance)
			}
		}
	})
}

// relativeError is the norm of the difference over the norm of want.
func relativeError(got, want []float32) float64 {
	if len(got) != len(want) {
		return math.Inf(1)
	}
	var difference, norm float64
	for i, w := range want {
		difference, norm = math.Hypot(difference, float64(got[i]-w)), math.Hypot(norm, float64(w))
	}
	return difference / norm
}
