package registry

import (
	"context"
	"fmt"
	"io"
	"os"

	"ethos/internal/model"
	"ethos/internal/model/bundled"
	"ethos/internal/model/extract"
)

// bundledFinder is the folder of the finder that goes with the default model.
const bundledFinder = "finder"

// OpenFinder opens the finder of argument sentences and spans that goes with a
// model's name or folder. A stance model without one does that work itself.
func OpenFinder(ctx context.Context, name string, log io.Writer) (*extract.Finder, error) {
	name, err := Canonical(name)
	if err != nil {
		return nil, err
	}
	folder, found := bundled.Folder(bundledFinder)
	if name != Default {
		folder = os.DirFS(name)
		spec, err := ReadSpec(folder)
		found = name != Linear && err == nil && (spec.Task == model.Sentence || spec.Task == model.Spans)
	}
	if !found {
		sides, err := Open(ctx, name, log)
		if err != nil {
			return nil, err
		}
		return extract.FromSides(sides), nil
	}
	learner, _, err := LoadLearner(ctx, folder, log)
	if err != nil {
		return nil, fmt.Errorf("the finder of arguments: %w", err)
	}
	id, err := FolderID(folder)
	return extract.FromLearner(learner, id), err
}

// BundledFinderID changes with the default model's finder, and needs no model to be loaded.
func BundledFinderID() (string, error) {
	if folder, found := bundled.Folder(bundledFinder); found {
		return FolderID(folder)
	}
	return "", nil
}
