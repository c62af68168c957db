package train

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// extraLabels are the project's own model-labelled texts. They are known by
// hash, since the texts are other people's.
//
//go:embed extra.tsv
var extraLabels string

// extra finds the texts of extraLabels in a store.
func extra(ctx context.Context, s *store.Store, topics *topic.Catalogue) ([]lesson, error) {
	labels := map[string][]string{}
	for line := range strings.Lines(extraLabels) {
		if cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t"); len(cells) == 5 {
			labels[strings.Join(cells[:3], "\t")] = cells[3:]
		}
	}
	found := map[model.Task][]Example{}
	take := func(task model.Task, x Example, hashed string) {
		sum := sha256.Sum256([]byte(hashed))
		key := strings.Join([]string{string(task), x.Topic, hex.EncodeToString(sum[:8])}, "\t")
		if cells := labels[key]; cells != nil {
			if x.Label = corpus.Label(cells[0]); cells[1] != "" {
				x.Reasoned = new(cells[1] == "true")
			}
			found[task] = append(found[task], x)
			delete(labels, key)
		}
	}
	for c, err := range s.Candidates(ctx, store.Filter{}, false) {
		if err != nil {
			return nil, err
		}
		take(model.Statement, Example{Topic: c.Mention.Topic, Person: c.Person, Text: c.Text}, c.Text)
	}
	for e, err := range s.Evidence(ctx, store.Filter{}) {
		if err != nil {
			return nil, err
		}
		name, _, _ := strings.Cut(e.Person, " (")
		take(model.Evidence, Example{Topic: e.Topic, Person: name, Text: e.Text}, e.Person+"\n"+e.Text)
	}
	return append(lessons(model.Statement, found[model.Statement], topics), lessons(model.Evidence, found[model.Evidence], topics)...), nil
}
