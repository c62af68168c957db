package keypoint

import "math"

// Vector is a sentence's embedding.
type Vector []float32

func (v Vector) dot(w Vector) float32 {
	var sum float32
	for i, x := range v {
		sum += x * w[i]
	}
	return sum
}

// add adds a multiple of w to v.
func (v Vector) add(times float32, w Vector) Vector {
	for i, x := range w {
		v[i] += times * x
	}
	return v
}

// unit scales v to length 1. A vector of next to no length becomes zero, so that
// rounding errors are not blown up into a meaning.
func (v Vector) unit() Vector {
	length := float32(math.Sqrt(float64(v.dot(v))))
	if length < 1e-4 {
		clear(v)
		return v
	}
	for i := range v {
		v[i] /= length
	}
	return v
}
