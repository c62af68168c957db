package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/transformer"
	"ethos/internal/nn/encoder"
	"ethos/internal/store"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
)

// The presets that a build takes.
const (
	DefaultPreset = "default"
	ThesisPreset  = "thesis"
)

// ErrFewLabels means that the thesis preset had too little to train on. The
// build is whole all the same, under the default preset.
var ErrFewLabels = errors.New("too few distant labels for the thesis preset")

// choosePreset lays the options over the preset that a store has.
func choosePreset(have *store.Preset, opts Options) (*store.Preset, error) {
	if opts.Preset == DefaultPreset || opts.Preset == "" && have == nil {
		if opts.Base != "" {
			return nil, corpus.WithField(errors.New("only the thesis preset trains a base"), "preset")
		}
		return nil, nil
	}
	if TrainPreset == nil {
		return nil, errors.New("only the ethos command builds with the thesis preset")
	}
	preset := store.Preset{Name: ThesisPreset, Base: transformer.DefaultBase, MinSupport: graph.ThesisMinSupport}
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

// SeededSentence is an evidence sentence with the seeds of its person.
type SeededSentence struct {
	model.Input
	Seeds []corpus.Seed
}

// TrainPreset trains the thesis's classifier under folder, and returns the model's own folder. A program that builds
// with the preset sets it at its start, by lab.Register.
var TrainPreset func(ctx context.Context, folder, base string, topics *topic.Catalogue, sentences []SeededSentence,
) (string, error)

// useThesisModel makes the thesis's classifier the one for evidence. It works from the occurrences, since the stored
// stances are those of the last build.
func (b *builder) useThesisModel(ctx context.Context, everybody []*personRefs) error {
	var sentences []SeededSentence
	for _, h := range everybody {
		if len(h.Seeds) == 0 || len(h.Evidence) == 0 {
			continue
		}
		raw, err := b.store.RawEvidence(ctx, h.Evidence)
		if err != nil {
			return err
		}
		for _, e := range b.sentences(h, raw) {
			in := model.Input{Topic: b.topics.Lookup(e.Topic), Person: names.Unbracketed(h.Person.Name), Text: e.Text}
			sentences = append(sentences, SeededSentence{in, h.Seeds})
		}
	}
	dir, err := TrainPreset(ctx, b.store.PresetFolder(), b.settings.Preset.Base, b.topics, sentences)
	if err != nil {
		return err
	}
	if b.evidenceModel, err = b.open(ctx, dir); err != nil {
		return fmt.Errorf("%w; deleting %s trains it again", err, dir)
	}
	return nil
}

// checkPresetFolder refuses what a later release keeps there, which training would delete.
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
