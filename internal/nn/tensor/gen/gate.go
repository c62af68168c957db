package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
)

func (v isa) logistic() {
	v.begin("logistic", "(dst, x []float32, gain, shift float32)")
	dst, x, gain, shift := pointer("dst"), pointer("x"), v.scalar("gain"), v.scalar("shift")
	slope := v.apply(VMULPS, gain, constant(-math.Log2E))
	least, greatest := v.move(constant(leastExponent)), v.move(constant(-leastExponent))
	v.over("x").each(1, func(c cursor) {
		// With the bounds first, NaN passes.
		power := v.apply(VMINPS, greatest, v.apply(VMAXPS, least, v.apply(VMULPS, c.load(x), slope)))
		c.store(v.apply(VADDPS, v.apply(VDIVPS, gain, v.apply(VADDPS, v.exp2(power), constant(1))), shift), dst)
	})
	end()
}
