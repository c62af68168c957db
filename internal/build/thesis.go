package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/lab/balance"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/tunable"
	"ethos/internal/nn/encoder"
	"ethos/internal/store"
	"ethos/internal/text/names"
)

// The presets that a build takes.
const (
	DefaultPreset = "default"
	ThesisPreset  = "thesis"
)

const (
	// leastLabels is how many distantly labelled sentences each side needs.
	leastLabels = 20
	// One sentence in checkShare is held out to choose the best weights by.
	checkShare = 5
)

const checkpointExt = ".checkpoint"

// presetFile matches the names of models and of checkpoints, whole or not, in the preset's folder.
var presetFile = regexp.MustCompile(`^\.?[0-9a-f]{32}(\` + checkpointExt + `(\.part)?)?$`)

// ErrFewLabels means that the thesis preset had too little to train on. The
// build is whole all the same, under the default preset.
var ErrFewLabels = errors.New("too few distant labels for the thesis preset")

// choosePreset lays the options over the preset that a store has.
func choosePreset(have *store.Preset, opts Options) (*store.Preset, error) {
	if opts.Preset == DefaultPreset || opts.Preset == "" && have == nil {
		if opts.Base != "" {
			return nil, errors.New("--base is the encoder that the thesis preset trains; add --preset thesis")
		}
		return nil, nil
	}
	preset := store.Preset{Name: ThesisPreset, Base: tunable.DefaultBase, MinSupport: graph.ThesisMinSupport}
	if have != nil {
		preset = *have
	}
	if opts.MinSupport != nil {
		preset.MinSupport = *opts.MinSupport
	}
	var err error
	if info, statErr := os.Stat(opts.Base); statErr == nil && info.IsDir() {
		preset.Base, err = filepath.Abs(opts.Base)
	} else if opts.Base != "" {
		preset.Base = opts.Base
	}
	return &preset, err
}

// inPresetFolder reports whether a file is a checkpoint or a part of a model there.
func (b *builder) inPresetFolder(path string) bool {
	folder := []string{b.store.PresetFolder()}
	return isAnyOf(filepath.Dir(path), folder) || isAnyOf(filepath.Dir(filepath.Dir(path)), folder)
}

// useThesisModel makes the thesis's classifier the one for evidence, and trains
// it unless these very labels have trained it before.
func (b *builder) useThesisModel(ctx context.Context, everybody []*personRefs) error {
	samples, err := b.distantLabels(ctx, everybody)
	if err != nil {
		return err
	}
	sides := map[corpus.Label]int{}
	var lessons [][4]string
	for _, s := range samples {
		sides[s.Label]++
		lessons = append(lessons, [4]string{s.Topic.Name, s.Person, s.Text, string(s.Label)})
	}
	if min(sides[corpus.Pro], sides[corpus.Con]) < leastLabels {
		return fmt.Errorf("%w: it trains on evidence about people with a seed, and needs %d pro and %d con sentences; the store has %d and %d. "+
			"It is now built with the default preset. Add Wikipedia pages or --seeds, and give --preset thesis again",
			ErrFewLabels, leastLabels, leastLabels, sides[corpus.Pro], sides[corpus.Con])
	}
	options := tunable.Options{Base: b.settings.Preset.Base, Context: "person"}
	dir := filepath.Join(b.store.PresetFolder(), corpus.Digest(options, b.topics.Digest(), lessons))
	if !registry.IsLearner(dir) {
		slog.Info(fmt.Sprintf("training the thesis's model on %d pro and %d con sentences", sides[corpus.Pro],
			sides[corpus.Con]))
		if err := b.trainThesis(ctx, dir, options, samples); err != nil {
			return fmt.Errorf("training the thesis's model: %w", err)
		}
	}
	if err := removeBeside(dir); err != nil {
		return err
	}
	classifier, err := b.open(ctx, dir)
	if err != nil {
		return fmt.Errorf("%w; deleting %s trains it again", err, dir)
	}
	b.evidenceModel = classifier
	return nil
}

func (b *builder) trainThesis(ctx context.Context, dir string, options tunable.Options, samples []model.Sample) error {
	options.Checkpoint = dir + checkpointExt
	network, err := tunable.New(model.Evidence, options,
		slog.NewLogLogger(slog.Default().Handler(), slog.LevelInfo).Writer())
	if err != nil {
		return err
	}
	learner := balance.Oversampled{Learner: network}
	learn, check := holdOut(samples)
	if err := learner.Fit(ctx, learn, check); err != nil {
		return err
	}
	spec := registry.Spec{Task: model.Evidence, Family: "tunable", Options: options, Balance: registry.Oversample}
	return registry.SaveLearner(dir, spec, learner)
}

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

// checkPresetFolder refuses what a later release keeps there, which removeBeside would delete.
func (b *builder) checkPresetFolder() error {
	entries, _ := os.ReadDir(b.store.PresetFolder()) // there may be none yet
	for _, entry := range entries {
		path := filepath.Join(b.store.PresetFolder(), entry.Name())
		if err := cmp.Or(registry.CheckFormat(path), encoder.CheckCheckpoint(path)); err != nil {
			return err
		}
	}
	return nil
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

// distantLabels gives each evidence sentence the side that its person takes by
// a seed or a deduction. It works from the occurrences, since the stored
// dossiers are those of the last build.
func (b *builder) distantLabels(ctx context.Context, everybody []*personRefs) ([]model.Sample, error) {
	var samples []model.Sample
	seeded := slices.DeleteFunc(slices.Clone(everybody), func(h *personRefs) bool {
		return len(h.Seeds) == 0 || len(h.Evidence) == 0
	})
	for _, h := range seeded {
		raw, err := b.store.RawEvidence(ctx, h.Evidence)
		if err != nil {
			return nil, err
		}
		for _, e := range b.sentences(h, raw) {
			if side := dataset.DistantSide(b.topics, h.Seeds, e.Topic); side != corpus.None {
				in := model.Input{Topic: b.topics.Lookup(e.Topic), Person: names.Unbracketed(h.Person.Name),
					Text: e.Text}
				samples = append(samples, model.Sample{Input: in, Label: side})
			}
		}
	}
	return samples, nil
}
