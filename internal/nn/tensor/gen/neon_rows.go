package main

// These kernels compute what those of the same names for x86 do.

func (n *neon) norms() {
	n.kernel("moments", "(x []float32) (mean, variance float32)", n.moments)
	n.kernel("normalise", "(dst, x, gain, bias []float32, mean, scale float32)", n.normalise)
	n.kernel("normaliseGrad", "(dy, x, gain []float32, mean, scale float32)", n.normaliseGrad)
	n.kernel("affineGrad", "(dGain, dBias, dy, x []float32, mean, scale float32)", n.affineGrad)
}

func (n *neon) moments() {
	x, sums, squares, zero := n.pointer("x"), n.zeros(ways), n.zeros(ways), n.zero()
	n.each("x", ways, func(c neonCursor) { n.update(fadd, sums[c.way], c.load(x)) })
	mean := n.mean(sums)
	n.each("x", ways, func(c neonCursor) {
		d := c.pad(n.update(fsub, c.load(x), mean), zero)
		n.op(fmla, squares[c.way], d, d)
	})
	n.result("mean", mean)
	n.result("variance", n.mean(squares))
}

// standardised returns a reader of (x - mean)·scale, for arguments so named.
func (n *neon) standardised() func(neonCursor) int {
	x, mean, scale := n.pointer("x"), n.scalar("mean"), n.scalar("scale")
	return func(c neonCursor) int { return n.update(fmul, n.update(fsub, c.load(x), mean), scale) }
}

func (n *neon) normalise() {
	dst, gain, bias, unit := n.pointer("dst"), n.pointer("gain"), n.pointer("bias"), n.standardised()
	n.each("x", 2, func(c neonCursor) {
		y := c.load(bias)
		n.op(fmla, y, unit(c), c.load(gain))
		c.store(y, dst)
	})
}

func (n *neon) normaliseGrad() {
	dy, gain, unit := n.pointer("dy"), n.pointer("gain"), n.standardised()
	sums, weighted := n.zeros(ways), n.zeros(ways)
	n.each("x", ways, func(c neonCursor) {
		g := n.update(fmul, c.load(dy), c.load(gain))
		n.update(fadd, sums[c.way], g)
		n.op(fmla, weighted[c.way], g, unit(c))
	})
	shift, slope, scale := n.mean(sums), n.mean(weighted), n.scalar("scale")
	n.each("x", 1, func(c neonCursor) {
		g := n.update(fsub, n.update(fmul, c.load(dy), c.load(gain)), shift)
		n.op(fmls, g, unit(c), slope)
		c.store(n.update(fmul, g, scale), dy)
	})
}

func (n *neon) affineGrad() {
	dGain, dBias, dy, unit := n.pointer("dGain"), n.pointer("dBias"), n.pointer("dy"), n.standardised()
	n.each("x", 1, func(c neonCursor) {
		g, sum := c.load(dy), c.load(dGain)
		n.op(fmla, sum, unit(c), g)
		c.store(sum, dGain)
		c.store(n.update(fadd, c.load(dBias), g), dBias)
	})
}

func (n *neon) updates() {
	n.kernel("axpy", "(y, x []float32, a float32)", n.axpy)
	n.kernel("dot", "(a, b []float32) (sum float32)", func() {
		n.result("sum", n.innerProduct("a", n.pointer("a"), n.pointer("b")))
	})
	n.kernel("adam", "(w, grad, m, v []float32, gradScale, beta1, beta2, keep, rate, unbias, epsilon float32)", n.adam)
}

func (n *neon) axpy() {
	y, x, a := n.pointer("y"), n.pointer("x"), n.scalar("a")
	n.each("x", 2, func(c neonCursor) {
		sum := c.load(y)
		n.op(fmla, sum, c.load(x), a)
		c.store(sum, y)
	})
}

// innerProduct is over slices as long as the named argument.
func (n *neon) innerProduct(name string, a, b int) int {
	sums := n.zeros(ways)
	n.each(name, ways, func(c neonCursor) { n.op(fmla, sums[c.way], c.load(a), c.load(b)) })
	return n.reduce(fadd, sums...)
}

func (n *neon) adam() {
	w, grad := n.pointer("w"), n.pointer("grad")
	gradScale, keep, rate := n.scalar("gradScale"), n.scalar("keep"), n.scalar("rate")
	unbias, epsilon := n.scalar("unbias"), n.scalar("epsilon")
	average := func(beta, moment int) func(neonCursor, int) int {
		rest := n.update(fsub, n.constant(1), beta)
		return func(c neonCursor, x int) int {
			y := n.apply(fmul, x, rest)
			n.op(fmla, y, c.load(moment), beta)
			c.store(y, moment)
			return y
		}
	}
	mean, power := average(n.scalar("beta1"), n.pointer("m")), average(n.scalar("beta2"), n.pointer("v"))
	n.each("w", 1, func(c neonCursor) {
		g, size := n.update(fmul, c.load(grad), gradScale), n.move(n.vec(), epsilon)
		n.op(fmla, size, n.apply(fsqrt, power(c, n.apply(fmul, g, g))), unbias)
		weight := n.update(fmul, c.load(w), keep)
		n.op(fmls, weight, n.update(fdiv, mean(c, g), size), rate)
		c.store(weight, w)
	})
}
