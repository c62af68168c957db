package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (v isa) updates() {
	v.axpy()
	v.dot()
	v.adam()
}

func (v isa) axpy() {
	v.begin("axpy", "(y, x []float32, a float32)")
	y, x, a := pointer("y"), pointer("x"), v.scalar("a")
	v.over("x").each(2, func(c cursor) {
		sum := c.load(y)
		VFMADD231PS(c.load(x), a, sum)
		c.store(sum, y)
	})
	end()
}

func (s sweep) innerProduct(a, b reg.Register) vector {
	sums := s.zeros(ways)
	s.each(ways, func(c cursor) { VFMADD231PS(c.load(a), c.load(b), sums[c.way]) })
	return s.reduce(VADDPS, sums...)
}

func (v isa) dot() {
	v.begin("dot", "(a, b []float32) (sum float32)")
	result("sum", v.over("a").innerProduct(pointer("a"), pointer("b")))
	end()
}

// Bits of MXCSR.
const flushToZero, denormalsAreZero = 1 << 15, 1 << 6

// flushingDenormals emits body with denormals treated as zeros.
func flushingDenormals(body func()) {
	saved, changed, mode := AllocLocal(4), AllocLocal(4), GP32()
	VSTMXCSR(saved)
	MOVL(saved, mode)
	ORL(U32(flushToZero|denormalsAreZero), mode)
	MOVL(mode, changed)
	VLDMXCSR(changed)
	body()
	VLDMXCSR(saved)
}

// adam flushes denormals, into which the moments of unused weights decay.
func (v isa) adam() {
	v.begin("adam", "(w, grad, m, v []float32, gradScale, beta1, beta2, keep, rate, unbias, epsilon float32)")
	w, grad, first, second := pointer("w"), pointer("grad"), pointer("m"), pointer("v")
	gradScale, keep, rate := v.scalar("gradScale"), v.scalar("keep"), v.scalar("rate")
	unbias, epsilon := v.scalar("unbias"), v.scalar("epsilon")
	average := func(beta vector, moment reg.Register) func(cursor, vector) vector {
		rest := v.apply(VSUBPS, v.move(constant(1)), beta)
		return func(c cursor, x vector) vector {
			y := v.apply(VMULPS, x, rest)
			VFMADD231PS(c.load(moment), beta, y)
			c.store(y, moment)
			return y
		}
	}
	mean, power := average(v.scalar("beta1"), first), average(v.scalar("beta2"), second)
	flushingDenormals(func() {
		v.over("w").each(1, func(c cursor) {
			g := v.apply(VMULPS, c.load(grad), gradScale)
			size := power(c, v.apply(VMULPS, g, g))
			VSQRTPS(size, size)
			VFMADD213PS(epsilon, unbias, size)
			step := v.apply(VDIVPS, mean(c, g), size)
			weight := v.apply(VMULPS, c.load(w), keep)
			VFNMADD231PS(step, rate, weight)
			c.store(weight, w)
		})
	})
	end()
}
