package dataset

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ethos/internal/source/table"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// Without drops the items that share a text or a subject with the held-out ones.
// It is the guard of a cross-topic test.
func Without(items, held []Item) []Item {
	s, seen := Subject(), map[*topic.Topic]bool{}
	for _, it := range held {
		if !seen[it.Topic] {
			seen[it.Topic] = true
			s.addTopic(it.Topic)
		}
	}
	return s.without(WithoutTexts(items, held))
}

// WithoutTexts drops the items that share a text with the held-out ones, whatever
// their topics. It is the guard of an in-topic test: the official splits of UKP and
// AURC repeat a few test sentences in training.
func WithoutTexts(items, held []Item) []Item {
	taken := map[string]bool{}
	for _, it := range held {
		taken[TextKey(it.Text)], taken[TextKey(it.Other)] = true, true
	}
	delete(taken, "")
	return Where(items, func(it Item) bool { return !taken[TextKey(it.Text)] && !taken[TextKey(it.Other)] })
}

// TextKey is the same for two copies of a text whatever their case, punctuation
// and tokenising: "don't" and "do n't".
func TextKey(s string) string { return table.KeyOf(text.Normalise(withoutFootnotes(s))) }

func (s *Subjects) without(items []Item) []Item {
	onTopic := map[*topic.Topic]bool{}
	return Where(items, func(it Item) bool {
		on, known := onTopic[it.Topic]
		if !known {
			on = s.Covers(it.Topic)
			onTopic[it.Topic] = on
		}
		return !on && !s.In(it.Text) && !s.In(it.Other)
	})
}

// Untaught lists the topics that a folder's topics.tsv keeps out of all training.
func Untaught(ctx context.Context, dir string) (names []string, err error) {
	r := newReading(ctx, Options{})
	if r.files, err = r.list(dir); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(r.files, named("topics.tsv"))
	if i < 0 {
		return nil, fmt.Errorf("%s has no topics.tsv: name the folder of labelled texts", dir)
	}
	err = r.rows(r.files[i], bare, nil, func(row row) error {
		untaught, err := truth(row.get("untaught"))
		if err != nil {
			return errors.New(`the column "untaught" must say yes or no`)
		}
		if untaught {
			names = append(names, row.get("topic"))
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.files[i], err)
	}
	return names, nil
}
