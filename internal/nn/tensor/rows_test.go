package tensor

import (
	"math"
	"slices"
	"testing"
)

// eachLength runs test on every path, with lengths that leave every kind of tail.
func eachLength(t *testing.T, test func(t *testing.T, n int)) {
	eachPath(t, func(t *testing.T) {
		for n := range 84 {
			test(t, n)
		}
		test(t, 768)
	})
}

func gelu64(x float64) float64 { return x * math.Erfc(-x/math.Sqrt2) / 2 }

func TestGELUAccuracy(t *testing.T) {
	x := []float32{0, 1e-30, -1e-30, 100, -100, 1e30, -1e30}
	for v := float32(-8); v < 8; v += 0.003 {
		x = append(x, v)
	}
	eachPath(t, func(t *testing.T) {
		y, slope := make([]float32, len(x)), slices.Repeat([]float32{1}, len(x))
		GELU(y, x)
		checkNear(t, "GELU", y, func(j int) float64 { return gelu64(float64(x[j])) }, 1e-6)
		GELUGrad(slope, x)
		checkNear(t, "GELUGrad", slope, func(j int) float64 {
			v := max(-50, min(50, float64(x[j])))
			return (gelu64(v+1e-5) - gelu64(v-1e-5)) / 2e-5
		}, 2e-6)
	})
}

func TestGELUIgnoresPosition(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		y, dy := newFenced(1, n), newFenced(1, n)
		x, want := slices.Clone(y.Data), slices.Clone(dy.Data)
		GELU(y.Data, y.Data)
		GELUGrad(dy.Data, x)
		for j := range x {
			GELUGrad(want[j:j+1], x[j:j+1])
			GELU(x[j:j+1], x[j:j+1])
		}
		checkSame(t, "GELU", y.Data, x)
		checkSame(t, "GELUGrad", dy.Data, want)
		y.checkFence(t)
		dy.checkFence(t)
	})
}

func TestSoftmax(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		p, dp := newFenced(3, n), newFenced(3, n)
		for j := range n {
			p.Row(1)[j] -= 500
			p.Row(2)[j] *= 40
		}
		if n > 1 {
			p.Row(0)[1] = float32(math.Inf(-1))
		}
		x, dy := cloned(p.Matrix), cloned(dp.Matrix)
		Softmax(p.Matrix)
		SoftmaxGrad(dp.Matrix, p.Matrix)
		for i := 0; i < 3 && n > 0; i++ {
			top, sum := float64(slices.Max(x.Row(i))), 0.0
			for j, v := range x.Row(i) {
				sum += math.Exp(float64(v) - top)
				if got := p.Row(i)[j]; float64(v) < top-65 && got != 0 {
					t.Fatalf("%g beside %g gives %g, want 0", v, top, got)
				}
			}
			checkNear(t, "Softmax", p.Row(i), func(j int) float64 { return math.Exp(float64(x.Row(i)[j])-top) / sum }, 5e-7)
			mean := dot64(dy.Row(i), p.Row(i))
			checkNear(t, "SoftmaxGrad", dp.Row(i), func(j int) float64 { return float64(p.Row(i)[j]) * (float64(dy.Row(i)[j]) - mean) }, 1e-6)
		}
		p.checkFence(t)
		dp.checkFence(t)
	})
}

const testEpsilon = 1e-2

// unit64 standardises x, with x[at] moved by nudge.
func unit64(x []float32, at int, nudge float64) []float64 {
	unit, n := make([]float64, len(x)), float64(len(x))
	var mean, variance float64
	for j, v := range x {
		if unit[j] = float64(v); j == at {
			unit[j] += nudge
		}
		mean += unit[j] / n
	}
	for _, v := range unit {
		variance += (v - mean) * (v - mean) / n
	}
	for j := range unit {
		unit[j] = (unit[j] - mean) / math.Sqrt(variance+testEpsilon)
	}
	return unit
}

func TestLayerNorm(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		y, gain, bias := newFenced(2, n), randomVector(n), randomVector(n)
		for j := range n {
			y.Row(1)[j] += 50
		}
		x := cloned(y.Matrix)
		LayerNorm(y.Matrix, y.Matrix, gain, bias, testEpsilon)
		for i, tolerance := range []float64{3e-6, 1e-4} {
			unit := unit64(x.Row(i), 0, 0)
			checkNear(t, "LayerNorm", y.Row(i), func(j int) float64 { return unit[j]*float64(gain[j]) + float64(bias[j]) }, tolerance)
		}
		y.checkFence(t)
	})
}

