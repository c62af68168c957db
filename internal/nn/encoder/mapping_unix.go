//go:build unix

package encoder

import "golang.org/x/sys/unix"

// dropPages is only advice to the system, so a failure does no harm.
func dropPages(mapped []byte) { _ = unix.Madvise(mapped, unix.MADV_DONTNEED) }
