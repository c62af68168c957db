package disk

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "file")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := Write(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half of the n")
		return &fs.PathError{Op: "write", Path: path, Err: syscall.ENOSPC}
	})
	got, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if !Full(err) || string(got) != "old" || len(entries) != 1 {
		t.Errorf("%v; the file holds %q, and the folder %v", err, got, entries)
	}
	if Full(nil) || Full(syscall.EACCES) {
		t.Error("another fault counts as a full disk")
	}
}