func TestLayerNormGrad(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		x, dx, sums, gain := newFenced(1, n), newFenced(1, n), newFenced(2, n), randomVector(n)
		dy, frozen, start := cloned(dx.Matrix).Data, cloned(dx.Matrix), cloned(sums.Matrix)
		LayerNormGrad(dx.Matrix, x.Matrix, gain, testEpsilon, sums.Row(0), sums.Row(1))
		LayerNormGrad(frozen, x.Matrix, gain, testEpsilon, nil, nil)
		checkSame(t, "without dGain and dBias", frozen.Data, dx.Data)
		loss := func(at int, nudge float64) (sum float64) {
			for j, v := range unit64(x.Data, at, nudge) {
				sum += v * float64(gain[j]) * float64(dy[j])
			}
			return sum
		}
		checkNear(t, "dx", dx.Data[:min(n, 100)], func(j int) float64 { return (loss(j, 1e-5) - loss(j, -1e-5)) / 2e-5 }, 2e-5)
		unit := unit64(x.Data, 0, 0)
		checkNear(t, "dGain", sums.Row(0), func(j int) float64 { return float64(start.Row(0)[j]) + float64(dy[j])*unit[j] }, 5e-6)
		checkNear(t, "dBias", sums.Row(1), func(j int) float64 { return float64(start.Row(1)[j] + dy[j]) }, 0)
		dx.checkFence(t)
		sums.checkFence(t)
	})
}

func TestAxpyAndDot(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		x, y := newFenced(1, n), newFenced(1, n)
		checkNear(t, "Dot", []float32{Dot(x.Data, y.Data)}, func(int) float64 { return dot64(x.Data, y.Data) }, 2e-5)
		start := slices.Clone(y.Data)
		Axpy(y.Data, x.Data, -1.5)
		checkNear(t, "Axpy", y.Data, func(j int) float64 { return float64(start[j]) - 1.5*float64(x.Data[j]) }, 1e-6)
		y.checkFence(t)
	})
}

func TestAdamW(t *testing.T) {
	eachLength(t, func(t *testing.T, n int) {
		state := newFenced(3, n)
		w, m, v := state.Row(0), state.Row(1), state.Row(2)
		clear(m)
		clear(v)
		want := make([]struct{ w, m, v float64 }, n)
		for j := range want {
			want[j].w = float64(w[j])
		}
		for step := 1; step <= 3; step++ {
			grad := randomVector(n)
			clear(grad[:n/4])
			AdamW(w, grad, m, v, AdamStep{Rate: 0.01, Beta1: 0.9, Beta2: 0.999, Epsilon: 1e-3, Decay: 0.1, GradScale: 0.5, Step: step})
			for j := range want {
				p, g := &want[j], float64(grad[j])/2
				p.m, p.v = 0.9*p.m+0.1*g, 0.999*p.v+0.001*g*g
				mean, power := p.m/(1-math.Pow(0.9, float64(step))), p.v/(1-math.Pow(0.999, float64(step)))
				p.w = p.w*(1-0.01*0.1) - 0.01*mean/(math.Sqrt(power)+1e-3)
			}
		}
		checkNear(t, "w", w, func(j int) float64 { return want[j].w }, 2e-6)
		checkNear(t, "m", m, func(j int) float64 { return want[j].m }, 1e-6)
		checkNear(t, "v", v, func(j int) float64 { return want[j].v }, 1e-6)
		state.checkFence(t)
	})
}

// Training that diverges has to show as NaN in the loss.
func TestNaNSurvives(t *testing.T) {
	eachPath(t, func(t *testing.T) {
		for name, f := range map[string]func(Matrix){"GELU": func(m Matrix) { GELU(m.Data, m.Data) }, "Softmax": Softmax} {
			m := New(1, 20)
			m.Data[3] = float32(math.NaN())
			if f(m); !math.IsNaN(float64(m.Data[3])) {
				t.Errorf("%s turns NaN into %g", name, m.Data[3])
			}
		}
	})
}
