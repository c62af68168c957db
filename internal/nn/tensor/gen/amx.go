package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Go's assembler lacks AMX, so its instructions are written as bytes, each under
// a comment to which .ci/kernels holds it. They are all VEX.128.0F38.W0, and
// name only the first eight general registers.

// amxOp is an instruction's name, implied prefix and opcode.
type amxOp struct {
	name           string
	prefix, opcode uint8
}

var (
	ldtilecfg   = amxOp{"LDTILECFG", 0, 0x49}
	tilerelease = amxOp{"TILERELEASE", 0, 0x49}
	tilezero    = amxOp{"TILEZERO", 3, 0x49}
	tileloadd   = amxOp{"TILELOADD", 3, 0x4b}
	tileloaddt1 = amxOp{"TILELOADDT1", 1, 0x4b}
	tilestored  = amxOp{"TILESTORED", 2, 0x4b}
	tdpbusd     = amxOp{"TDPBUSD", 1, 0x5e}
	tdpbf16ps   = amxOp{"TDPBF16PS", 2, 0x5c}
)

func (op amxOp) emit(operands string, vvvv uint8, rest ...uint8) {
	Comment(op.name + operands)
	for _, b := range append([]uint8{0xc4, 0xe2, ^vvvv&15<<3 | op.prefix, op.opcode}, rest...) {
		Instruction(&ir.Instruction{Opcode: "BYTE", Operands: []Op{U8(b)}})
	}
}

// move loads or stores a tile whose rows start at base+offset, stride apart.
func (op amxOp) move(tile uint8, base, stride reg.GPPhysical, offset uint8) {
	memory := fmt.Sprintf("0x%x(R%s, R%s, 1)", offset, base.Asm(), stride.Asm())
	operands := fmt.Sprintf(" %s, TMM%d", memory, tile)
	if op == tilestored {
		operands = fmt.Sprintf(" TMM%d, %s", tile, memory)
	}
	op.emit(operands, 0, 0b01<<6|tile<<3|0b100, uint8(stride.PhysicalIndex()<<3|base.PhysicalIndex()), offset)
}

func (op amxOp) multiply(sum, a, b uint8) {
	op.emit(fmt.Sprintf(" TMM%d, TMM%d, TMM%d", b, a, sum), b, 0b11<<6|sum<<3|a)
}

// tileSums emits the sums of a, 32 rows at a time, with 32 columns of b. Tiles
// 0 to 3 hold sums, 4 and 5 rows, and 6 and 7 columns. Each call sets the tiles
// up and releases them, since a goroutine may change threads between calls.
func tileSums(name string, dot amxOp) {
	TEXT(name+"AMX", NOSPLIT, "func(sums, a, b []float32, rows, depth, aRow, bRow int)")
	Pragma("noescape")
	upper, lower, right, aRow, bRow, out := reg.RAX, reg.RBX, reg.RCX, reg.RDX, reg.RSI, reg.RDI
	first, rows, depth, sumRow := reg.R8, reg.R9, reg.R10, reg.RAX
	LEAQ(table("tileShapes", 16, func(i int) uint32 {
		switch {
		case i == 0:
			return 1 // the palette
		case i >= 4 && i < 8:
			return 0x00400040 // bytes in a row
		case i == 12 || i == 13:
			return 0x10101010 // rows
		}
		return 0
	}), reg.RAX)
	ldtilecfg.emit(" (RAX)", 0, 0)
	Load(Param("sums").Base(), out)
	Load(Param("a").Base(), first)
	Load(Param("rows"), rows)
	SHLQ(U8(2), Load(Param("aRow"), aRow))
	SHLQ(U8(2), Load(Param("bRow"), bRow))

	Label("block")
	for sum := range uint8(4) {
		tilezero.emit(fmt.Sprintf(" TMM%d", sum), 0, 0b11<<6|sum<<3)
	}
	MOVQ(first, upper)
	LEAQ(Mem{Base: upper, Index: aRow, Scale: 8}, lower)
	LEAQ(Mem{Base: lower, Index: aRow, Scale: 8}, lower)
	LEAQ(Mem{Base: lower, Index: aRow, Scale: 8}, first)
	LEAQ(Mem{Base: first, Index: aRow, Scale: 8}, first)
	Load(Param("b").Base(), right)
	Load(Param("depth"), depth)

	Label("step")
	tileloaddt1.move(4, upper, aRow, 0) // T1 leaves the first-level cache to b
	tileloadd.move(6, right, bRow, 0)
	dot.multiply(0, 4, 6)
	tileloadd.move(7, right, bRow, 64)
	dot.multiply(1, 4, 7)
	tileloaddt1.move(5, lower, aRow, 0)
	dot.multiply(2, 5, 6)
	dot.multiply(3, 5, 7)
	ADDQ(U8(64), upper)
	ADDQ(U8(64), lower)
	LEAQ(Mem{Base: right, Index: bRow, Scale: 8}, right)
	LEAQ(Mem{Base: right, Index: bRow, Scale: 8}, right)
	SUBQ(U8(16), depth)
	JGT(LabelRef("step"))

	MOVQ(U32(128), sumRow)
	for sum := uint8(0); sum < 4; sum += 2 {
		tilestored.move(sum, out, sumRow, 0)
		tilestored.move(sum+1, out, sumRow, 64)
		ADDQ(U32(16*128), out)
	}
	SUBQ(U8(32), rows)
	JGT(LabelRef("block"))
	tilerelease.emit("", 0, 0xc0)
	RET()
}

// amx emits the tiles' sums, and the kernels that finish a product from them.
func amx() {
	tileSums("sumBytes", tdpbusd)
	tileSums("sumBF16", tdpbf16ps)
	half := avx512
	half.panel = 2
	half.products("finishInt", intSignature, summed, tile.intProduct)
	half.products("finishFloat", floatSignature, summed, tile.floatProduct)
}
