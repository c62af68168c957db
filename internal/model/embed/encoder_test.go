package embed

import (
	"math"
	"slices"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
)

func TestAnEmbeddingDoesNotDependOnItsBatch(t *testing.T) {
	e, err := LoadEncoder(encodertest.Checkpoint(t, "bert", []string{"cooks", "eat"}))
	if err != nil {
		t.Fatal(err)
	}
	all, err := e.Embed(t.Context(), append(slices.Repeat([]string{"eat"}, batch), "cooks eat"))
	if err != nil {
		t.Fatal(err)
	}
	alone, _ := e.Embed(t.Context(), []string{"cooks eat"})
	got := all[batch]
	if !slices.Equal(got, alone[0]) || slices.Equal(got, all[0]) || math.Abs(float64(got.Dot(got))-1) > 1e-4 {
		t.Errorf("got %v in a batch and %v alone, want one unit vector of its own", got, alone[0])
	}
}
