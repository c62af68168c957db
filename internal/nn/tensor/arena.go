package tensor

// Arena hands out the matrices of a pass through a network, and reuses their
// memory in the next. The zero value is ready. It serves one goroutine at a time.
type Arena struct {
	data []float32
	// Used is how much is handed out. Setting it back frees what came after.
	Used int
}

// Take returns a matrix that is not cleared.
func (a *Arena) Take(rows, cols int) Matrix {
	size := rows * cols
	if a.Used+size > len(a.data) {
		// Matrices that were handed out keep the old buffer alive. The new buffer
		// has room for them too, so the next pass fits in it.
		a.data = make([]float32, (a.Used+size)*3/2+lineFloats)
	}
	data := a.data[a.Used : a.Used+size : a.Used+size]
	a.Used += ceilDiv(size, lineFloats) * lineFloats
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data}
}
