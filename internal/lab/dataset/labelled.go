package dataset

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/table"
	"ethos/internal/text/topic"
)

// labelledRow is a line of statements.jsonl or evidence.jsonl.
type labelledRow struct {
	ID, Topic, Person, Text string
	// Claim is what Label refers to, where that may not be the catalogue's claim.
	Claim string
	// Split is "train" for a text to learn from. It may be any other word for a text to measure by.
	Split    string
	Label    corpus.Label
	Reasoned *bool
}

var labelledFiles = map[model.Task]string{
	model.Statement: "statements.jsonl",
	model.Evidence:  "evidence.jsonl",
}

// ReadLabelled reads one task's items, of every split, from a folder that holds statements.jsonl and evidence.jsonl,
// each plain or gzipped. Unlike Read it requires a split, and takes any name for one. A topic outside the catalogue is
// read as a phrase.
func ReadLabelled(dir string, task model.Task, topics *topic.Catalogue) (items []Item, err error) {
	rows, err := labelledRows(dir, task)
	known := map[[2]string]*topic.Topic{}
	for _, row := range rows {
		key := [2]string{row.Topic, row.Claim}
		if known[key] == nil {
			t := topics.Lookup(row.Topic)
			if t == nil || row.Claim != "" && row.Claim != t.Claim {
				t = topic.Phrase(row.Topic, row.Claim)
			}
			known[key] = t
		}
		it := item(row.ID, known[key], row.Text)
		it.Task, it.Person, it.Split, it.Label, it.Reasoned = task, row.Person, row.Split, row.Label, row.Reasoned
		items = append(items, it)
	}
	return items, err
}

// LabelledSplit is the samples of one split of ReadLabelled. It is an error if there are none.
func LabelledSplit(dir string, task model.Task, topics *topic.Catalogue, split string) ([]model.Sample, error) {
	items, err := ReadLabelled(dir, task, topics)
	items = Where(items, func(it Item) bool { return it.Split == split })
	if err == nil && items == nil {
		err = fmt.Errorf(`%s has no %s rows with "split": %q`, dir, task, split)
	}
	return Samples(items), err
}

func labelledRows(dir string, task model.Task) ([]labelledRow, error) {
	name, ok := labelledFiles[task]
	if !ok {
		return nil, fmt.Errorf("no labelled data for the task %q: use %s or %s", task, model.Statement, model.Evidence)
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		path += ".gz"
	} else if _, err := os.Stat(path + ".gz"); err == nil {
		return nil, fmt.Errorf("%s has both %s and %[2]s.gz: put all the rows in one, and remove the other", dir, name)
	}
	var rows []labelledRow
	err := source.WithPlain(context.Background(), path, func(r *bufio.Reader) (err error) {
		rows, err = readLabelledRows(r)
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s has no %s or %[2]s.gz: name the folder that holds the labelled texts", dir, name)
	case errors.Is(err, source.ErrNotUTF8) || errors.Is(err, source.ErrBinary):
		return nil, fmt.Errorf("%s is not UTF-8, which JSON Lines has to be: save it as UTF-8", path)
	case err == nil && len(rows) == 0:
		return nil, fmt.Errorf(
			"%s is empty: it needs a JSON object a line, with topic, person, text, label and split", path)
	}
	return rows, err
}

func readLabelledRows(r io.Reader) (rows []labelledRow, err error) {
	if r, err = source.Open(r, ""); err != nil {
		return nil, err
	}
	hasText := func(v gjson.Result) bool { return v.Get("text").Exists() }
	err = jsonrecord.Each(r, hasText, func(rec jsonrecord.Record) error {
		var e labelledRow
		if rec.Bad == nil {
			e, rec.Bad = parseLabelledRow(rec.JSON)
		}
		if rec.Bad != nil {
			return fmt.Errorf("line %d: %w", rec.Line, rec.Bad)
		}
		rows = append(rows, e)
		return nil
	})
	return rows, err
}

func parseLabelledRow(line []byte) (labelledRow, error) {
	var e labelledRow
	if err := json.Unmarshal(line, &e); err != nil {
		return e, fmt.Errorf("want one JSON object a line: %w", err)
	}
	// "Train " would otherwise be a split of its own, and be left out of training.
	e.Split, e.Label = table.KeyOf(e.Split), corpus.Label(table.ValueKey(string(e.Label)))
	switch {
	case strings.TrimSpace(e.Text) == "":
		return e, errors.New(`"text" is missing`)
	case e.Topic == "":
		return e, errors.New(`"topic" is missing`)
	case e.Split == "":
		return e, errors.New(`"split" is missing: use train or dev`)
	case e.Label != corpus.Pro && e.Label != corpus.Con && e.Label != corpus.None:
		return e, fmt.Errorf(`"label" is %q: use pro, con or none`, e.Label)
	}
	return e, nil
}
