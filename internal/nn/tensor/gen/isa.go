package main

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// isa hides the differences between AVX2 and AVX-512, so that each kernel is
// written once.
type isa struct {
	name      string
	lanes     int
	registers int
	panel     int // vectors in the widest panel
}

var (
	avx2   = isa{name: "AVX2", lanes: 8, registers: 16, panel: 2}
	avx512 = isa{name: "AVX512", lanes: 16, registers: 32, panel: 4}
)

type vector = reg.VecVirtual

func (v isa) wide() bool { return v.lanes == 16 }

func (v isa) bytes() int { return 4 * v.lanes }

func (v isa) begin(name, signature string) {
	TEXT(name+v.name, NOSPLIT, "func"+signature)
	Pragma("noescape")
}

func end() {
	VZEROUPPER()
	RET()
}

func (v isa) vec() vector {
	if v.wide() {
		return ZMM()
	}
	return YMM()
}

func (v isa) zero() vector {
	x := v.vec()
	VXORPS(x, x, x)
	return x
}

func (v isa) zeros(n int) []vector {
	xs := make([]vector, n)
	for i := range xs {
		xs[i] = v.zero()
	}
	return xs
}

func (v isa) broadcast(src Op) vector {
	x := v.vec()
	VBROADCASTSS(src, x)
	return x
}

// apply returns a new vector that holds a op b.
func (v isa) apply(op func(...Op), a, b Op) vector {
	x := v.vec()
	op(b, a, x)
	return x
}

func (v isa) move(src Op) vector {
	x := v.vec()
	VMOVUPS(src, x)
	return x
}

func argument(name string) Op {
	b, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return b.Addr
}

// scalar returns a float32 argument in every lane.
func (v isa) scalar(name string) vector { return v.broadcast(argument(name)) }

func (v isa) scalarInt(name string) vector {
	x := XMM()
	VMOVD(Load(Param(name), GP32()), x)
	return v.broadcast(x)
}

// result returns the first lane of x as the named float32.
func result(name string, x vector) {
	b, err := Return(name).Resolve()
	if err != nil {
		panic(err)
	}
	VMOVSS(x.AsX(), b.Addr)
}

func pointer(name string) reg.Register { return Load(Param(name).Base(), GP64()) }

func integer(name string) reg.Register { return Load(Param(name), GP64()) }

// byteCount loads an argument that counts words.
func byteCount(name string) reg.Register {
	r := integer(name)
	SHLQ(U8(2), r)
	return r
}

func clone(src Op) reg.Register {
	r := GP64()
	MOVQ(src, r)
	return r
}

var tables = map[string]Mem{}

// table returns read-only data whose i'th word is word(i).
func table(name string, words int, word func(i int) uint32) Mem {
	if _, ok := tables[name]; !ok {
		tables[name] = GLOBL(name, RODATA|NOPTR)
		for i := 0; i < words; i += 2 {
			DATA(4*i, U64(uint64(word(i+1))<<32|uint64(word(i))))
		}
	}
	return tables[name]
}

// bits returns a vector in memory with pattern in every lane.
func bits(pattern uint32) Mem {
	return table(fmt.Sprintf("all%08x", pattern), avx512.lanes, func(int) uint32 { return pattern })
}

func constant(x float32) Mem { return bits(math.Float32bits(x)) }

var labels int

func newLabel(name string) string {
	labels++
	return fmt.Sprintf("%s%d", name, labels)
}

// reduce folds xs and then their lanes with op, and leaves the result in every lane.
func (v isa) reduce(op func(...Op), xs ...vector) vector {
	x, t := xs[0], v.vec()
	for _, other := range xs[1:] {
		op(other, x, x)
	}
	if v.wide() {
		VSHUFF32X4(U8(0x4e), x, x, t)
		op(t, x, x)
		VSHUFF32X4(U8(0xb1), x, x, t)
	} else {
		VPERM2F128(U8(1), x, x, t)
	}
	op(t, x, x)
	for _, order := range []U8{0x4e, 0xb1} {
		VPERMILPS(order, x, t)
		op(t, x, x)
	}
	return x
}
