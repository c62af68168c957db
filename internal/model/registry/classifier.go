package registry

import (
	"context"
	"crypto/sha256"
	"io/fs"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// learnerPolicy is cautious, because no threshold is fitted for a learner.
var learnerPolicy = corpus.Policy{Show: 0.8, StanceWeight: 1}

// classifier is a learner from a folder. Whatever the task, it answers the one that it was trained on.
type classifier struct {
	model.Predictor
	id string
}

func openClassifier(ctx context.Context, folder fs.FS) (model.Classifier, error) {
	learner, err := loadLearner(ctx, folder)
	if err != nil {
		return nil, err
	}
	id, err := FolderID(folder)
	return classifier{learner, id}, err
}

// FolderID is a digest of the files in a model's folder, without what a run of
// training keeps there.
func FolderID(folder fs.FS) (string, error) {
	var files []any
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && hidden(path):
			return fs.SkipDir
		case entry.IsDir() || hidden(path) || path == CheckpointFile:
			return nil
		}
		content, err := fs.ReadFile(folder, path)
		files = append(files, path, sha256.Sum256(content))
		return err
	})
	return corpus.Digest(files...), err
}

func (c classifier) ID() string { return c.id }

func (classifier) Policy() corpus.Policy { return learnerPolicy }

func (c classifier) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	predictions, err := c.Predictor.Predict(ctx, task, inputs)
	if task == model.Statement {
		for i := range predictions {
			predictions[i].Reasoned = 1 // a learner cannot tell, so no statement ranks lower for it
		}
	}
	return predictions, err
}
