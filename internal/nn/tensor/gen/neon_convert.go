package main

import "fmt"

func (n *neon) copyRows() {
	n.kernel("copyRows", blockSignature, func() {
		dst, src, rows, width := n.pointer("dst"), n.pointer("src"), n.integer("rows"), n.byteCount("cols")
		dstRow, srcRow := n.byteCount("dstRow"), n.byteCount("srcRow")
		n.label("row")
		n.line("MOVD ZR, R%d", rOffset)
		n.label("vector")
		n.op(storeVector, n.apply(loadVector, src, rOffset), dst, rOffset)
		n.line("ADD $16, R%d", rOffset)
		n.line("CMP R%d, R%d", width, rOffset)
		n.line("BLT vector")
		n.line("ADD R%d, R%d", dstRow, dst)
		n.line("ADD R%d, R%d", srcRow, src)
		n.line("SUB $1, R%d", rows)
		n.line("CBNZ R%d, row", rows)
	})
}

// transpose turns four rows of four columns at a time.
func (n *neon) transpose() {
	n.kernel("transpose", blockSignature, func() {
		dst, src, rows := n.pointer("dst"), n.pointer("src"), n.integer("rows")
		dstRow, srcRow := n.byteCount("dstRow"), n.byteCount("srcRow")
		n.label("strip")
		out, in, cols := n.general(fmt.Sprint("R", dst)), n.general(fmt.Sprint("R", src)), n.integer("cols")
		n.label("block")
		n.line("MOVD ZR, R%d", rOffset)
		var x [4]int
		for i := range x {
			x[i] = n.apply(loadVector, in, rOffset)
			n.line("ADD R%d, R%d", srcRow, rOffset)
		}
		zip := func(half, a, b int) int {
			y := n.vec()
			n.line("VZIP%d V%d.S4, V%d.S4, V%d.S4", half, b, a, y)
			return y
		}
		for range 2 {
			x = [4]int{zip(1, x[0], x[2]), zip(2, x[0], x[2]), zip(1, x[1], x[3]), zip(2, x[1], x[3])}
		}
		for _, column := range x {
			n.line("FMOVQ F%d, (R%d)", column, out)
			n.line("ADD R%d, R%d", dstRow, out)
		}
		n.line("ADD $16, R%d", in)
		n.line("SUB $4, R%d", cols)
		n.line("CBNZ R%d, block", cols)
		n.line("ADD $16, R%d", dst)
		n.line("ADD R%d<<2, R%d", srcRow, src)
		n.line("SUB $4, R%d", rows)
		n.line("CBNZ R%d, strip", rows)
	})
}

func (n *neon) bounds() {
	n.kernel("bounds", "(x []float32) (lo, hi float32)", func() {
		x, lo, hi := n.pointer("x"), n.zeros(ways), n.zeros(ways)
		n.each("x", ways, func(c neonCursor) {
			value := c.load(x)
			n.update(fmin, lo[c.way], value)
			n.update(fmax, hi[c.way], value)
		})
		n.result("lo", n.reduce(fmin, lo...))
		n.result("hi", n.reduce(fmax, hi...))
	})
}

func (n *neon) quantise() {
	n.kernel("quantise", "(dst, x []float32, factor float32, zero, limit int32) (sum int32)", func() {
		dst, x, sum, none := n.pointer("dst"), n.pointer("x"), n.zero(), n.zero()
		factor, zero, limit := n.scalar("factor"), n.scalar("zero"), n.scalar("limit")
		n.each("x", 2, func(c neonCursor) {
			q := n.apply(fcvtns, n.update(fmul, c.load(x), factor))
			q = c.pad(n.update(smin, n.update(add, q, zero), limit), none)
			n.update(add, sum, q)
			n.line("VUZP1 V%[1]d.H8, V%[1]d.H8, V%[1]d.H8", q)
			n.line("VUZP1 V%[1]d.B16, V%[1]d.B16, V%[1]d.B16", q)
			bytes := 4
			if c.tail {
				bytes = 1
			}
			n.line("FMOVS.P F%d, %d(R%d)", q, bytes, dst)
		})
		n.line("MOVD ZR, (R%d)", dst)
		n.result("sum", n.reduce(add, sum))
	})
}
