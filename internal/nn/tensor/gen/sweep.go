package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// ways is how many running sums a reduction keeps, to hide their latency.
const ways = 4

// sweep walks slices of one length, a vector at a time. The last vector is
// masked, so that each element goes through the same instructions.
type sweep struct {
	isa
	n, whole reg.Register
	mask     reg.Register
}

// over prepares to sweep slices as long as the named argument.
func (v isa) over(name string) sweep {
	s := sweep{isa: v, n: Load(Param(name).Len(), GP64())}
	s.whole = clone(s.n)
	ANDQ(I8(-v.lanes), s.whole)
	// A window onto a run of ones and then zeros has the tail's lanes set.
	window, back := GP64(), clone(s.whole)
	SUBQ(s.n, back)
	LEAQ(table("tailWindow", 32, func(i int) uint32 { return uint32(int32(i/16 - 1)) }), window)
	lanes := v.move(Mem{Base: window, Index: back, Scale: 4, Disp: 64})
	s.mask = lanes
	if v.wide() {
		s.mask = K()
		VPMOVD2M(lanes, s.mask)
	}
	return s
}

// cursor is one vector's place in a sweep.
type cursor struct {
	sweep
	index reg.Register
	way   int
	tail  bool
}

// each emits body for every vector, unrolled over the given number of ways.
func (s sweep) each(unroll int, body func(cursor)) {
	index := GP64()
	XORQ(index, index)
	loop := func(limit reg.Register, unroll int) {
		top, test := newLabel("loop"), newLabel("test")
		JMP(LabelRef(test))
		Label(top)
		for way := range unroll {
			body(cursor{sweep: s, index: index, way: way})
		}
		ADDQ(U8(unroll*s.lanes), index)
		Label(test)
		CMPQ(index, limit)
		JLT(LabelRef(top))
	}
	if unroll > 1 {
		limit := clone(s.n)
		ANDQ(I8(-unroll*s.lanes), limit)
		loop(limit, unroll)
	}
	loop(s.whole, 1)
	done := newLabel("done")
	CMPQ(index, s.n)
	JEQ(LabelRef(done))
	body(cursor{sweep: s, index: index, tail: true})
	Label(done)
}

// mean returns the average over the sweep of the terms summed in sums.
func (s sweep) mean(sums []vector) vector {
	count := XMM()
	VXORPS(count, count, count)
	VCVTSI2SSQ(s.n, count, count)
	return s.apply(VDIVPS, s.reduce(VADDPS, sums...), s.broadcast(count))
}

// at addresses the cursor's place in a slice of elements of the given size.
func (c cursor) at(base reg.Register, size int) Mem {
	return Mem{Base: base, Index: c.index, Scale: uint8(size), Disp: c.way * c.lanes * size}
}

// load reads a vector, with zeros past the slice's end.
func (c cursor) load(base reg.Register) vector {
	x := c.vec()
	switch {
	case !c.tail:
		VMOVUPS(c.at(base, 4), x)
	case c.wide():
		VMOVUPS_Z(c.at(base, 4), c.mask, x)
	default:
		VMASKMOVPS(c.at(base, 4), c.mask, x)
	}
	return x
}

func (c cursor) store(x vector, base reg.Register) {
	switch {
	case !c.tail:
		VMOVUPS(x, c.at(base, 4))
	case c.wide():
		VMOVUPS(x, c.mask, c.at(base, 4))
	default:
		VMASKMOVPS(x, c.mask, c.at(base, 4))
	}
}

// pad replaces the lanes of x that lie past the slice's end with fill.
func (c cursor) pad(x vector, fill Mem) vector {
	switch {
	case !c.tail:
	case c.wide():
		VBLENDMPS(x, c.move(fill), c.mask, x)
	default:
		VBLENDVPS(c.mask, x, c.move(fill), x)
	}
	return x
}
