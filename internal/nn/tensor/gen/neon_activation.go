package main

import "math"

// These kernels compute what those of the same names for x86 do, and keep their
// constants in registers. So a function of vectors is made before the loop.

func (n *neon) activations() {
	n.kernel("gelu", "(dst, x []float32)", n.gelu)
	n.kernel("geluGrad", "(dy, x []float32)", n.geluGrad)
	n.kernel("softmax", "(x []float32)", n.softmax)
	n.kernel("softmaxGrad", "(dp, p []float32)", n.softmaxGrad)
}

func (n *neon) polynomial(terms []float32) func(x int) int {
	held := make([]int, len(terms))
	for i, term := range terms {
		held[i] = n.constant(term)
	}
	return func(x int) int {
		y, turns := held[len(held)-1], [2]int{n.vec(), n.vec()}
		for i := len(held) - 2; i >= 0; i-- {
			next := n.move(turns[i%2], held[i])
			n.op(fmla, next, y, x)
			y = next
		}
		return y
	}
}

func (n *neon) exp2() func(x int) int {
	magic, power := n.constant(3<<22), n.polynomial(exp2Terms)
	return func(x int) int {
		shifted := n.apply(fadd, x, magic)
		fraction := n.apply(fsub, shifted, magic)
		n.op(fsub, fraction, x, fraction)
		n.line("VSHL $23, V%[1]d.S4, V%[1]d.S4", shifted)
		return n.update(add, power(fraction), shifted)
	}
}

func (n *neon) gelu() {
	dst, x := n.pointer("dst"), n.pointer("x")
	exp2, tail, limit, zero := n.exp2(), n.polynomial(tailTerms), n.constant(geluRange), n.zero()
	n.each("x", 1, func(c neonCursor) {
		value := c.load(x)
		a := n.update(fmin, n.apply(fabs, value), limit)
		n.op(fmls, n.update(fmax, value, zero), exp2(tail(a)), a)
		c.store(value, dst)
	})
}

func (n *neon) geluGrad() {
	dy, x := n.pointer("dy"), n.pointer("x")
	exp2, slope, limit := n.exp2(), n.polynomial(slopeTerms), n.constant(geluRange)
	half, sign, spread := n.constant(0.5), n.constant(math.Float32frombits(signBit)), n.constant(-math.Log2E/2)
	n.each("x", 1, func(c neonCursor) {
		value := c.load(x)
		a := n.update(fmin, n.apply(fabs, value), limit)
		bell := exp2(n.update(fmul, n.apply(fmul, a, a), spread))
		odd := n.move(n.vec(), half)
		n.op(fmls, odd, bell, slope(a))
		n.update(eor, odd, n.update(and, value, sign))
		c.store(n.update(fmul, n.update(fadd, odd, half), c.load(dy)), dy)
	})
}

func (n *neon) softmax() {
	x, exp2, sum := n.pointer("x"), n.exp2(), n.zero()
	lowest, least, log2E := n.constant(float32(math.Inf(-1))), n.constant(leastExponent), n.constant(math.Log2E)
	top := n.move(n.vec(), lowest)
	n.each("x", 1, func(c neonCursor) { n.update(fmax, top, c.pad(c.load(x), lowest)) })
	n.reduce(fmax, top)
	n.each("x", 1, func(c neonCursor) {
		d := n.update(fsub, c.pad(c.load(x), lowest), top)
		negligible := n.apply(fcmgt, least, d)
		e := n.update(andNot, exp2(n.update(fmul, n.update(fmax, d, least), log2E)), negligible)
		n.update(fadd, sum, e)
		c.store(e, x)
	})
	scale := n.update(fdiv, n.constant(1), n.reduce(fadd, sum))
	n.each("x", 1, func(c neonCursor) { c.store(n.update(fmul, c.load(x), scale), x) })
}

func (n *neon) softmaxGrad() {
	dp, p := n.pointer("dp"), n.pointer("p")
	mean := n.innerProduct("p", dp, p)
	n.each("p", 1, func(c neonCursor) { c.store(n.update(fmul, n.update(fsub, c.load(dp), mean), c.load(p)), dp) })
}
