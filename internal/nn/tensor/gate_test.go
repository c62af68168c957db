package tensor

import (
	"math"
	"slices"
	"testing"
)

func TestTanhAndSigmoid(t *testing.T) {
	x := []float32{0, 100, -100, 1e30, float32(math.Inf(-1))}
	for v := float32(-20); v < 20; v += 0.003 {
		x = append(x, v)
	}
	eachPath(t, func(t *testing.T) {
		y := make([]float32, len(x))
		Tanh(y, x)
		checkNear(t, "Tanh", y, func(j int) float64 { return math.Tanh(float64(x[j])) }, 1e-6)
		Sigmoid(y, x)
		checkNear(t, "Sigmoid", y, func(j int) float64 { return 1 / (1 + math.Exp(-float64(x[j]))) }, 1e-6)
		if Tanh(y[:1], []float32{float32(math.NaN())}); !math.IsNaN(float64(y[0])) {
			t.Errorf("Tanh(NaN) = %v", y[0])
		}
	})
}

func TestTanhIgnoresPosition(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		y := newFenced(1, n)
		want := slices.Clone(y.Data)
		Tanh(y.Data, y.Data)
		for j := range want {
			Tanh(want[j:j+1], want[j:j+1])
		}
		checkSame(t, "Tanh", y.Data, want)
		y.checkFence(t)
	})
}
