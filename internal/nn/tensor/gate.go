package tensor

import "math"

// Sigmoid sets dst to 1/(1+exp(-x)). dst may be x.
func Sigmoid(dst, x []float32) {
	if mustHave(len(x), dst); len(x) > 0 {
		active.logistic(dst, x, 1, 0)
	}
}

// Tanh sets dst to tanh(x), with an absolute error below 1e-6. dst may be x.
func Tanh(dst, x []float32) {
	if mustHave(len(x), dst); len(x) > 0 {
		active.logistic(dst, x, 2, -1)
	}
}

func logisticGo(dst, x []float32, gain, shift float32) {
	for i, v := range x {
		dst[i] = gain/float32(1+math.Exp(float64(-gain*v))) + shift
	}
}
