package tensor

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Parallel calls do for each i below n, on all cores. core is below GOMAXPROCS,
// and no two calls with one core overlap.
func Parallel(n int, do func(core, i int)) {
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
