package tensor

// Arena hands out the matrices of a pass through a network, and reuses their
// memory in the next. The zero value is ready. It serves one goroutine at a time.
type Arena struct {
	data []float32
	// Used is how much is handed out. Setting it back frees what came after.
	Used int
}

// Take returns a matrix that holds old values.
func (a *Arena) Take(rows, cols int) Matrix {
	size := rows * cols
	if a.Used+size > len(a.data) {
		// What was handed out lives on in the old memory. The new is large enough
		// for the whole of the next pass.
		a.data = make([]float32, (a.Used+size)*3/2+lineFloats)
	}
	data := a.data[a.Used : a.Used+size : a.Used+size]
	a.Used += ceilDiv(size, lineFloats) * lineFloats
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data}
}
