package disk

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
)

// ErrFull stands for a full disk where a library hides the system's own error.
var ErrFull = errors.New("no room on the disk")

// Full reports whether a write failed for lack of room: on the disk, in a
// quota, or under a limit on the size of a file.
func Full(err error) bool {
	errno, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, fileTooLarge, quotaExceeded = 39, 112, 223, 1295
		if errno == handleDiskFull || errno == diskFull || errno == fileTooLarge || errno == quotaExceeded {
			return true
		}
	}
	return errno == syscall.ENOSPC || errno == syscall.EDQUOT || errno == syscall.EFBIG || errors.Is(err, ErrFull)
}

// ErrNewer means that a later release wrote a file. Nothing may change such a file.
var ErrNewer = errors.New("install a newer ethos")

// CheckFormat refuses a format above the one that this release writes.
func CheckFormat(have, known int) error {
	if have > known {
		return fmt.Errorf("its format is %d and this ethos reads up to %d, so it was left as it is; %w", have, known,
			ErrNewer)
	}
	return nil
}
