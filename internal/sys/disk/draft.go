// Package disk keeps files whole through a crash, and names the faults that all
// stored data share: a full disk and a format that is too new.
package disk

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Draft is a file that takes its name only when it is whole.
type Draft struct {
	*os.File
	path string
}

// Unfinished is where a file is until it is whole. It is hidden, so build passes
// over it, and always the same, so the next run takes over what a killed one left.
func Unfinished(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".part")
}

// Create begins a file that no other process writes, and makes its folder.
func Create(path string) (*Draft, error) { return create(path, Unfinished(path)) }

func create(path, part string) (*Draft, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	f, err := os.Create(part)
	if err != nil {
		return nil, err
	}
	return &Draft{f, path}, nil
}

// Commit replaces any earlier file, or else leaves that as it was.
func (d *Draft) Commit() error {
	err := errors.Join(d.Sync(), d.Close())
	if err == nil {
		err = os.Rename(d.Name(), d.path)
	}
	if err != nil {
		_ = os.Remove(d.Name())
	}
	return err
}

// Discard gives the draft's room back. It does nothing after Commit.
func (d *Draft) Discard() {
	if !errors.Is(d.Close(), os.ErrClosed) {
		_ = os.Remove(d.Name())
	}
}

// Write replaces a file whole or not at all.
func Write(path string, write func(io.Writer) error) error {
	return replace(path, Unfinished(path), write)
}

// WriteFile is Write for content that is at hand.
func WriteFile(path string, content []byte) error { return Write(path, writing(content)) }

// WriteShared is WriteFile for a cache, where several processes may write one file at once.
func WriteShared(path string, content []byte) error {
	return replace(path, Unfinished(path)+rand.Text(), writing(content))
}

func replace(path, part string, write func(io.Writer) error) error {
	d, err := create(path, part)
	if err != nil {
		return err
	}
	defer d.Discard()
	if err := write(d); err != nil {
		return err
	}
	return d.Commit()
}

func writing(content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
}
