package bench

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// macOS counts in bytes, where Linux counts in kilobytes.
func peak(state *os.ProcessState) int64 { return state.SysUsage().(*syscall.Rusage).Maxrss }

func forgetPeak() {}

func machine() (processor string, memory int64) {
	processor, _ = unix.Sysctl("machdep.cpu.brand_string")
	size, _ := unix.SysctlUint64("hw.memsize")
	return processor, int64(size)
}
