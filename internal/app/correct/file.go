package correct

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/store"
)

// Imported counts the corrections of a list.
type Imported struct {
	Added int `json:"added"`
	// Known were in the store already.
	Known int `json:"known"`
	// Dormant are those of the added whose target the store lacks.
	Dormant int `json:"dormant"`
}

// Import adds the corrections of a list in JSON, as List gives them: all,
// or on a mistake none. They come after the store's own, and so replace them.
func Import(ctx context.Context, s *store.Store, r io.Reader) (n Imported, err error) {
	list, err := read(r)
	if err != nil {
		return n, err
	}
	added := map[string]bool{}
	err = build.Amend(ctx, s, func(tx *store.Store) error {
		for _, c := range list {
			if fresh, err := tx.AddCorrection(ctx, c); err != nil {
				return err
			} else if fresh {
				added[c.ID] = true
			}
		}
		return nil
	})
	if err != nil {
		return n, err
	}
	all, err := List(context.WithoutCancel(ctx), s)
	dormant := slices.DeleteFunc(all, func(c corpus.Correction) bool { return !added[c.ID] || c.Standing.State != corpus.Dormant })
	return Imported{Added: len(added), Known: len(list) - len(added), Dormant: len(dormant)}, err
}

func read(r io.Reader) (list []corpus.Correction, err error) {
	isCorrection := func(v gjson.Result) bool { return v.Get("kind").Exists() }
	err = jsonrecord.Each(r, isCorrection, func(rec jsonrecord.Record) error {
		var c corpus.Correction
		if rec.Bad != nil {
			return rec.Bad
		}
		if err := json.Unmarshal(rec.JSON, &c); err != nil {
			return err
		}
		if err := cmp.Or(checkWords(c), check(c)); err != nil {
			return err
		}
		c.Made = c.Made.UTC()
		c.ID = idOf(c) // one that was edited is another
		list = append(list, c)
		return nil
	})
	if err != nil {
		return nil, mistake("record %d is no correction, so none was added: %v; the file should hold JSON Lines from `ethos export corrections`", len(list)+1, err)
	}
	return list, nil
}

// Example is a corrected text as `ethos train` reads it.
type Example struct {
	ID     string       `json:"id"`
	Topic  string       `json:"topic"`
	Claim  string       `json:"claim"`
	Person string       `json:"person"`
	Text   string       `json:"text"`
	Label  corpus.Label `json:"label"`
	Split  string       `json:"split"`
}

// Examples yields the texts that users labelled, dormant ones included, each
// with its latest label. A speaker or a stance teaches a classifier nothing.
func Examples(ctx context.Context, s *store.Store, f store.Filter) iter.Seq2[Example, error] {
	return func(yield func(Example, error) bool) {
		all, err := List(ctx, s)
		if err != nil {
			yield(Example{}, err)
			return
		}
		latest := map[[2]string]string{}
		for _, c := range all {
			latest[[2]string{c.Text, c.Claim}] = c.ID
		}
		for _, c := range all {
			labelled := c.Fault == corpus.WrongSide || c.Fault == corpus.NoArgument
			if !labelled || c.Standing.State == corpus.Replaced || latest[[2]string{c.Text, c.Claim}] != c.ID || !matches(c, f) {
				continue
			}
			if !yield(Example{c.ID, c.Topic, c.Claim, cmp.Or(c.Standing.Person, c.Person), c.Text, c.Label, "train"}, nil) {
				return
			}
		}
	}
}

// Matching yields the corrections of a filter's topic and people, by their names then or now.
func Matching(ctx context.Context, s *store.Store, f store.Filter) iter.Seq2[corpus.Correction, error] {
	return func(yield func(corpus.Correction, error) bool) {
		for c, err := range s.Corrections(ctx, store.Filter{}) {
			if (err != nil || matches(c, f)) && !yield(c, err) {
				return
			}
		}
	}
}

func matches(c corpus.Correction, f store.Filter) bool {
	return (f.Topic == "" || f.Topic == c.Topic || f.Topic == c.Standing.Topic) &&
		(len(f.People) == 0 || slices.Contains(f.People, c.Person) || slices.Contains(f.People, c.Standing.Person))
}
