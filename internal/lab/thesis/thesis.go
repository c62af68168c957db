// Package thesis trains the classifier of the thesis preset, by distant supervision from a store's seeds.
package thesis

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/lab/learners"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
	"ethos/internal/text/topic"
)

const (
	// leastLabels is how many distantly labelled sentences each side needs.
	leastLabels = 20
	// One sentence in checkShare is held out to choose the best weights by.
	checkShare = 5
)

// Train labels each sentence with the side that its person takes by a seed or a deduction, and trains a model under
// folder unless these very labels have trained one before. It returns the model's folder.
func Train(ctx context.Context, folder, base string, topics *topic.Catalogue, sentences []build.SeededSentence,
) (string, error) {
	var samples []model.Sample
	var rows [][4]string
	sides := map[corpus.Label]int{}
	for _, s := range sentences {
		if side := dataset.DistantSide(topics, s.Seeds, s.Topic.Name); side != corpus.None {
			sides[side]++
			samples = append(samples, model.Sample{Input: s.Input, Label: side})
			rows = append(rows, [4]string{s.Topic.Name, s.Person, s.Text, string(side)})
		}
	}
	pro, con := sides[corpus.Pro], sides[corpus.Con]
	if min(pro, con) < leastLabels {
		return "", corpus.WithField(fmt.Errorf("%w: it trains on evidence about people with a seed, "+
			"and needs %d pro and %[2]d con sentences; the store has %d and %d. It is now built with the default "+
			"preset. Add Wikipedia pages or seeds, and ask for the preset again",
			build.ErrFewLabels, leastLabels, pro, con), "seeds", "preset")
	}
	options := transformer.Options{Base: base, Context: "person"}
	dir := filepath.Join(folder, corpus.Digest(options, topics.Digest(), rows))
	if !registry.IsLearner(dir) {
		slog.Info(fmt.Sprintf("training the thesis's model on %d pro and %d con sentences", pro, con))
		if err := fit(ctx, dir, options, samples); err != nil {
			return "", fmt.Errorf("training the thesis's model: %w", err)
		}
	}
	return dir, removeBeside(dir)
}

func fit(ctx context.Context, dir string, options transformer.Options, samples []model.Sample) error {
	spec := registry.Spec{
		Task: model.Evidence, Family: transformer.Family, Options: options, Balance: registry.Oversample,
		Checkpoint: dir + checkpointExt,
	}
	learner, err := learners.New(spec)
	if err != nil {
		return err
	}
	learn, check := holdOut(samples)
	if err := learner.Fit(ctx, learn, check); err != nil {
		return err
	}
	return registry.SaveLearner(dir, spec, learner)
}

const checkpointExt = ".checkpoint"

// presetFile matches the names of models and of checkpoints, whole or not, in the preset's folder.
var presetFile = regexp.MustCompile(`^\.?[0-9a-f]{32}(\` + checkpointExt + `(\.part)?)?$`)

// removeBeside removes the checkpoints, which have served, and the models of earlier labels.
func removeBeside(dir string) error {
	entries, err := os.ReadDir(filepath.Dir(dir))
	for _, entry := range entries {
		if path := filepath.Join(filepath.Dir(dir), entry.Name()); path != dir && presetFile.MatchString(entry.Name()) {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

// holdOut takes the same share of each side. A sentence that serves several
// people or topics is always learnt, as in the thesis, so none is in both parts.
func holdOut(samples []model.Sample) (learn, check []model.Sample) {
	uses, seen := map[string]int{}, map[corpus.Label]int{}
	for _, s := range samples {
		uses[s.Text]++
	}
	for _, s := range samples {
		seen[s.Label]++
		if seen[s.Label]%checkShare == 0 && uses[s.Text] == 1 {
			check = append(check, s)
		} else {
			learn = append(learn, s)
		}
	}
	return learn, check
}
