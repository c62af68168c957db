// Package experiment runs the experiments that small YAML files describe, keeps
// each run's result, and sums the results up in tables.
package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/source"
	"ethos/internal/text"
)

// The protocols.
const (
	OwnSplit    = "split"
	SevenTwoOne = "7:2:1"
	CrossTopic  = "cross-topic"
	CrossExpert = "cross-expert"
)

var protocols = []string{OwnSplit, SevenTwoOne, CrossTopic, CrossExpert}

// Experiment is one table: some rows, trained and tested in the same way.
type Experiment struct {
	// Name is that of the file. It is part of every result's key.
	Name     string `yaml:"-"`
	Title    string `yaml:"title"`
	Data     Source `yaml:"data"`
	Protocol string `yaml:"protocol"`
	// Division picks among a set's official splits, such as AURC's two.
	Division string `yaml:"division"`
	// Folds are the topics that cross-topic holds out in turn. Without any there
	// are five fixed folds.
	Folds []string `yaml:"folds"`
	// Classes are the numbers of classes to show.
	Classes []int   `yaml:"classes"`
	Pairs   Pairing `yaml:"pairs"`
	// Tests are further sets, by name, that each trained model is scored on.
	Tests map[string]Source `yaml:"tests"`
	Rows  []Row             `yaml:"rows"`
	// Reference has others' macro F1, by number of classes and name of a line.
	Reference map[int]map[string]string `yaml:"reference"`

	// digest is that of the data, once it has been read.
	digest string
}

// Source names a set. In a file it is a path, or a map with dataset.Options.
type Source struct {
	// Path is under the data's root, or is Store.
	Path            string `yaml:"path" json:"path"`
	dataset.Options `yaml:",inline"`
}

// Store is the path that stands for a store's distantly labelled evidence.
const Store = "store"

// UnmarshalYAML has the older form, since only that keeps the decoder strict.
func (s *Source) UnmarshalYAML(decode func(any) error) error {
	if decode(&s.Path) == nil {
		return nil
	}
	type source Source
	return decode((*source)(s))
}

// IsFile reports whether a path is named as an experiment's file is.
func IsFile(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// Files are the experiments at a path: the file itself, or those in a folder.
func Files(path string) (files []string) {
	if IsFile(path) {
		return []string{path}
	}
	entries, _ := os.ReadDir(path) // what is no folder holds none
	for _, entry := range entries {
		if IsFile(entry.Name()) && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	return files
}

// Load reads an experiment's file, in the named character set.
func Load(path, encoding string) (*Experiment, error) {
	content, err := source.ReadText(path, encoding)
	if err != nil {
		return nil, err
	}
	e := &Experiment{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
	decoder := yaml.NewDecoder(strings.NewReader(content))
	decoder.KnownFields(true)
	if err = decoder.Decode(e); err == nil || errors.Is(err, io.EOF) {
		err = e.Prepare()
	} else {
		err = fmt.Errorf("%w%s", err, text.YAMLAdvice([]byte(content)))
	}
	if err == nil && decoder.Decode(new(any)) == nil {
		err = errors.New("the file holds several documents; give each experiment a file of its own")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return e, nil
}

// Prepare fills in the defaults, spells out the grids and checks all that can be
// checked without the data.
func (e *Experiment) Prepare() error {
	e.Title, e.Protocol = cmp.Or(e.Title, e.Name), cmp.Or(e.Protocol, OwnSplit)
	switch {
	case e.Data.Path == "" || len(e.Rows) == 0:
		return errors.New("an experiment needs data and rows; see experiments/README.md")
	case !slices.Contains(protocols, e.Protocol):
		return fmt.Errorf("the protocol is %q; use one of %s", e.Protocol, strings.Join(protocols, ", "))
	case slices.ContainsFunc(e.Classes, func(n int) bool { return n != 2 && n != 3 }):
		return errors.New("classes is [2], [3] or [3, 2]")
	}
	if err := e.Pairs.check(); err != nil {
		return err
	}
	var rows []Row
	for _, short := range e.Rows {
		long, err := short.expand()
		if err != nil {
			return err
		}
		rows = append(rows, long...)
	}
	e.Rows = rows
	lines := map[string]bool{}
	for _, row := range e.Rows {
		if err := row.check(); err != nil {
			return fmt.Errorf("the row %q: %w", row.Name, err)
		}
		if e.Protocol != CrossTopic && len(e.Folds)+len(row.Folds) > 0 {
			return errors.New("folds names the topics to hold out, so it needs the protocol cross-topic")
		}
		if row.Linked && e.Pairs.Learn == 0 {
			return errors.New("linked says how pairs are drawn, so it needs pairs with learn and test")
		}
		for _, variant := range e.variants() {
			name := lineName(row, variant)
			if lines[name] {
				return fmt.Errorf("two rows are called %q; give each a name of its own", name)
			}
			lines[name] = true
		}
	}
	for _, figures := range e.Reference {
		for _, name := range slices.Sorted(maps.Keys(figures)) {
			if !lines[name] {
				return fmt.Errorf("reference has a figure for %q, and no row is called so", name)
			}
		}
	}
	return nil
}

// variants name the scores that one run gives.
func (e *Experiment) variants() []string {
	names := []string{""}
	for _, w := range e.Pairs.walks() {
		names = append(names, w.name())
	}
	return append(names, slices.Sorted(maps.Keys(e.Tests))...)
}

// cell is a row on a fold.
type cell struct {
	id   string
	row  Row
	fold string
}

// cell leaves the row's name out of the id, so that renaming it loses no run.
func (e *Experiment) cell(row Row, fold string) cell {
	id := corpus.Digest(e.Name, e.Data.Options, e.Protocol, e.Division, e.Pairs, e.Tests, row.Spec(""), row.First, fold)
	if row.Linked {
		id = corpus.Digest(id, "linked")
	}
	return cell{id, row, fold}
}

// cells has each run of the picked rows once, though several rows may show it.
func (e *Experiment) cells(picks func(Row) bool) (cells []cell) {
	for _, row := range e.Rows {
		for _, fold := range e.folds(row) {
			if c := e.cell(row, fold); picks(row) && !slices.ContainsFunc(cells, func(o cell) bool { return o.id == c.id }) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}
