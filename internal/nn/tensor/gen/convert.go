package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

func (v isa) bounds() {
	v.begin("bounds", "(x []float32) (lo, hi float32)")
	x, lo, hi := pointer("x"), v.zeros(ways), v.zeros(ways)
	v.over("x").each(ways, func(c cursor) {
		value := c.load(x)
		VMINPS(value, lo[c.way], lo[c.way])
		VMAXPS(value, hi[c.way], hi[c.way])
	})
	result("lo", v.reduce(VMINPS, lo...))
	result("hi", v.reduce(VMAXPS, hi...))
	end()
}

// laneBounds is bounds for the sums of the positive, and of the negative, weights
// that throughInt16 adds in one lane: those at 0, 1, 4, 5 or 2, 3, 6, 7 of eight.
func laneBounds() {
	v := avx2
	v.begin("laneBounds", "(x []float32) (lo, hi float32)")
	x, lo, hi := pointer("x"), v.zero(), v.zero()
	v.over("x").each(1, func(c cursor) {
		value := c.load(x)
		extend := func(op func(...Op), bound vector) {
			sum := v.apply(op, value, constant(0))
			VADDPS(v.apply(VPERMILPS, sum, U8(0xb1)), sum, sum)
			VADDPS(v.apply(VPERMPD, sum, U8(0x4e)), sum, sum)
			op(sum, bound, bound)
		}
		extend(VMINPS, lo)
		extend(VMAXPS, hi)
	})
	result("lo", v.reduce(VMINPS, lo))
	result("hi", v.reduce(VMAXPS, hi))
	end()
}

func (v isa) quantise() {
	v.begin("quantise", "(dst, x []float32, factor float32, zero, limit int32) (sum int32)")
	dst, x, sum := pointer("dst"), pointer("x"), v.zero()
	factor, zero, limit := v.scalar("factor"), v.scalarInt("zero"), v.scalarInt("limit")
	v.over("x").each(2, func(c cursor) {
		q := v.apply(VMULPS, c.load(x), factor)
		VCVTPS2DQ(q, q)
		VPADDD(zero, q, q)
		VPMINSD(limit, q, q)
		VPADDD(c.pad(q, bits(0)), sum, sum)
		if v.wide() {
			VPMOVDB(q, c.at(dst, 1))
			return
		}
		// Each half gathers its low bytes at its own offset, with zeros elsewhere.
		VPSHUFB(table("lowBytes", 8, func(i int) uint32 {
			if i == 0 || i == 5 {
				return 0x0c080400
			}
			return 0x80808080
		}), q, q)
		high := XMM()
		VEXTRACTI128(U8(1), q, high)
		VPOR(q.AsX(), high, high)
		VMOVQ(high, c.at(dst, 1))
	})
	total := GP32()
	VMOVD(v.reduce(VPADDD, sum).AsX(), total)
	Store(total, Return("sum"))
	end()
}

// rounded leaves the nearest bfloat16, ties to even, in the high half of each lane.
func (v isa) rounded(value vector) vector {
	odd := v.apply(VANDPS, v.apply(VPSRLD, value, U8(16)), bits(1))
	VPADDD(bits(0x7fff), value, value)
	VPADDD(odd, value, value)
	return value
}

func (v isa) toBF16() {
	v.begin("toBF16", "(dst, x []float32)")
	dst, x := pointer("dst"), pointer("x")
	v.over("x").each(2, func(c cursor) {
		VPMOVDW(v.apply(VPSRLD, v.rounded(c.load(x)), U8(16)), c.at(dst, 2))
	})
	end()
}

func (v isa) pairBF16() {
	v.begin("pairBF16", "(dst, low, high []float32)")
	dst, low, high := pointer("dst"), pointer("low"), pointer("high")
	v.over("low").each(2, func(c cursor) {
		first, second := v.apply(VPSRLD, v.rounded(c.load(low)), U8(16)), v.apply(VANDPS, v.rounded(c.load(high)), bits(0xffff0000))
		c.store(v.apply(VORPS, first, second), dst)
	})
	end()
}
