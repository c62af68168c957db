// Command gen writes the assembly kernels of package tensor. It is a module of
// its own so that ethos does not depend on avo. Run it with go generate in the
// parent folder.
package main

import (
	"flag"
	"log"
	"os"

	. "github.com/mmcloughlin/avo/build"
)

func main() {
	arm64 := flag.String("arm64", "kernels_arm64", "path of the arm64 files, without .s or .go")
	flag.Parse()
	text, stubs := arm64Files()
	for extension, content := range map[string]string{".s": text, ".go": stubs} {
		if err := os.WriteFile(*arm64+extension, []byte(content), 0o644); err != nil {
			log.Fatal(err)
		}
	}
	for _, v := range []isa{avx2, avx512} {
		v.products("mulFloat", floatSignature, fused(VFMADD231PS), tile.floatProduct)
		v.products("mulInt", intSignature, throughInt16, tile.intProduct)
		v.bounds()
		v.quantise()
		v.activations()
		v.norms()
		v.updates()
	}
	avx512.products("mulVNNI", intSignature, fused(VPDPBUSD), tile.intProduct)
	avx512.products("mulBF16x", floatSignature, fused(vdpbf16ps), tile.floatProduct)
	laneBounds()
	avx512.toBF16()
	copyRows()
	transpose()
	Generate()
}
