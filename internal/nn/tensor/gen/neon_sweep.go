package main

import "fmt"

// The general registers of a sweep. The first three count bytes.
const (
	rOffset = 20 + iota
	rEnd
	rLimit
	rLength
)

// neonCursor is one vector's place in a sweep. NEON has no masks, so the tail
// goes a value at a time, in the first lane, through the same instructions.
type neonCursor struct {
	*neon
	way  int
	tail bool
}

// each emits body for every vector of slices as long as the named argument,
// unrolled over a power of two of ways. The vectors that body takes are freed.
func (n *neon) each(name string, unroll int, body func(neonCursor)) {
	n.line("MOVD %s, R%d", place(n.param(name).Len()), rLength)
	n.line("LSL $2, R%d, R%d", rLength, rEnd)
	n.line("MOVD ZR, R%d", rOffset)
	loop := func(unroll, bytes int) {
		top, test, taken := newLabel("loop"), newLabel("test"), n.vectors
		n.line("AND $%d, R%d, R%d", -unroll*bytes, rEnd, rLimit)
		n.line("B %s", test)
		n.label(top)
		for way := range unroll {
			body(neonCursor{neon: n, way: way, tail: bytes == 4})
			n.line("ADD $%d, R%d", bytes, rOffset)
			n.vectors = taken
		}
		n.label(test)
		n.line("CMP R%d, R%d", rLimit, rOffset)
		n.line("BLT %s", top)
	}
	if unroll > 1 {
		loop(unroll, 16)
	}
	loop(1, 16)
	loop(1, 4)
}

// mean returns the average, over the last sweep, of the terms summed in sums.
func (n *neon) mean(sums []int) int {
	count := n.fill(n.vec(), fmt.Sprintf("R%d", rLength))
	n.op(scvtf, count, count)
	return n.update(fdiv, n.reduce(fadd, sums...), count)
}

// load reads a vector, with zeros in the lanes that are not in use.
func (c neonCursor) load(base int) int {
	if c.tail {
		return c.apply(loadWord, base, rOffset)
	}
	return c.apply(loadVector, base, rOffset)
}

func (c neonCursor) store(x, base int) {
	if c.tail {
		c.op(storeWord, x, base, rOffset)
	} else {
		c.op(storeVector, x, base, rOffset)
	}
}

// pad returns x with fill in the lanes that are not in use.
func (c neonCursor) pad(x, fill int) int {
	if !c.tail {
		return x
	}
	padded := c.move(c.vec(), fill)
	c.line("VMOV V%d.S[0], V%d.S[0]", x, padded)
	return padded
}
