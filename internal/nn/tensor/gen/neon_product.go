package main

import (
	"fmt"
	"strings"
)

// A NEON tile is six rows of two or four vectors, summed from V0 on.
const (
	neonRows = 6

	vRight = 24 // to V27: a row of the panel, or of anything else as wide
	vLeft  = 28 // and V29: words of a, in turns
	vSpare = 30 // and V31

	rRight = 16 // walks down the panel
	rSteps = 17
	rLeft  = 19 // to R24: the tile's rows of a
	rAlong = 25 // the offset into each of them
)

type neonTile struct {
	*neon
	width int // in vectors
	// multiply adds to a row's sums the products of the panel's row and the word
	// in the first lane of left.
	multiply func(t neonTile, sums, left int)
}

func (n *neon) products() {
	for _, width := range []int{2, 4} {
		name := func(kind string) string { return fmt.Sprint(kind, 4*width) }
		n.kernel(name("mulFloat"), floatSignature, neonTile{n, width, byLane(fmlaLane)}.floatProduct)
		n.kernel(name("mulInt"), intSignature, neonTile{n, width, widening}.intProduct)
		n.kernel(name("mulDot"), intSignature, neonTile{n, width, byLane(sdotLane)}.intProduct)
	}
}

func byLane(multiplyAdd opcode) func(neonTile, int, int) {
	return func(t neonTile, sums, left int) {
		for j := range t.width {
			t.op(multiplyAdd, sums+j, vRight+j, left)
		}
	}
}

// widening multiplies bytes without SDOT. No weight is -128, so two products
// fit in 16 bits.
func widening(t neonTile, sums, left int) {
	t.line("VDUP V%[1]d.S[0], V%[1]d.S4", left)
	for j := range t.width {
		t.op(smull, vSpare, vRight+j, left)
		t.op(smull2, vSpare+1, vRight+j, left)
		t.op(sadalp, sums+j, t.update(addp, vSpare, vSpare+1))
	}
}

// row names a panel's width of consecutive vectors.
func (t neonTile) row(first int) string {
	names := make([]string, t.width)
	for j := range names {
		names[j] = fmt.Sprintf("V%d.S4", first+j)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (t neonTile) loadRow(first, base int) { t.line("VLD1 (R%d), %s", base, t.row(first)) }

func (t neonTile) floatProduct() {
	t.eachTile(t.byteCount("aStep"), func(int) { t.fill(vLeft, place(t.param("alpha"))) })
}

func (t neonTile) intProduct() {
	rowInfo, colScales, colSums := t.pointer("rowInfo"), t.pointer("colInfo"), t.pointer("colInfo")
	t.line("ADD $%d, R%d", 16*t.width, colSums)
	t.eachTile(t.general("$4"), func(sums int) {
		const zero = vLeft + 1
		t.line("VLD2R.P 8(R%d), [V%d.S4, V%d.S4]", rowInfo, vLeft, zero)
		t.loadRow(vRight, colSums)
		for j := range t.width {
			t.op(mla, sums+j, zero, vRight+j)
			t.op(scvtf, sums+j, sums+j)
		}
		t.loadRow(vRight, colScales)
		for j := range t.width {
			t.update(fmul, sums+j, vRight+j)
		}
	})
}

// eachTile emits the walk down a panel. aStep holds the bytes between the words
// of a row of a. finish turns a row of sums into floats, and leaves the factor
// to scale them by in vLeft.
func (t neonTile) eachTile(aStep int, finish func(sums int)) {
	c, a, b, bias := t.pointer("c"), t.pointer("a"), t.pointer("b"), t.pointer("bias")
	rows, depth, cRow, aRow := t.integer("rows"), t.integer("depth"), t.byteCount("cRow"), t.byteCount("aRow")

	// Rows past the end repeat the last, so that a short tile runs the same code.
	t.label("tile")
	t.line("MOVD R%d, R%d", a, rLeft)
	for i := 1; i < neonRows; i++ {
		t.line("ADD R%d, R%d, R26", aRow, rLeft+i-1)
		t.line("CMP $%d, R%d", i, rows)
		t.line("CSEL GT, R26, R%d, R%d", rLeft+i-1, rLeft+i)
	}
	t.sumProducts(b, depth, aStep)
	for i := range neonRows {
		sums := i * t.width
		finish(sums)
		t.storeRow(sums, c, bias)
		t.line("SUB $1, R%d", rows)
		t.line("CBZ R%d, done", rows)
		t.line("ADD R%d, R%d", cRow, c)
		t.line("ADD R%d, R%d", aRow, a)
	}
	t.line("B tile")
	t.label("done")
}

func (t neonTile) sumProducts(b, depth, aStep int) {
	for sum := range neonRows * t.width {
		t.clear(sum)
	}
	t.line("MOVD R%d, R%d", b, rRight)
	t.line("MOVD R%d, R%d", depth, rSteps)
	t.line("MOVD ZR, R%d", rAlong)
	t.label("step")
	t.line("VLD1.P %d(R%d), %s", 16*t.width, rRight, t.row(vRight))
	for i := range neonRows {
		t.op(loadWord, vLeft+i%2, rLeft+i, rAlong)
		t.multiply(t, i*t.width, vLeft+i%2)
	}
	t.line("ADD R%d, R%d", aStep, rAlong)
	t.line("SUB $1, R%d", rSteps)
	t.line("CBNZ R%d, step", rSteps)
}

func (t neonTile) storeRow(sums, c, bias int) {
	t.loadRow(vRight, bias)
	for j := range t.width {
		t.op(fmla, vRight+j, sums+j, vLeft)
	}
	store := newLabel("store")
	t.line("MOVBU %s, R26", place(t.param("accumulate")))
	t.line("CBZ R26, %s", store)
	t.loadRow(sums, c)
	for j := range t.width {
		t.update(fadd, vRight+j, sums+j)
	}
	t.label(store)
	t.line("VST1 %s, (R%d)", t.row(vRight), c)
}
