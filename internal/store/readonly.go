package store

import (
	"errors"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// unwritable reports whether opening a store failed only because SQLite may not
// make its working files beside it. Without a write-ahead log the file is whole,
// and can be read as it is.
func unwritable(path string, err error) bool {
	var failure *sqlite.Error
	if !errors.As(err, &failure) {
		return false
	}
	const primary = 0xff
	if code := failure.Code() & primary; code != sqlite3.SQLITE_READONLY && code != sqlite3.SQLITE_CANTOPEN {
		return false
	}
	_, err = os.Stat(path + "-wal")
	return errors.Is(err, fs.ErrNotExist)
}
