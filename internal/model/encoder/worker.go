package encoder

import (
	"runtime"
	"sync"
	"sync/atomic"

	"ethos/internal/tensor"
)

// worker is one goroutine's memory.
type worker struct {
	tensor.Scratch
	arena []float32
	used  int
	// gradients has a matrix for each trained param, by its slot. It is nil
	// outside training.
	gradients []tensor.Matrix
}

// matrix hands out memory that holds old values, until used is set back.
func (w *worker) matrix(rows, cols int) tensor.Matrix {
	const line = 16 // floats in a cache line
	size := rows * cols
	if w.used+size > len(w.arena) {
		// What was handed out lives on in the old arena. The new one is large
		// enough for the whole of the next pass.
		w.arena = make([]float32, (w.used+size)*3/2)
	}
	data := w.arena[w.used : w.used+size : w.used+size]
	w.used += (size + line - 1) / line * line
	return tensor.Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data}
}

// parallel calls do for each i below n, on all cores. core is below GOMAXPROCS,
// and no two calls with one core overlap.
func parallel(n int, do func(core, i int)) {
	var next atomic.Int64
	var wg sync.WaitGroup
	for core := range min(n, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(core, i)
			}
		})
	}
	wg.Wait()
}
