package tensor

import "math"

// GELU sets dst to x·Φ(x), the form with erf. dst may be x.
func GELU(dst, x []float32) {
	if mustHave(len(x), dst); len(x) > 0 {
		active.gelu(dst, x)
	}
}

// GELUGrad multiplies dy by the derivative of GELU at x.
func GELUGrad(dy, x []float32) {
	if mustHave(len(x), dy); len(x) > 0 {
		active.geluGrad(dy, x)
	}
}

// Softmax replaces each row of m with its softmax. A value more than 64 below
// its row's greatest gives exactly zero.
func Softmax(m Matrix) {
	for i := 0; i < m.Rows && m.Cols > 0; i++ {
		active.softmax(m.Row(i))
	}
}

// SoftmaxGrad turns dp, the gradient at the result p of Softmax, into the
// gradient at its input.
func SoftmaxGrad(dp, p Matrix) {
	dp.mustBe(p.Rows, p.Cols)
	for i := 0; i < p.Rows && p.Cols > 0; i++ {
		active.softmaxGrad(dp.Row(i), p.Row(i))
	}
}

// LayerNorm brings each row of x to mean 0 and variance 1, then multiplies by
// gain and adds bias. dst may be x.
func LayerNorm(dst, x Matrix, gain, bias []float32, eps float32) {
	dst.mustBe(x.Rows, x.Cols)
	mustHave(x.Cols, gain, bias)
	for i := 0; i < x.Rows && x.Cols > 0; i++ {
		mean, scale := standardise(x.Row(i), eps)
		active.normalise(dst.Row(i), x.Row(i), gain, bias, mean, scale)
	}
}

// LayerNormGrad turns dy, the gradient at the result of LayerNorm, into the
// gradient at its input x. It adds to dGain and dBias, unless both are nil.
func LayerNormGrad(dy, x Matrix, gain []float32, eps float32, dGain, dBias []float32) {
	dy.mustBe(x.Rows, x.Cols)
	mustHave(x.Cols, gain)
	affine := dGain != nil || dBias != nil
	if affine {
		mustHave(x.Cols, dGain, dBias)
	}
	for i := 0; i < x.Rows && x.Cols > 0; i++ {
		mean, scale := standardise(x.Row(i), eps)
		if affine {
			active.affineGrad(dGain, dBias, dy.Row(i), x.Row(i), mean, scale)
		}
		active.normaliseGrad(dy.Row(i), x.Row(i), gain, mean, scale)
	}
}

func standardise(x []float32, eps float32) (mean, scale float32) {
	mean, variance := active.moments(x)
	return mean, 1 / float32(math.Sqrt(float64(variance+eps)))
}

// Axpy adds a·x to y.
func Axpy(y, x []float32, a float32) {
	if mustHave(len(x), y); len(x) > 0 {
		active.axpy(y, x, a)
	}
}

// Dot returns the inner product of a and b.
func Dot(a, b []float32) float32 {
	if mustHave(len(a), b); len(a) == 0 {
		return 0
	}
	return active.dot(a, b)
}

// AdamStep holds the settings of one AdamW update.
type AdamStep struct {
	Rate, Beta1, Beta2, Epsilon, Decay float32
	// GradScale multiplies the gradient as it is read; 1 leaves it as it is.
	GradScale float32
	// Step counts updates from 1.
	Step int
}

// AdamW updates the weights w and their moments m and v by PyTorch's formula.
func AdamW(w, grad, m, v []float32, s AdamStep) {
	if s.Step < 1 {
		panic("tensor: AdamStep.Step counts from 1")
	}
	if mustHave(len(w), grad, m, v); len(w) == 0 {
		return
	}
	rate := float64(s.Rate) / (1 - math.Pow(float64(s.Beta1), float64(s.Step)))
	unbias := 1 / math.Sqrt(1-math.Pow(float64(s.Beta2), float64(s.Step)))
	keep := 1 - s.Rate*s.Decay
	active.adam(w, grad, m, v, s.GradScale, s.Beta1, s.Beta2, keep, float32(rate), float32(unbias), s.Epsilon)
}
