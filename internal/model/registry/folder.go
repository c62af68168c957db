package registry

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"ethos/internal/corpus"
	"ethos/internal/model/linear"
	"ethos/internal/model/transformer"
	"ethos/internal/sys/disk"
)

// A model is several files, and half of an old one with half of a new one would
// open and answer wrongly. So the new files are written into a hidden folder,
// which is renamed once they are whole, and only then moved up.
const (
	writing = ".writing"
	moving  = ".moving"
	// outdatedList is among the new files. It names those of the old model that none of them replaces.
	outdatedList = ".outdated"
	lockFile     = ".lock"
)

// learnerFiles match all that the learners of any family save.
var learnerFiles = []string{LearnerFile, "bag.json", "network.gob", "graph.gob", "ensemble.json", "member-[1-9]",
	transformer.WeightsFile}

// Reserve makes the caller the only writer of a model's folder until it calls
// release. It finds before the hours of training what would fail after them.
func Reserve(dir string) (release func(), err error) {
	if err := CheckFormat(dir); err != nil {
		return nil, err
	}
	_, absent := os.Stat(dir)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	if got, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !got {
		err := corpus.ErrBusy.Errorf("another train is writing to %s; wait for it, or use another folder", dir)
		return nil, corpus.WithField(err, "out")
	}
	release = func() {
		_ = lock.Unlock()
		_ = os.Remove(lock.Path())
		if absent != nil {
			_ = os.Remove(dir) // only if it is empty
		}
	}
	if err := moveUp(dir); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// Save replaces the model in a folder, of whatever family, with the files that
// write puts into an empty one. Where write fails, the old model stays.
func Save(dir string, write func(empty string) error) error {
	if err := CheckFormat(dir); err != nil {
		return err
	}
	draft := filepath.Join(dir, writing)
	err := errors.Join(moveUp(dir), os.RemoveAll(draft))
	if err == nil {
		err = os.MkdirAll(draft, 0o755)
	}
	if err == nil {
		err = write(draft)
	}
	if err == nil {
		err = disk.WriteFile(filepath.Join(draft, outdatedList), []byte(strings.Join(outdated(dir, draft), "\n")))
	}
	if err == nil {
		err = os.Rename(draft, filepath.Join(dir, moving))
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot save the model: %w", err), os.RemoveAll(draft))
	}
	return moveUp(dir)
}

// outdated goes by the old model's manifest, since a folder of the user's may
// have files of the same names.
func outdated(dir, draft string) (names []string) {
	folder, patterns := os.DirFS(dir), []string{linear.FileName}
	if _, err := readSpec(folder); err == nil || errors.Is(err, errDamaged) {
		patterns = append(patterns, learnerFiles...)
	}
	if _, err := transformer.ReadManifest(folder); err == nil {
		patterns = append(patterns, transformer.ManifestFile, transformer.WeightsFile)
	}
	for _, pattern := range patterns {
		found, _ := fs.Glob(folder, pattern)
		names = append(names, found...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return exists(filepath.Join(draft, name)) })
}

// moveUp finishes a Save whose files are whole. It can be cut short and repeated at any point.
func moveUp(dir string) error {
	from := filepath.Join(dir, moving)
	entries, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	list, _ := os.ReadFile(filepath.Join(from, outdatedList)) // it goes last
	for _, name := range strings.Fields(string(list)) {
		if filepath.IsLocal(name) && !hidden(name) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	for _, entry := range entries {
		to := filepath.Join(dir, entry.Name())
		if err == nil && entry.IsDir() {
			err = os.RemoveAll(to)
		}
		if err == nil && entry.Name() != outdatedList {
			err = os.Rename(filepath.Join(from, entry.Name()), to)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot put the new model in place, so it waits in %s for the next train: %w", from, err)
	}
	return os.RemoveAll(from)
}

var errHalfSaved = errors.New(
	"its saving is under way or was cut short; running the same `ethos train` again finishes it")

// CheckFolder refuses to read a model that is too new or half saved.
func CheckFolder(dir string) error {
	err := CheckFormat(dir)
	if err == nil && halfSaved(os.DirFS(dir)) {
		err = fmt.Errorf("the model in %s: %w", dir, errHalfSaved)
	}
	return err
}

func halfSaved(folder fs.FS) bool {
	_, err := fs.Stat(folder, moving)
	return err == nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func hidden(name string) bool { return name != "." && strings.HasPrefix(name, ".") }

// RemoveCheckpoint ends a training whose model is saved.
func RemoveCheckpoint(dir string) error {
	if err := os.Remove(filepath.Join(dir, CheckpointFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
