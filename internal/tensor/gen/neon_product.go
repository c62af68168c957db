package main

// A NEON tile is six rows of four vectors, summed in V0 to V23.
//
//	R0 c    R1 a    R2 b      R3 bias  R4 rows   R5 depth
//	R6 cRow R7 aRow R8 aStep  R9 accumulate
//	R10 to R15 walk the rows of a, R16 walks b, and R17 counts.
const (
	neonRows    = 6
	neonVectors = 4
	neonSpare   = neonRows * neonVectors
)

// productArguments loads what both kinds of kernel take. Their integer
// arguments start at the given offset.
func (n *neon) productArguments(offset int) {
	for i, name := range []string{"c", "a", "b", "bias"} {
		n.line("MOVD %s_base+%d(FP), R%d", name, 24*i, i)
	}
	for i, name := range []string{"rows", "depth", "cRow", "aRow"} {
		n.line("MOVD %s+%d(FP), R%d", name, offset+8*i, 4+i)
	}
	n.line("LSL $2, R6")
	n.line("LSL $2, R7")
}

func (n *neon) floatProduct() {
	n.begin("mulFloat", floatSignature, 149)
	n.productArguments(96)
	n.line("MOVD aStep+128(FP), R8")
	n.line("LSL $2, R8")
	n.line("MOVBU accumulate+148(FP), R9")
	n.tiles(func(sum, a, b int) { n.op(fmla, sum, a, b) }, func(int) { n.fill(28, "alpha+144(FP)") })
}

func (n *neon) intProduct(name string, multiplyAdd func(sum, a, b int)) {
	n.begin(name, intSignature, 177)
	n.productArguments(144)
	n.line("MOVD $4, R8")
	n.line("MOVBU accumulate+176(FP), R9")
	n.line("MOVD rowInfo_base+96(FP), R19")
	n.line("MOVD colInfo_base+120(FP), R20")
	n.line("ADD $64, R20, R21")
	n.tiles(multiplyAdd, func(first int) {
		n.line("VLD1R.P 4(R19), [V28.S4]")
		n.line("VLD1R.P 4(R19), [V29.S4]")
		n.line("VLD1 (R21), %s", four(neonSpare))
		for j := range neonVectors {
			n.op(mla, first+j, 29, neonSpare+j)
			n.op(scvtf, first+j, first+j)
		}
		n.line("VLD1 (R20), %s", four(neonSpare))
		for j := range neonVectors {
			n.op(fmul, first+j, first+j, neonSpare+j)
		}
	})
}

// tiles emits the walk down a panel. finish turns the row of sums that starts
// at a register into floats, and leaves the factor to scale them by in V28.
func (n *neon) tiles(multiplyAdd func(sum, a, b int), finish func(first int)) {
	n.label("tile")
	n.sumProducts(multiplyAdd)
	for i := range neonRows {
		first := i * neonVectors
		finish(first)
		n.line("VLD1 (R3), %s", four(neonSpare))
		for j := range neonVectors {
			n.op(fmla, neonSpare+j, first+j, 28)
		}
		store := newLabel("store")
		n.line("CBZ R9, %s", store)
		n.line("VLD1 (R0), %s", four(first))
		for j := range neonVectors {
			n.op(fadd, neonSpare+j, neonSpare+j, first+j)
		}
		n.label(store)
		n.line("VST1 %s, (R0)", four(neonSpare))
		n.line("SUB $1, R4")
		n.line("CBZ R4, done")
		n.line("ADD R6, R0")
		n.line("ADD R7, R1")
	}
	n.line("B tile")
	n.label("done")
	n.line("RET")
}

func (n *neon) sumProducts(multiplyAdd func(sum, a, b int)) {
	// Rows past the end repeat the last.
	n.line("MOVD R1, R10")
	for i := 1; i < neonRows; i++ {
		n.line("ADD R7, R%d, R17", 9+i)
		n.line("CMP $%d, R4", i)
		n.line("CSEL GT, R17, R%d, R%d", 9+i, 10+i)
	}
	for v := range neonSpare {
		n.clear(v)
	}
	n.line("MOVD R2, R16")
	n.line("MOVD R5, R17")
	n.label("step")
	n.line("VLD1.P 64(R16), %s", four(neonSpare))
	for i := range neonRows {
		left := 28 + i%2
		n.line("VLD1R (R%d), [V%d.S4]", 10+i, left)
		n.line("ADD R8, R%d", 10+i)
		for j := range neonVectors {
			multiplyAdd(i*neonVectors+j, left, neonSpare+j)
		}
	}
	n.line("SUB $1, R17")
	n.line("CBNZ R17, step")
}
