package tensor

import "golang.org/x/sys/unix"

// tilesAllowed asks for the tile registers, which Linux gives only on request.
func tilesAllowed() bool {
	const requestPermission, tileData = 0x1023, 18
	_, _, err := unix.RawSyscall(unix.SYS_ARCH_PRCTL, requestPermission, tileData, 0)
	return err == 0
}
