package main

import . "github.com/mmcloughlin/avo/build"

func (v isa) norms() {
	v.moments()
	v.normalise()
	v.normaliseGrad()
	v.affineGrad()
}

// moments takes two passes, since the mean can be large beside the spread.
func (v isa) moments() {
	v.begin("moments", "(x []float32) (mean, variance float32)")
	x, s := pointer("x"), v.over("x")
	sums := v.zeros(ways)
	s.each(ways, func(c cursor) { VADDPS(c.load(x), sums[c.way], sums[c.way]) })
	mean, squares := s.mean(sums), v.zeros(ways)
	s.each(ways, func(c cursor) {
		d := c.pad(v.apply(VSUBPS, c.load(x), mean), bits(0))
		VFMADD231PS(d, d, squares[c.way])
	})
	result("mean", mean)
	result("variance", s.mean(squares))
	end()
}

// standardised returns a reader of (x - mean)·scale, for arguments so named.
func (v isa) standardised() func(cursor) vector {
	x, mean, scale := pointer("x"), v.scalar("mean"), v.scalar("scale")
	return func(c cursor) vector { return v.apply(VMULPS, v.apply(VSUBPS, c.load(x), mean), scale) }
}

func (v isa) normalise() {
	v.begin("normalise", "(dst, x, gain, bias []float32, mean, scale float32)")
	dst, gain, bias, unit := pointer("dst"), pointer("gain"), pointer("bias"), v.standardised()
	v.over("x").each(1, func(c cursor) {
		y := c.load(bias)
		VFMADD231PS(unit(c), c.load(gain), y)
		c.store(y, dst)
	})
	end()
}

func (v isa) normaliseGrad() {
	v.begin("normaliseGrad", "(dy, x, gain []float32, mean, scale float32)")
	dy, gain, unit, s := pointer("dy"), pointer("gain"), v.standardised(), v.over("x")
	sums, weighted := v.zeros(2), v.zeros(2)
	s.each(2, func(c cursor) {
		g := v.apply(VMULPS, c.load(dy), c.load(gain))
		VADDPS(g, sums[c.way], sums[c.way])
		VFMADD231PS(g, unit(c), weighted[c.way])
	})
	shift, slope, scale := s.mean(sums), s.mean(weighted), v.scalar("scale")
	s.each(1, func(c cursor) {
		g := c.load(dy)
		VFMSUB213PS(shift, c.load(gain), g)
		VFNMADD231PS(unit(c), slope, g)
		c.store(v.apply(VMULPS, g, scale), dy)
	})
	end()
}

func (v isa) affineGrad() {
	v.begin("affineGrad", "(dGain, dBias, dy, x []float32, mean, scale float32)")
	dGain, dBias, dy, unit := pointer("dGain"), pointer("dBias"), pointer("dy"), v.standardised()
	v.over("x").each(1, func(c cursor) {
		g, sum := c.load(dy), c.load(dGain)
		VFMADD231PS(unit(c), g, sum)
		c.store(sum, dGain)
		c.store(v.apply(VADDPS, c.load(dBias), g), dBias)
	})
	end()
}
