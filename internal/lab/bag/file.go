package bag

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"ethos/internal/sys/disk"
)

const fileName = "bag.json"

// Save writes what was learnt into a folder.
func (l *Learner) Save(dir string) error {
	if l.Counts.sum() == 0 {
		return errUntrained
	}
	data, err := json.Marshal(l.parameters)
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, fileName), data)
}

// Load reads what Save wrote.
func (l *Learner) Load(_ context.Context, folder fs.FS) error {
	data, err := fs.ReadFile(folder, fileName)
	if err != nil {
		return fmt.Errorf("the folder holds no bag model: %w", err)
	}
	var next parameters
	if err = json.Unmarshal(data, &next); err == nil {
		err = next.check(l.options)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged or was trained with other options, so train the model again: %w", fileName, err)
	}
	l.parameters = next
	return nil
}

func (l parameters) check(o Options) error {
	n := len(l.Features)
	if l.Counts.sum() == 0 || slices.Min(l.Counts[:]) < 0 {
		return errors.New("it counts no samples")
	}
	for c, weights := range l.Weights {
		if needed := !o.guesses() && l.Counts[c] > 0; needed && len(weights) != n+1 || !needed && weights != nil {
			return fmt.Errorf("it has %d weights for %d features", len(weights), n)
		}
	}
	if tfidf := o.Weighting == "tfidf"; tfidf && len(l.IDF) != n || !tfidf && l.IDF != nil {
		return fmt.Errorf("its weighting is not %s", o.Weighting)
	}
	for feature, number := range l.Features {
		if number < 0 || int(number) >= n {
			return fmt.Errorf("the feature %q has no weight", feature)
		}
	}
	return nil
}
