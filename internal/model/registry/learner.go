package registry

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"ethos/internal/lab/balance"
	"ethos/internal/lab/mask"
	"ethos/internal/model"
	"ethos/internal/model/tunable"
	"ethos/internal/sys/disk"
)

// LearnerFile marks a folder as a learner's, and holds its Spec.
const LearnerFile = "learner.json"

var errDamaged = errors.New("train the model again")

// The ways to balance the classes.
const (
	Oversample  = "oversample"
	Undersample = "undersample"
)

// Spec says how to make a learner.
type Spec struct {
	Task   model.Task `json:"task"`
	Family string     `json:"family"`
	// Options are the family's Options, or a map with their JSON keys.
	Options any `json:"options,omitempty"`
	// Mask hides the topic's terms and the person in every text.
	Mask bool `json:"mask,omitempty"`
	// Balance is empty, Oversample or Undersample.
	Balance string `json:"balance,omitempty"`
	// Checkpoint is a file from which an interrupted encoder goes on. An ensemble starts over.
	Checkpoint string `json:"-"`
}

type learnerManifest struct {
	Format int `json:"format"`
	Spec
}

// NewLearner makes an untrained learner. Its progress goes to log.
func NewLearner(spec Spec, log io.Writer) (model.Learner, error) {
	switch {
	case !slices.Contains(model.Tasks, spec.Task):
		return nil, fmt.Errorf("there is no task %q: the tasks are %v", spec.Task, model.Tasks)
	case spec.Task == model.Spans && (spec.Mask || spec.Balance != ""):
		return nil, errors.New("spans cannot be masked or balanced, as their labels belong to single words")
	}
	learner, err := newFamily(spec, log)
	if err != nil {
		return nil, err
	}
	if slow, ok := learner.(*tunable.Learner); ok {
		slow.Checkpoint = spec.Checkpoint
	}
	switch spec.Balance {
	case "":
	case Oversample:
		learner = balance.Oversampled{Learner: learner}
	case Undersample:
		learner = &balance.Ensemble{New: func() (model.Learner, error) { return newFamily(spec, log) }}
	default:
		return nil, fmt.Errorf("balance is %s or %s, not %q", Oversample, Undersample, spec.Balance)
	}
	if spec.Mask {
		learner = mask.Masked{Learner: learner}
	}
	return learner, nil
}

// SaveLearner replaces the model in a folder with a trained learner and its spec.
func SaveLearner(dir string, spec Spec, learner model.Learner) error {
	content, err := json.MarshalIndent(learnerManifest{LearnerFormat, spec}, "", " ")
	if err != nil {
		return err
	}
	return Save(dir, func(empty string) error {
		if err := learner.Save(empty); err != nil {
			return err
		}
		return disk.WriteFile(filepath.Join(empty, LearnerFile), append(content, '\n'))
	})
}

// IsLearner reports whether SaveLearner wrote a folder, and finished.
func IsLearner(dir string) bool {
	return exists(filepath.Join(dir, LearnerFile)) && !halfSaved(os.DirFS(dir))
}

// ReadSpec reads the spec of a learner's folder.
func ReadSpec(folder fs.FS) (Spec, error) {
	if halfSaved(folder) {
		return Spec{}, errHalfSaved
	}
	return readSpec(folder)
}

func readSpec(folder fs.FS) (Spec, error) {
	content, err := fs.ReadFile(folder, LearnerFile)
	if err != nil {
		return Spec{}, err
	}
	var options json.RawMessage // a seed would lose digits as a float
	m := learnerManifest{Spec: Spec{Options: &options}}
	err = json.Unmarshal(content, &m)
	switch {
	case m.Format > LearnerFormat:
		return Spec{}, fmt.Errorf("%s: %w", LearnerFile, disk.CheckFormat(m.Format, LearnerFormat))
	case err != nil:
		return Spec{}, fmt.Errorf("%s is damaged (%w); %w", LearnerFile, err, errDamaged)
	case m.Format < 1:
		return Spec{}, fmt.Errorf("%s does not describe a model that `ethos train` wrote", LearnerFile)
	}
	return m.Spec, nil
}

// LoadLearner opens a folder that SaveLearner wrote.
func LoadLearner(ctx context.Context, folder fs.FS, log io.Writer) (model.Learner, model.Task, error) {
	spec, err := ReadSpec(folder)
	if err != nil {
		return nil, "", err
	}
	learner, err := NewLearner(spec, log)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", LearnerFile, err)
	}
	if err := learner.Load(ctx, folder); err != nil {
		return nil, "", err
	}
	return learner, spec.Task, nil
}
