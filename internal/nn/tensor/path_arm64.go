package tensor

import "golang.org/x/sys/cpu"

// Every arm64 processor that Go runs on has NEON.
func accelerated() []*path {
	if !cpu.ARM64.HasASIMDDP {
		return []*path{&neon}
	}
	dot := neon
	dot.name, dot.int8 = "neon-dot", []intKernel{mulDot8NEON, mulDot16NEON}
	return []*path{&neon, &dot}
}

var neon = path{
	name:  "neon",
	lanes: 8,
	depth: 384,
	fp32:  []floatKernel{mulFloat8NEON, mulFloat16NEON},
	int8:  []intKernel{mulInt8NEON, mulInt16NEON},

	weightBounds: boundsNEON,
	weightSteps:  127,
	rowShift:     -128,

	copyRows:  copyRowsNEON,
	transpose: transposeNEON,
	bounds:    boundsNEON,
	quantise:  quantiseNEON,

	gelu:          geluNEON,
	geluGrad:      geluGradNEON,
	softmax:       softmaxNEON,
	softmaxGrad:   softmaxGradNEON,
	logistic:      logisticGo,
	moments:       momentsNEON,
	normalise:     normaliseNEON,
	normaliseGrad: normaliseGradNEON,
	affineGrad:    affineGradNEON,
	axpy:          axpyNEON,
	dot:           dotNEON,
	adam:          adamNEON,
}
