package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// These stand in for the two instructions that need more than plain AVX-512, so
// that a processor without them can test their paths. They follow Intel's
// definitions, with the operands in Go's order, and work in registers that no
// tile uses.

func emulateVPDPBUSD(ops ...Op) {
	signed, unsigned, sum := ops[0], ops[1], ops[2]
	s, u := avx512.register(30), avx512.register(31)
	for _, shift := range []U8{8, 0} { // the even bytes, then the odd
		VPSLLW(shift, signed, s)
		VPSRAW(U8(8), s, s)
		VPSLLW(shift, unsigned, u)
		VPSRLW(U8(8), u, u)
		VPMADDWD(s, u, s)
		VPADDD(s, sum, sum)
	}
}

// emulateVDPBF16PS adds the odd product and then the even one, rounding after
// each, with denormals as zeros.
func emulateVDPBF16PS(ops ...Op) {
	const usualMode = 0x1f80
	a, b := avx512.register(30), avx512.register(31)
	VLDMXCSR(bits(usualMode | flushToZero | denormalsAreZero))
	VANDPS(bits(0xffff0000), ops[0], a)
	VANDPS(bits(0xffff0000), ops[1], b)
	VFMADD231PS(a, b, ops[2])
	VPSLLD(U8(16), ops[0], a)
	VPSLLD(U8(16), ops[1], b)
	VFMADD231PS(a, b, ops[2])
	VLDMXCSR(bits(usualMode))
}
