// Package registry opens a model of any family by its name or folder.
package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"ethos/internal/model"
	"ethos/internal/model/bundled"
	"ethos/internal/model/linear"
	"ethos/internal/model/tuned"
	"ethos/internal/nn/tensor"
)

// Linear names the model that is built in and needs no download.
const Linear = "linear"

// Default names the model that is used where none is asked for.
const Default = "minilm"

// Canonical is the name under which a store records a model: a folder's path
// is made absolute, so that the store can be used from anywhere.
func Canonical(name string) (string, error) {
	name = cmp.Or(name, Default)
	if _, ok := bundled.Folder(name); ok || name == Linear {
		return name, nil
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return "", fmt.Errorf("there is no model %q: --model takes %s, %s or a folder that `ethos train` wrote", name, Default, Linear)
	}
	if err := CheckFolder(name); err != nil {
		return "", err
	}
	return filepath.Abs(name)
}

// Open opens a model. Progress of any download goes to log.
func Open(ctx context.Context, name string, log io.Writer) (model.Classifier, error) {
	return OpenAt(ctx, name, tensor.Int8, log)
}

// OpenAt is Open with a choice of precision for an encoder.
func OpenAt(ctx context.Context, name string, precision tensor.Precision, log io.Writer) (model.Classifier, error) {
	name, err := Canonical(name)
	if err != nil {
		return nil, err
	}
	if name == Linear {
		return linear.Builtin()
	}
	if folder, ok := bundled.Folder(name); ok {
		first, err := linear.Builtin()
		if err != nil {
			return nil, err
		}
		return tuned.Open(ctx, folder, first, precision, log)
	}
	if IsLearner(name) {
		return openClassifier(ctx, os.DirFS(name), log)
	}
	first, err := linear.Load(name)
	if errors.Is(err, fs.ErrNotExist) && exists(filepath.Join(name, CheckpointFile)) {
		return nil, fmt.Errorf("the model in %s is not yet trained to its end; the same `ethos train` goes on from where it stopped", name)
	}
	if err != nil {
		return nil, err
	}
	if !exists(filepath.Join(name, tuned.ManifestFile)) {
		return first, nil // the folder holds a linear model alone
	}
	return tuned.Open(ctx, os.DirFS(name), first, precision, log)
}
