package main

import "math"

// These kernels take a positive multiple of eight values.

// sweep emits body for each vector of the slice x, an argument at the given
// offset. The vector is in V0.
func (n *neon) sweep(offset int, body func()) {
	n.line("MOVD x_base+%d(FP), R1", offset)
	n.line("MOVD x_len+%d(FP), R2", offset+8)
	n.label("loop")
	n.line("VLD1.P 16(R1), [V0.S4]")
	body()
	n.line("SUB $4, R2")
	n.line("CBNZ R2, loop")
}

func (n *neon) bounds() {
	n.begin("bounds", "(x []float32) (lo, hi float32)", 32)
	n.clear(1)
	n.clear(2)
	n.sweep(0, func() {
		n.op(fmin, 1, 1, 0)
		n.op(fmax, 2, 2, 0)
	})
	n.op(fminv, 1, 1)
	n.op(fmaxv, 2, 2)
	n.line("FMOVS F1, lo+24(FP)")
	n.line("FMOVS F2, hi+28(FP)")
	n.line("RET")
}

func (n *neon) quantise() {
	const factor, zero, limit, sum = 1, 2, 3, 4
	n.begin("quantise", "(dst, x []float32, factor float32, zero, limit int32) (sum int32)", 68)
	n.line("MOVD dst_base+0(FP), R0")
	n.fill(factor, "factor+48(FP)")
	n.fill(zero, "zero+52(FP)")
	n.fill(limit, "limit+56(FP)")
	n.clear(sum)
	n.sweep(24, func() {
		n.op(fmul, 0, 0, factor)
		n.op(fcvtns, 0, 0)
		n.line("VADD V%d.S4, V0.S4, V0.S4", zero)
		n.op(smin, 0, 0, limit)
		n.line("VADD V0.S4, V%[1]d.S4, V%[1]d.S4", sum)
		n.line("VUZP1 V0.H8, V0.H8, V0.H8")
		n.line("VUZP1 V0.B16, V0.B16, V0.B16")
		n.line("FMOVS.P F0, 4(R0)")
	})
	n.line("VADDV V%d.S4, V0", sum)
	n.line("VMOV V0.S[0], R0")
	n.line("MOVW R0, sum+64(FP)")
	n.line("RET")
}

// The GELU kernels follow those for x86, and keep their constants in registers.
const (
	vSpare = 7 + iota
	vRange
	vMagic
	vZero
	vHalf
	vSign
	vBell
	vExp2  // the terms of exp2 start here
	vTerms = vExp2 + 6
)

func (n *neon) geluConstants(terms []float32) {
	n.constant(vRange, geluRange)
	n.constant(vMagic, 3<<22)
	for i, term := range exp2Terms {
		n.constant(vExp2+i, term)
	}
	for i, term := range terms {
		n.constant(vTerms+i, term)
	}
}

// polynomial sets y from x and the count terms that start at a register.
func (n *neon) polynomial(y, x, first, count int) {
	sum := first + count - 1
	for i := count - 2; i >= 0; i-- {
		next := [...]int{y, vSpare}[i%2]
		n.move(next, first+i)
		n.op(fmla, next, sum, x)
		sum = next
	}
}

// exp2 works in place, and overwrites V5 and V6.
func (n *neon) exp2(x int) {
	const shifted, fraction = 5, 6
	n.op(fadd, shifted, x, vMagic)
	n.op(fsub, fraction, shifted, vMagic)
	n.op(fsub, fraction, x, fraction)
	n.polynomial(x, fraction, vExp2, len(exp2Terms))
	n.line("VSHL $23, V%[1]d.S4, V%[1]d.S4", shifted)
	n.line("VADD V%d.S4, V%[2]d.S4, V%[2]d.S4", shifted, x)
}

func (n *neon) gelu() {
	const a, tail = 1, 2
	n.begin("gelu", "(dst, x []float32)", 48)
	n.line("MOVD dst_base+0(FP), R0")
	n.geluConstants(tailTerms)
	n.clear(vZero)
	n.sweep(24, func() {
		n.op(fabs, a, 0)
		n.op(fmin, a, a, vRange)
		n.polynomial(tail, a, vTerms, len(tailTerms))
		n.exp2(tail)
		n.op(fmax, 0, 0, vZero)
		n.op(fmls, 0, tail, a)
		n.line("VST1.P [V0.S4], 16(R0)")
	})
	n.line("RET")
}

func (n *neon) geluGrad() {
	const a, bell, slope, odd = 1, 2, 3, 4
	n.begin("geluGrad", "(dy, x []float32)", 48)
	n.line("MOVD dy_base+0(FP), R0")
	n.geluConstants(slopeTerms)
	n.constant(vHalf, 0.5)
	n.constant(vSign, math.Float32frombits(signBit))
	n.constant(vBell, -math.Log2E/2)
	n.sweep(24, func() {
		n.op(fabs, a, 0)
		n.op(fmin, a, a, vRange)
		n.op(fmul, bell, a, a)
		n.op(fmul, bell, bell, vBell)
		n.exp2(bell)
		n.polynomial(slope, a, vTerms, len(slopeTerms))
		n.move(odd, vHalf)
		n.op(fmls, odd, bell, slope)
		n.line("VAND V%d.B16, V0.B16, V0.B16", vSign)
		n.line("VEOR V0.B16, V%[1]d.B16, V%[1]d.B16", odd)
		n.op(fadd, odd, odd, vHalf)
		n.line("VLD1 (R0), [V0.S4]")
		n.op(fmul, 0, 0, odd)
		n.line("VST1.P [V0.S4], 16(R0)")
	})
	n.line("RET")
}
