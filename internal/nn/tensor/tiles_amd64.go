package tensor

// AMX multiplies tiles of 16 rows by 16 words. Its kernels take four at a time,
// leave the sums in a buffer, and finish them in AVX-512.

// tiledRows is how many rows are summed before they are finished.
const tiledRows = 2 * tileSide

// tileSums is room for the sums of one panel, with a line to spare for alignment.
type tileSums [tiledRows*tileSide + lineFloats]float32

func withTiles(p path) *path {
	p.name, p.tiled = "amx", true
	p.bf16 = []floatKernel{tiledBF16(lineFloats), tiledBF16(tileSide)}
	p.int8 = []intKernel{tiledInt8(lineFloats), tiledInt8(tileSide)}
	return &p
}

func tiledBF16(width int) floatKernel {
	return func(c, a, b, bias []float32, rows, depth, cRow, aRow, _, _ int, alpha float32, accumulate bool) {
		var room tileSums
		sums := alignToLine(room[:])
		for i := 0; i < rows; i += tiledRows {
			n := min(tiledRows, rows-i)
			sumBF16AMX(sums, a[i*aRow:], b, n, depth, aRow, width)
			if width == tileSide { // called by name, so that room stays on the stack
				finishFloat32AVX512(c[i*cRow:], sums, b, bias, n, 0, cRow, tileSide, 1, 0, alpha, accumulate)
			} else {
				finishFloat16AVX512(c[i*cRow:], sums, b, bias, n, 0, cRow, tileSide, 1, 0, alpha, accumulate)
			}
		}
	}
}

func tiledInt8(width int) intKernel {
	return func(c, a, b, bias, rowInfo, colInfo []float32, rows, depth, cRow, aRow int, accumulate bool) {
		var room tileSums
		sums := alignToLine(room[:])
		for i := 0; i < rows; i += tiledRows {
			n := min(tiledRows, rows-i)
			sumBytesAMX(sums, a[i*aRow:], b, n, depth, aRow, width)
			if width == tileSide {
				finishInt32AVX512(c[i*cRow:], sums, b, bias, rowInfo[2*i:], colInfo, n, 0, cRow, tileSide, accumulate)
			} else {
				finishInt16AVX512(c[i*cRow:], sums, b, bias, rowInfo[2*i:], colInfo, n, 0, cRow, tileSide, accumulate)
			}
		}
	}
}
