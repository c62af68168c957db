package tensor

import (
	"math"
	"math/rand/v2"
	"testing"
)

// eachPath runs test once on every path that this processor has.
func eachPath(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	for _, p := range available() {
		t.Run(p.name, func(t *testing.T) {
			use(t, p)
			test(t)
		})
	}
}

func use(t testing.TB, p *path) {
	before := active
	active = p
	t.Cleanup(func() { active = before })
}

var random = rand.New(rand.NewPCG(1, 2))

func randomVector(n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

// fenced is a random matrix inside a border of NaN. A stray read spoils the
// result, and a stray write shows in the border.
type fenced struct {
	Matrix
	whole Matrix
}

const fence = 0x7fc0beef

func newFenced(rows, cols int) fenced {
	whole := New(rows+2, cols+19)
	for i := range whole.Data {
		whole.Data[i] = math.Float32frombits(fence)
	}
	m := whole.Block(1, 1, rows, cols)
	for i := range rows {
		copy(m.Row(i), randomVector(cols))
	}
	return fenced{m, whole}
}

func (f fenced) checkFence(t *testing.T) {
	t.Helper()
	for i := range f.whole.Rows {
		for j, v := range f.whole.Row(i) {
			inside := i >= 1 && i <= f.Rows && j >= 1 && j <= f.Cols
			if !inside && math.Float32bits(v) != fence {
				t.Fatalf("wrote to (%d, %d), outside a %d×%d matrix", i-1, j-1, f.Rows, f.Cols)
			}
		}
	}
}

func cloned(m Matrix) Matrix {
	c := New(m.Rows, m.Cols)
	copyMatrix(c, m)
	return c
}

func transposed(m Matrix) Matrix {
	c := New(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			c.Row(j)[i] = v
		}
	}
	return c
}

func mapped(m Matrix, f func(float32) float32) Matrix {
	c := cloned(m)
	for i, v := range c.Data {
		c.Data[i] = f(v)
	}
	return c
}

func checkNear(t *testing.T, what string, got []float32, want func(j int) float64, tolerance float64) {
	t.Helper()
	for j, v := range got {
		if w := want(j); !(math.Abs(float64(v)-w) <= tolerance) {
			t.Fatalf("%s: element %d of %d is %g, want %g ± %g", what, j, len(got), v, w, tolerance)
		}
	}
}

func checkSame(t *testing.T, what string, got, want []float32) {
	t.Helper()
	checkNear(t, what, got, func(j int) float64 { return float64(want[j]) }, 0)
}

func dot64(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}
