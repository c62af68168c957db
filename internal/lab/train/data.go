// Package train fits models to labelled texts.
package train

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/binary"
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

// Example is one labelled text.
type Example struct {
	ID     string `json:"id"`
	Topic  string `json:"topic"`
	Person string `json:"person"`
	Text   string `json:"text"`
	Kind   string `json:"kind"`
	// Claim is what Label refers to, where that may not be the catalogue's claim.
	Claim string `json:"claim,omitempty"`
	// Split is "train" for a text to learn from. Any other, such as "dev", is
	// kept for measuring.
	Split string       `json:"split"`
	Label corpus.Label `json:"label"`
	// Reasoned says whether a statement gives a reason for its side. It is nil
	// where that was not labelled.
	Reasoned *bool `json:"reasoned"`
}

var fileNames = map[model.Task]string{
	model.Statement: "statements.jsonl",
	model.Evidence:  "evidence.jsonl",
}

// Load reads one task's examples, of every split, from a folder that holds
// statements.jsonl and evidence.jsonl, each plain or gzipped. A bad row is an
// error, since a model quietly trained on part of its data is worse than none.
func Load(dir string, task model.Task) ([]Example, error) {
	name, ok := fileNames[task]
	if !ok {
		return nil, fmt.Errorf("no labelled data for the task %q: use %s or %s", task, model.Statement, model.Evidence)
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		path += ".gz"
	} else if _, err := os.Stat(path + ".gz"); err == nil {
		return nil, fmt.Errorf("%s has both %s and %[2]s.gz: put all the rows in one, and remove the other", dir, name)
	}
	var examples []Example
	err := source.WithPlain(context.Background(), path, func(r *bufio.Reader) (err error) {
		examples, err = readExamples(r)
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s has no %s or %[2]s.gz: name the folder that holds the labelled texts", dir, name)
	case errors.Is(err, source.ErrNotUTF8) || errors.Is(err, source.ErrBinary):
		return nil, fmt.Errorf("%s is not UTF-8, which JSON Lines has to be: save it as UTF-8", path)
	case err == nil && len(examples) == 0:
		return nil, fmt.Errorf("%s is empty: it needs a JSON object a line, with topic, person, text, label and split", path)
	}
	return examples, err
}

func readExamples(r io.Reader) (examples []Example, err error) {
	if r, err = source.Open(r, ""); err != nil {
		return nil, err
	}
	err = jsonrecord.Each(r, func(v gjson.Result) bool { return v.Get("text").Exists() }, func(rec jsonrecord.Record) error {
		var e Example
		if rec.Bad == nil {
			e, rec.Bad = parseExample(rec.JSON)
		}
		if rec.Bad != nil {
			return fmt.Errorf("line %d: %w", rec.Line, rec.Bad)
		}
		examples = append(examples, e)
		return nil
	})
	return examples, err
}

func parseExample(line []byte) (Example, error) {
	var e Example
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

// Fold puts a person in one of n folds, from 0 to n-1. The hash is fixed, so
// splits made for tuning share no person and are the same in every run.
func Fold(person string, n int) int {
	sum := sha256.Sum256([]byte(person))
	return int(binary.BigEndian.Uint64(sum[:]) % uint64(n))
}

// Inputs turns examples into what a classifier takes. A topic outside the
// catalogue is read as a phrase.
func Inputs(examples []Example, topics *topic.Catalogue) []model.Input {
	byName := map[[2]string]*topic.Topic{}
	inputs := make([]model.Input, len(examples))
	for i, e := range examples {
		t := byName[[2]string{e.Topic, e.Claim}]
		if t == nil {
			if t = topics.Lookup(e.Topic); t == nil || e.Claim != "" && e.Claim != t.Claim {
				t = topic.Phrase(e.Topic, e.Claim)
			}
			byName[[2]string{e.Topic, e.Claim}] = t
		}
		inputs[i] = model.Input{Topic: t, Person: e.Person, Text: e.Text}
	}
	return inputs
}
