package cluster

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const scratchPattern, scratchLock = "ethos-worker-*", "lock"

// newScratch makes the folder in which a worker unpacks its tasks. It removes
// those of workers that were killed, which the system has unlocked.
func newScratch() (dir string, remove func() error, err error) {
	locks, _ := filepath.Glob(filepath.Join(os.TempDir(), scratchPattern, scratchLock))
	for _, path := range locks {
		lock := flock.New(path)
		if free, _ := lock.TryLock(); free { // another user's cannot be opened
			_ = lock.Unlock()
			_ = os.RemoveAll(filepath.Dir(path))
		}
	}
	if dir, err = os.MkdirTemp("", scratchPattern); err != nil {
		return "", nil, err
	}
	// The lock gets its name only once it is held, or a worker that starts now could take it.
	lock := flock.New(filepath.Join(dir, "new"))
	remove = func() error { return errors.Join(lock.Unlock(), os.RemoveAll(dir)) }
	if err := lock.Lock(); err != nil {
		return "", nil, errors.Join(err, remove())
	}
	_ = os.Rename(lock.Path(), filepath.Join(dir, scratchLock)) // where an open file cannot be renamed, nobody tidies up after a kill
	return dir, remove, nil
}
