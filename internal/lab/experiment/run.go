package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/lab/learners"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// Runner runs the cells of experiments that have no result yet.
type Runner struct {
	// Encoding is the character set of the sets whose experiment names none.
	Encoding string
	// Root is where relative paths start. Store is a store, or a dump of one.
	Root, Store string
	Topics      *topic.Catalogue
	// Only picks the rows that are of one of these families or have one of these
	// words in their name. Empty picks all.
	Only []string
	// Of every Shards cells that are picked, the runner takes number Shard,
	// counted from 0. With no Shards it takes all.
	Shard, Shards int
	Results       *Results

	read map[string]loaded
}

// Run goes on past a run that fails, and reports them all at the end, since the
// others may take hours.
func (r *Runner) Run(ctx context.Context, experiments []*Experiment) error {
	if r.Results.path != "" {
		if err := r.Results.write(nil); err != nil {
			return err
		}
	}
	var failures []error
	picked, names := 0, map[string]bool{}
	own := map[*Experiment][]cell{}
	for _, e := range experiments {
		if names[e.Name] {
			return fmt.Errorf("two experiments are called %s; give each file a name of its own", e.Name)
		}
		names[e.Name] = true
		for _, c := range e.cells(r.picks) {
			if r.Shards == 0 || picked%r.Shards == r.Shard {
				own[e] = append(own[e], c)
			}
			picked++
		}
	}
	if picked == 0 {
		return fmt.Errorf("no row is of the family %q or has it in its name", strings.Join(r.Only, " or "))
	}
	for _, e := range experiments {
		if err := r.experiment(ctx, e, own[e]); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", e.Name, err))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return errors.Join(failures...)
}

func (r *Runner) picks(row Row) bool {
	return len(r.Only) == 0 || slices.ContainsFunc(r.Only, func(word string) bool {
		return strings.EqualFold(word, row.Family) || strings.Contains(strings.ToLower(row.Name), strings.ToLower(word))
	})
}

func (r *Runner) experiment(ctx context.Context, e *Experiment, cells []cell) error {
	if len(cells) == 0 {
		return nil
	}
	own, err := r.load(ctx, e.Data)
	if err != nil {
		return err
	}
	e.digest = own.digest
	task := e.task(own)
	in := schemes(task, own.Items)
	switch {
	case slices.Contains(e.Classes, 3) && len(in) == 1:
		return errors.New("the set has two classes, so classes cannot have 3")
	case task != model.Pair && (e.Pairs.Paths != nil || e.Pairs.Known > 0):
		return errors.New("paths and known are for pairs; give learn and test to draw some")
	}
	for _, c := range cells {
		if _, err := learners.New(c.row.Spec(task)); err != nil {
			return fmt.Errorf("the row %q: %w", c.row.Name, err)
		}
	}
	var failures []error
	runs := map[string]runData{} // the leak guard costs more than a quick row does
	for _, c := range cells {
		s, err := r.sets(ctx, e, c.row, own)
		if err != nil {
			return errors.Join(append(failures, err)...)
		}
		key := corpus.Digest(c.id, s.digest())
		if r.Results.has(key) {
			continue
		}
		shared := corpus.Digest(c.fold, c.row.Linked, s.digest())
		if _, ok := runs[shared]; !ok {
			if runs[shared], err = e.runData(s, c); err != nil {
				return errors.Join(append(failures, err)...)
			}
		}
		slog.Info(fmt.Sprintf("%s: %s, fold %s", e.Name, c.row.Name, c.fold))
		result, err := r.cell(ctx, e, c, task, in, runs[shared])
		if err == nil {
			result.Key, result.Data = key, own.digest
			slog.Info(fmt.Sprintf("  macro F1 %.3f in %s", result.Scores[0].MacroF1, duration(result.Seconds)))
			err = r.Results.add(result)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the row %q, fold %s: %w", c.row.Name, c.fold, err))
			slog.Warn(fmt.Sprintf("  failed: %v", err))
		}
	}
	return errors.Join(failures...)
}

func (r *Runner) sets(ctx context.Context, e *Experiment, row Row, own loaded) (s sets, err error) {
	s = sets{own, make([]loaded, len(row.First)), map[string]loaded{}}
	for i, source := range row.First {
		if s.first[i], err = r.load(ctx, source); err != nil {
			return s, err
		}
	}
	for name, source := range e.Tests {
		if s.tests[name], err = r.load(ctx, source); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (r *Runner) load(ctx context.Context, s Source) (loaded, error) {
	key := corpus.Digest(s)
	if set, ok := r.read[key]; ok {
		return set, nil
	}
	path, fields := s.Path, []string(nil)
	if path == Store {
		path, fields = r.Store, []string{"db"}
	} else if !filepath.IsAbs(path) {
		path, fields = filepath.Join(r.Root, path), []string{"data"}
	}
	s.Topics, s.Encoding = r.Topics, cmp.Or(s.Encoding, r.Encoding)
	set, err := load(ctx, path, s.Options)
	if errors.Is(err, fs.ErrNotExist) {
		err = corpus.WithField(err, fields...)
	}
	if err != nil {
		return set, err
	}
	if r.read == nil {
		r.read = map[string]loaded{}
	}
	r.read[key] = set
	return set, nil
}

// cell trains one model, and scores it in every variant.
func (r *Runner) cell(ctx context.Context, e *Experiment, c cell, task model.Task, in []scheme, l runData,
) (Result, error) {
	start := time.Now()
	result := Result{Cell: c.id, Experiment: e.Name, Row: c.row.Name, Fold: c.fold, Learn: len(l.learn), Check: len(l.check)}
	learner, err := learners.New(c.row.Spec(task))
	if err != nil {
		return result, err
	}
	for _, items := range l.first {
		result.First += len(items)
		if err := learner.Fit(ctx, dataset.Samples(items), nil); err != nil {
			return result, err
		}
	}
	if err := learner.Fit(ctx, dataset.Samples(l.learn), dataset.Samples(l.check)); err != nil {
		return result, err
	}
	test := dataset.Samples(l.test)
	answers, err := learner.Predict(ctx, task, model.InputsOf(test))
	if err != nil {
		return result, err
	}
	known := int(e.Pairs.Known * float64(len(test)))
	result.Test, result.Scores = len(test)-known, measure(task, in, "", test[known:], answers[known:])
	for _, w := range e.Pairs.walks() {
		result.Scores = append(result.Scores, measure(task, in, w.name(), test[known:], w.decide(test, answers, known)[known:])...)
	}
	for _, name := range slices.Sorted(maps.Keys(l.tests)) {
		test := dataset.Samples(l.tests[name])
		if answers, err = learner.Predict(ctx, task, model.InputsOf(test)); err != nil {
			return result, err
		}
		result.Scores = append(result.Scores, measure(task, schemes(task, l.tests[name]), name, test, answers)...)
	}
	result.Seconds, result.Hardware = math.Ceil(time.Since(start).Seconds()*10)/10, hardware()
	return result, nil
}
