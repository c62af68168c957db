package tensor

import (
	"math"
	"os"
	"testing"
)

func TestChoose(t *testing.T) {
	paths := []*path{{name: "slow"}, {name: "fast"}}
	for name, want := range map[string]string{"": "fast", "slow": "slow", "absent": "fast"} {
		if got := choose(paths, name).name; got != want {
			t.Errorf("choose(%q) = %q, want %q", name, got, want)
		}
	}
}

// A run that is meant to test one path must not pass on another.
func TestNamedPathIsInUse(t *testing.T) {
	name := os.Getenv("ETHOS_KERNELS")
	if name == "" {
		t.Skip("ETHOS_KERNELS is not set")
	}
	if Path() != name {
		t.Errorf("ETHOS_KERNELS is %s, but the path in use is %s", name, Path())
	}
}

// Machines with any of these paths may share one build.
func TestInt8IsTheSameFromVNNIOn(t *testing.T) {
	x, w, bias := randomMatrix(70, 803), randomMatrix(45, 803), randomVector(45)
	var want []float32
	for _, p := range available() {
		if want == nil && p.name != "avx512-vnni" {
			continue
		}
		use(t, p)
		out := New(x.Rows, w.Rows)
		new(Scratch).Apply(out, x, Pack(w, NT, Int8), bias, false)
		if want == nil {
			want = out.Data
		}
		checkSame(t, p.name, out.Data, want)
	}
	if want == nil {
		t.Skip("this processor lacks VNNI")
	}
}

// The other tests allow for a path's own rounding of its operands. This one
// bounds what that rounding costs, in a block with a transformer's shape.
func TestAgreesWithPortable(t *testing.T) {
	x, gain, bias := randomMatrix(13, 384), randomVector(384), randomVector(384)
	w := mapped(randomMatrix(384, 384), func(v float32) float32 { return v / 20 })
	block := func(precision Precision) []float32 {
		var s Scratch
		y, weights := New(x.Rows, x.Cols), New(x.Rows, x.Rows)
		s.Apply(y, x, Pack(w, NT, precision), bias, false)
		GELU(y.Data, y.Data)
		s.Mul(weights, y, x, NT, 0.05, false)
		Softmax(weights)
		s.Mul(y, weights, x, NN, 1, true)
		LayerNorm(y, y, gain, bias, 1e-5)
		return y.Data
	}
	for precision, tolerance := range map[Precision]float64{FP32: 2e-6, BF16: 3e-3, Int8: 0.02} {
		t.Run(string(precision), func(t *testing.T) {
			use(t, &portable)
			want := block(precision)
			eachPath(t, func(t *testing.T) {
				limit := tolerance
				if precision == Int8 && active.weightSteps == portable.weightSteps {
					limit = 2e-6 // the integers are the same
				}
				difference := block(precision)
				axpyGo(difference, want, -1)
				distance := math.Sqrt(dot64(difference, difference) / dot64(want, want))
				t.Logf("off by %.2g of the norm", distance)
				if !(distance <= limit) {
					t.Errorf("the limit is %g", limit)
				}
			})
		})
	}
}
