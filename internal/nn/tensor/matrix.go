// Package tensor holds the matrix products and row functions that a
// transformer encoder needs, with assembly kernels chosen at run time.
//
// Every function is single-threaded, safe for concurrent use and free of
// allocation in steady state. On one path, a row's result is bit-identical
// whatever other rows are in the matrix and wherever the row sits in it.
// Mismatched shapes are a bug in the caller, and panic.
package tensor

import "fmt"

// Matrix is a row-major view: element (i, j) is Data[i*Stride+j].
type Matrix struct {
	Rows, Cols, Stride int
	Data               []float32
}

// New returns a matrix of zeros.
func New(rows, cols int) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: make([]float32, rows*cols)}
}

// Row returns row i, sharing m's storage.
func (m Matrix) Row(i int) []float32 {
	if m.Cols == 0 {
		return nil
	}
	return m.Data[i*m.Stride : i*m.Stride+m.Cols]
}

// Block returns the rows×cols view whose first element is (row, col).
func (m Matrix) Block(row, col, rows, cols int) Matrix {
	if row|col|rows|cols < 0 || row+rows > m.Rows || col+cols > m.Cols {
		panic(fmt.Sprintf("tensor: block %d×%d at (%d, %d) is outside a %d×%d matrix",
			rows, cols, row, col, m.Rows, m.Cols))
	}
	block := Matrix{Rows: rows, Cols: cols, Stride: m.Stride}
	if rows > 0 && cols > 0 {
		start := row*m.Stride + col
		block.Data = m.Data[start : start+(rows-1)*m.Stride+cols]
	}
	return block
}

// Transpose sets dst to the transpose of src. They must not overlap.
func Transpose(dst, src Matrix) {
	src.mustBe(dst.Cols, dst.Rows)
	dst.mustBe(src.Cols, src.Rows)
	if src.Rows > 0 && src.Cols > 0 {
		active.transposeMatrix(dst, src)
	}
}

// Copy copies src to dst, which has the same shape.
func Copy(dst, src Matrix) {
	dst.mustBe(src.Rows, src.Cols)
	copyMatrix(dst, src)
}

// mustBe panics unless m has this shape and enough data. The kernels check no bounds themselves.
func (m Matrix) mustBe(rows, cols int) {
	if m.Rows != rows || m.Cols != cols || rows|cols < 0 {
		panic(fmt.Sprintf("tensor: got a %d×%d matrix, need %d×%d", m.Rows, m.Cols, rows, cols))
	}
	if rows > 0 && cols > 0 && (m.Stride < 0 || len(m.Data) < (rows-1)*m.Stride+cols) {
		panic(fmt.Sprintf("tensor: %d values cannot hold a %d×%d matrix of stride %d",
			len(m.Data), rows, cols, m.Stride))
	}
}

func mustHave(n int, vectors ...[]float32) {
	for _, v := range vectors {
		if len(v) != n {
			panic(fmt.Sprintf("tensor: got a vector of %d values, need %d", len(v), n))
		}
	}
}

func copyMatrix(dst, src Matrix) {
	for i := range src.Rows {
		copy(dst.Row(i), src.Row(i))
	}
}

func ceilDiv(n, d int) int { return (n + d - 1) / d }

func roundUp(n, step int) int { return ceilDiv(n, step) * step }
