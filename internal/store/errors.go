package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"ethos/internal/sys/disk"
)

// code is SQLite's extended result code, or 0 for any other error.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func primaryCode(err error) int { return code(err) & 0xff }

// failedWrites are all that SQLite says of a quota.
var failedWrites = []int{sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_TRUNCATE, sqlite3.SQLITE_IOERR_SHMOPEN}

// explain adds to one of SQLite's errors what the user can do about it.
func explain(err error) error {
	switch {
	case disk.Full(err):
	case code(err) == sqlite3.SQLITE_FULL || code(err) == sqlite3.SQLITE_IOERR_SHMSIZE:
		return fmt.Errorf("%w: %w", disk.ErrFull, err)
	case slices.Contains(failedWrites, code(err)):
		return fmt.Errorf("%w or in a quota, unless the disk is failing: %w", disk.ErrFull, err)
	case primaryCode(err) == sqlite3.SQLITE_CORRUPT && !errors.Is(err, errDamaged):
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	return err
}

var errDamaged = errors.New("the store is damaged; go back to a copy, or save what `ethos export corrections` still gives and build a new store")

// unwritable reports whether opening a store failed only because SQLite may not
// or cannot make its working files beside it. With nothing in a write-ahead log
// the file is whole, and can be read as it is.
func unwritable(path string, err error) bool {
	if primaryCode(err) != sqlite3.SQLITE_READONLY && primaryCode(err) != sqlite3.SQLITE_CANTOPEN && !disk.Full(err) {
		return false
	}
	log, err := os.Stat(path + "-wal")
	return errors.Is(err, fs.ErrNotExist) || err == nil && log.Size() == 0
}
