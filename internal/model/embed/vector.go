package embed

import "math"

// Vector is a sentence's embedding.
type Vector []float32

// Dot is the cosine of two unit vectors.
func (v Vector) Dot(w Vector) float32 {
	var sum float32
	for i, x := range v {
		sum += x * w[i]
	}
	return sum
}

// Add adds a multiple of w to v.
func (v Vector) Add(times float32, w Vector) Vector {
	for i, x := range w {
		v[i] += times * x
	}
	return v
}

// Unit scales v to length 1. A vector of next to no length becomes zero, so that
// rounding errors are not blown up into a meaning.
func (v Vector) Unit() Vector {
	length := float32(math.Sqrt(float64(v.Dot(v))))
	if length < 1e-4 {
		clear(v)
		return v
	}
	for i := range v {
		v[i] /= length
	}
	return v
}
