package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The packers are bound by memory, so the AVX-512 paths use them too.

const blockSignature = "(dst, src []float32, rows, cols, dstRow, srcRow int)"

func copyRows() {
	avx2.begin("copyRows", blockSignature)
	dst, src, rows, width := pointer("dst"), pointer("src"), integer("rows"), byteCount("cols")
	dstRow, srcRow, offset := byteCount("dstRow"), byteCount("srcRow"), GP64()
	Label("row")
	XORQ(offset, offset)
	PREFETCHT0(Mem{Base: src, Index: width, Scale: 2})
	Label("vector")
	VMOVUPS(avx2.move(Mem{Base: src, Index: offset, Scale: 1}), Mem{Base: dst, Index: offset, Scale: 1})
	ADDQ(U8(32), offset)
	CMPQ(offset, width)
	JLT(LabelRef("vector"))
	ADDQ(dstRow, dst)
	ADDQ(srcRow, src)
	DECQ(rows)
	JNE(LabelRef("row"))
	end()
}

// fourRows addresses four consecutive rows from a base.
type fourRows struct{ stride, triple reg.Register }

func newFourRows(name string) fourRows {
	r := fourRows{stride: byteCount(name), triple: GP64()}
	LEAQ(Mem{Base: r.stride, Index: r.stride, Scale: 2}, r.triple)
	return r
}

func (r fourRows) from(base reg.Register) [4]Mem {
	return [4]Mem{
		{Base: base},
		{Base: base, Index: r.stride, Scale: 1},
		{Base: base, Index: r.stride, Scale: 2},
		{Base: base, Index: r.triple, Scale: 1},
	}
}

func (r fourRows) skip(base reg.Register, rows uint8, dst reg.Register) {
	LEAQ(Mem{Base: base, Index: r.stride, Scale: rows}, dst)
}

// transpose turns eight rows of four columns at a time. Rows i and i+4 share a
// register, so that no shuffle has to cross its halves.
func transpose() {
	v := avx2
	v.begin("transpose", blockSignature)
	dst, src, rows := pointer("dst"), pointer("src"), integer("rows")
	dstRows, srcRows := newFourRows("dstRow"), newFourRows("srcRow")
	Label("strip")
	out, upper, lower, cols := clone(dst), clone(src), GP64(), integer("cols")
	srcRows.skip(src, 4, lower)
	Label("block")
	var x [4]vector
	for i := range x {
		x[i] = YMM()
		VMOVUPS(srcRows.from(upper)[i], x[i].AsX())
		VINSERTF128(U8(1), srcRows.from(lower)[i], x[i], x[i])
	}
	for half, unpack := range []func(...Op){VUNPCKLPS, VUNPCKHPS} {
		p, q := v.apply(unpack, x[0], x[1]), v.apply(unpack, x[2], x[3])
		VMOVUPS(v.apply(VUNPCKLPD, p, q), dstRows.from(out)[2*half])
		VMOVUPS(v.apply(VUNPCKHPD, p, q), dstRows.from(out)[2*half+1])
	}
	ADDQ(U8(16), upper)
	ADDQ(U8(16), lower)
	dstRows.skip(out, 4, out)
	SUBQ(U8(4), cols)
	JNE(LabelRef("block"))
	ADDQ(U8(32), dst)
	srcRows.skip(src, 8, src)
	SUBQ(U8(8), rows)
	JNE(LabelRef("strip"))
	end()
}
