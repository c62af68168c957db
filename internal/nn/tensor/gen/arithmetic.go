package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// arithmetic is how a tile multiplies.
type arithmetic struct {
	rows    int // in a tile
	words   int // of the summed dimension in a step
	prepare func(t tile)
	// step adds to the sums. left(i, k) is word k of row i, and right(k, j) is
	// vector j of the panel's row k.
	step func(t tile, left, right func(int, int) Mem)
}

// fused uses one instruction that multiplies words and adds to a sum.
func fused(multiplyAdd func(...Op)) arithmetic {
	return arithmetic{rows: 6, words: 1, step: func(t tile, left, right func(int, int) Mem) {
		for j := range t.vectors {
			VMOVUPS(right(0, j), t.spare(1+j))
		}
		for i := range t.rows {
			VBROADCASTSS(left(i, 0), t.spare(0))
			for j := range t.vectors {
				multiplyAdd(t.spare(1+j), t.spare(0), t.sum(i, j))
			}
		}
	}}
}

// summed multiplies nothing: the rows of a already hold the sums.
var summed = arithmetic{rows: 6}

// throughInt16 multiplies bytes without VNNI. It adds four products in each
// 16-bit lane, so the weights must have been scaled by laneBounds.
var throughInt16 = arithmetic{
	rows:    4,
	words:   2,
	prepare: func(t tile) { VMOVUPS(bits(0x00010001), t.spare(0)) },
	step: func(t tile, left, right func(int, int) Mem) {
		ones, x, y, p, q := t.spare(0), t.spare(1), t.spare(2), t.spare(3), t.spare(4)
		// Weights for which there is no register are read again for each row.
		weights := make([]Op, 2*t.vectors)
		for n := range weights {
			weights[n] = right(n%2, n/2)
			if t.rows*t.vectors+5+n < t.registers {
				VMOVUPS(weights[n], t.spare(5+n))
				weights[n] = t.spare(5 + n)
			}
		}
		for i := range t.rows {
			VPBROADCASTD(left(i, 0), x)
			VPBROADCASTD(left(i, 1), y)
			for j := range t.vectors {
				VPMADDUBSW(weights[2*j], x, p)
				VPMADDUBSW(weights[2*j+1], y, q)
				VPADDW(q, p, p)
				VPMADDWD(ones, p, p)
				VPADDD(p, t.sum(i, j), t.sum(i, j))
			}
		}
	},
}

// vdpbf16ps emits VDPBF16PS on three ZMM registers, which Go's assembler lacks:
// EVEX.512.F3.0F38.W0 52 /r. .ci/kernels holds the bytes to the comment.
func vdpbf16ps(ops ...Op) {
	number := func(op Op) uint8 { return uint8(op.(reg.Physical).PhysicalIndex()) }
	rm, vvvv, dst := number(ops[0]), number(ops[1]), number(ops[2])
	inverted := func(n, bit uint8) uint8 { return ^n >> bit & 1 }
	p0 := inverted(dst, 3)<<7 | inverted(rm, 4)<<6 | inverted(rm, 3)<<5 | inverted(dst, 4)<<4 | 0b10
	p1 := ^vvvv&15<<3 | 0b110
	p2 := 0b10<<5 | inverted(vvvv, 4)<<3
	modRM := 0b11<<6 | dst&7<<3 | rm&7
	Commentf("VDPBF16PS Z%d, Z%d, Z%d", rm, vvvv, dst)
	Instruction(&ir.Instruction{Opcode: "LONG", Operands: []Op{U32(uint32(p2)<<24 | uint32(p1)<<16 | uint32(p0)<<8 | 0x62)}})
	Instruction(&ir.Instruction{Opcode: "WORD", Operands: []Op{U16(uint16(modRM)<<8 | 0x52)}})
}
