package tensor

import (
	"fmt"
	"testing"
)

func randomMatrix(rows, cols int) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: randomVector(rows * cols)}
}

func reportRate(b *testing.B, sh shape) {
	b.ReportMetric(2*float64(sh.rows*sh.depth*sh.cols)*float64(b.N)/b.Elapsed().Seconds()/1e9, "GFLOP/s")
}

func BenchmarkApply(b *testing.B) {
	for _, precision := range precisions {
		for _, sh := range []shape{{450, 768, 768}, {450, 768, 3072}, {450, 3072, 768}, {450, 384, 1536}} {
			b.Run(fmt.Sprint(precision, sh), func(b *testing.B) {
				var s Scratch
				x, out, bias := randomMatrix(sh.rows, sh.depth), New(sh.rows, sh.cols), randomVector(sh.cols)
				w := Pack(randomMatrix(sh.cols, sh.depth), NT, precision)
				for b.Loop() {
					s.Apply(out, x, w, bias, false)
				}
				reportRate(b, sh)
			})
		}
	}
}

func BenchmarkMul(b *testing.B) {
	for _, c := range []struct {
		name string
		op   Op
		shape
	}{
		{"attention NT", NT, shape{53, 64, 53}},
		{"attention NN", NN, shape{53, 53, 64}},
		{"attention TN", TN, shape{53, 53, 64}},
		{"short attention NT", NT, shape{21, 64, 21}},
		{"low rank down", NN, shape{450, 768, 16}},
		{"low rank up", NN, shape{450, 16, 3072}},
		{"low rank down gradient", TN, shape{768, 450, 16}},
		{"low rank up gradient", TN, shape{16, 450, 3072}},
		{"low rank back", NT, shape{450, 3072, 16}},
		{"weight gradient", TN, shape{3072, 450, 768}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var s Scratch
			left, right, out := randomMatrix(c.rows, c.depth), randomMatrix(c.depth, c.cols), New(c.rows, c.cols)
			switch c.op {
			case NT:
				right = transposed(right)
			case TN:
				left = transposed(left)
			}
			for b.Loop() {
				s.Mul(out, left, right, c.op, 1, true)
			}
			reportRate(b, c.shape)
		})
	}
}

func BenchmarkRows(b *testing.B) {
	x, y, gain := randomMatrix(53, 768), randomMatrix(53, 768), randomVector(768)
	for name, f := range map[string]func(){
		"GELU":      func() { GELU(y.Data, x.Data) },
		"LayerNorm": func() { LayerNorm(y, x, gain, gain, 1e-5) },
		"Softmax":   func() { Softmax(Matrix{Rows: 768, Cols: 53, Stride: 53, Data: y.Data}) },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(4 * len(x.Data)))
			for b.Loop() {
				f()
			}
		})
	}
}
