// Package demo holds a small sample in the real input formats, and builds it.
// Its people, their words and the places that they live in are all invented.
package demo

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"ethos/internal/build"
	"ethos/internal/store"
)

//go:embed sample
var sample embed.FS

// Build writes the sample to dir/sample and runs the whole flow on it, into
// dir/demo.db. It needs no network. The caller closes the store.
func Build(ctx context.Context, dir string) (*store.Store, error) {
	if err := unpack(dir); err != nil {
		return nil, fmt.Errorf("cannot write the sample to %s: %w", dir, err)
	}
	s, err := store.Create(ctx, filepath.Join(dir, "demo.db"))
	if err != nil {
		return nil, err
	}
	report, err := build.Run(ctx, s, build.Options{Inputs: []string{filepath.Join(dir, "sample")}, Model: "linear"})
	if err := errors.Join(err, errors.Join(report.Failures...)); err != nil {
		return nil, errors.Join(fmt.Errorf("building the sample: %w", err), s.Close())
	}
	return s, nil
}

// unpack overwrites, unlike os.CopyFS, so that a folder can be used again.
func unpack(dir string) error {
	return fs.WalkDir(sample, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(dir, filepath.FromSlash(name))
		if entry.IsDir() {
			return os.MkdirAll(path, 0o755)
		}
		content, err := sample.ReadFile(name)
		if err != nil {
			return err
		}
		return os.WriteFile(path, content, 0o644)
	})
}
