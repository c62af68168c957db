package train

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"iter"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// extraLabels are the project's own model-labelled texts. They are known by
// hash, since the texts are other people's.
//
//go:embed extra.tsv
var extraLabels string

// rowsOf gives the cells of an embedded table, without its heading.
func rowsOf(table string) iter.Seq[[]string] {
	_, rows, _ := strings.Cut(table, "\n")
	return func(yield func([]string) bool) {
		for line := range strings.Lines(rows) {
			if !yield(strings.Split(strings.TrimRight(line, "\r\n"), "\t")) {
				return
			}
		}
	}
}

func textKey(s string) string { return text.Normalise(text.WithoutLinks(s, " ")) }

func hashOf(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:8])
}

// extra finds the texts of extraLabels in a store.
func extra(ctx context.Context, s *store.Store, topics *topic.Catalogue) (all []lesson, err error) {
	labels := map[[2]string][][]string{}
	for cells := range rowsOf(extraLabels) {
		key := [2]string{cells[0], cells[2]}
		labels[key] = append(labels[key], cells)
	}
	take := func(task model.Task, x Example, hashed string) {
		key := [2]string{string(task), hashOf(hashed)}
		l := lesson{Example: x, task: task, input: model.Input{Person: x.Person, Text: x.Text}}
		for _, cells := range labels[key] {
			l.Topic, l.Label, l.Reasoned = cells[1], corpus.Label(cells[3]), nil
			if cells[4] != "" {
				l.Reasoned = new(cells[4] == "true")
			}
			if l.input.Topic = topics.Lookup(l.Topic); l.input.Topic == nil {
				l.input.Topic = practice()[l.Topic]
			}
			if l.input.Topic != nil {
				all = append(all, l)
			}
		}
		delete(labels, key) // a second speaker of the same words teaches nothing more
	}
	for x, err := range s.Statements(ctx, store.Filter{}) {
		if err != nil {
			return all, err
		}
		take(model.Statement, Example{Person: x.Person, Text: x.Text}, x.Text)
	}
	for e, err := range s.Evidence(ctx, store.Filter{}) {
		if err != nil {
			return all, err
		}
		name, _, _ := strings.Cut(e.Person, " (")
		take(model.Evidence, Example{Person: name, Text: e.Text}, e.Person+"\n"+e.Text)
	}
	return all, nil
}
