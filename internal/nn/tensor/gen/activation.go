package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// Minimax polynomials, constant term first. The last two are weighted for the
// absolute error of GELU and of its derivative over 0 ≤ a ≤ geluRange.
var (
	// 2^f for |f| ≤ 1/2.
	exp2Terms = []float32{1, 0.693146978, 0.240222419, 0.0555073377, 0.00967152322, 0.00132647571}
	// log2 Φ(-a).
	tailTerms = []float32{-1, -1.15112768, -0.459001812, -0.0531052487, 0.00788570478, -0.000711023961, 2.65750801e-05}
	// gelu'(-a)·exp(a²/2).
	slopeTerms = []float32{0.5, -0.797838666, 0.249393803, -0.130247902, 0.0564890818, -0.019055338, 0.00448611204, -0.000632065704, 3.91951542e-05}
)

const (
	geluRange     = 6   // beyond it, GELU is max(x, 0) to within 1e-8
	leastExponent = -64 // as in package tensor
	signBit       = 1 << 31
	notLess       = U8(5) // a comparison that NaN passes
)

func (v isa) activations() {
	v.gelu()
	v.geluGrad()
	v.softmax()
	v.softmaxGrad()
	v.logistic()
}

func (v isa) polynomial(x vector, terms []float32) vector {
	y := v.move(constant(terms[len(terms)-1]))
	for i := len(terms) - 2; i >= 0; i-- {
		VFMADD213PS(constant(terms[i]), x, y)
	}
	return y
}

// exp2 needs |x| < 126. Adding 1.5·2²³ leaves x's nearest integer in the low
// bits, from where it is shifted into the exponent.
func (v isa) exp2(x vector) vector {
	magic := constant(3 << 22)
	shifted := v.apply(VADDPS, x, magic)
	fraction := v.apply(VSUBPS, x, v.apply(VSUBPS, shifted, magic))
	return v.apply(VPADDD, v.polynomial(fraction, exp2Terms), v.apply(VPSLLD, shifted, U8(23)))
}

// magnitude returns min(|x|, geluRange), or NaN for NaN.
func (v isa) magnitude(x vector) vector {
	return v.apply(VMINPS, v.move(constant(geluRange)), v.apply(VANDPS, x, bits(signBit-1)))
}

// gelu uses gelu(x) = max(x, 0) - |x|·Φ(-|x|).
func (v isa) gelu() {
	v.begin("gelu", "(dst, x []float32)")
	dst, x := pointer("dst"), pointer("x")
	v.over("x").each(1, func(c cursor) {
		value := c.load(x)
		a, y := v.magnitude(value), v.apply(VMAXPS, value, constant(0))
		VFNMADD231PS(v.exp2(v.polynomial(a, tailTerms)), a, y)
		c.store(y, dst)
	})
	end()
}

// geluGrad uses the fact that gelu'(x) - 1/2 is odd.
func (v isa) geluGrad() {
	v.begin("geluGrad", "(dy, x []float32)")
	dy, x := pointer("dy"), pointer("x")
	v.over("x").each(1, func(c cursor) {
		value := c.load(x)
		a := v.magnitude(value)
		bell := v.exp2(v.apply(VMULPS, v.apply(VMULPS, a, a), constant(-math.Log2E/2)))
		VFNMADD213PS(constant(0.5), v.polynomial(a, slopeTerms), bell)
		odd := v.apply(VXORPS, bell, v.apply(VANDPS, value, bits(signBit)))
		c.store(v.apply(VMULPS, v.apply(VADDPS, odd, constant(0.5)), c.load(dy)), dy)
	})
	end()
}

// exp needs x ≤ 0, and gives zero below least.
func (v isa) exp(x, least vector) vector {
	y := v.exp2(v.apply(VMULPS, v.apply(VMAXPS, least, x), constant(math.Log2E)))
	if v.wide() {
		keep := K()
		VCMPPS(notLess, least, x, keep)
		VMOVUPS_Z(y, keep, y)
		return y
	}
	keep := v.vec()
	VCMPPS(notLess, least, x, keep)
	return v.apply(VANDPS, y, keep)
}

func (v isa) softmax() {
	v.begin("softmax", "(x []float32)")
	x, s := pointer("x"), v.over("x")
	lowest := constant(float32(math.Inf(-1)))
	top, sum, least := v.move(lowest), v.zero(), v.move(constant(leastExponent))
	s.each(1, func(c cursor) { VMAXPS(c.pad(c.load(x), lowest), top, top) })
	top = v.reduce(VMAXPS, top)
	s.each(1, func(c cursor) {
		e := v.exp(v.apply(VSUBPS, c.pad(c.load(x), lowest), top), least)
		VADDPS(e, sum, sum)
		c.store(e, x)
	})
	scale := v.apply(VDIVPS, v.move(constant(1)), v.reduce(VADDPS, sum))
	s.each(1, func(c cursor) { c.store(v.apply(VMULPS, c.load(x), scale), x) })
	end()
}

func (v isa) softmaxGrad() {
	v.begin("softmaxGrad", "(dp, p []float32)")
	dp, p, s := pointer("dp"), pointer("p"), v.over("p")
	mean := s.innerProduct(dp, p)
	s.each(1, func(c cursor) {
		c.store(v.apply(VMULPS, v.apply(VSUBPS, c.load(dp), mean), c.load(p)), dp)
	})
	end()
}
