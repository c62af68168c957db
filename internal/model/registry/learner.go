package registry

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/model/transformer"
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

// DecodeOptions reads a spec's options into those of its family. It is strict, since a misspelt option would silently
// train another model than the one reported.
func DecodeOptions[O any](spec Spec) (options O, err error) {
	content, err := json.Marshal(spec.Options)
	if err != nil {
		return options, err
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&options); err != nil {
		var names []string
		for _, field := range reflect.VisibleFields(reflect.TypeFor[O]()) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
		return options, fmt.Errorf("the options of %s are %s: %s",
			spec.Family, strings.Join(names, ", "), strings.TrimPrefix(err.Error(), "json: "))
	}
	return options, nil
}

// NewLearner makes the learners that only the experiments need: other families than the transformer, masked ones and
// ensembles. A program that opens their folders sets it at its start, by lab.Register.
var NewLearner = func(spec Spec) (model.Learner, error) {
	return nil, fmt.Errorf("only the ethos command opens this model of the family %q", spec.Family)
}

// loadLearner opens a folder that SaveLearner wrote.
func loadLearner(ctx context.Context, folder fs.FS) (model.Predictor, error) {
	spec, err := ReadSpec(folder)
	if err != nil {
		return nil, err
	}
	// Oversampling changes only the training.
	plain := !spec.Mask && (spec.Balance == "" || spec.Balance == Oversample) && slices.Contains(model.Tasks, spec.Task)
	if spec.Family != transformer.Family || !plain {
		learner, err := NewLearner(spec)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", LearnerFile, err)
		}
		return learner, learner.Load(ctx, folder)
	}
	options, err := DecodeOptions[transformer.Options](spec)
	if err == nil {
		options, err = options.Complete(spec.Task)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", LearnerFile, err)
	}
	return transformer.OpenLearner(ctx, folder, options.Manifest(spec.Task))
}
