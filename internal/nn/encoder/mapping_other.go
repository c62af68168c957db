//go:build !unix

package encoder

// dropPages leaves it to the system to evict unused pages.
func dropPages([]byte) {}
