package dataset

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// DistantSide is the side on a topic that one person's seeds give, directly or by
// deduction, with no look at any sentence. It is None where they give none, where
// they contradict each other, and for a side that the person gave up.
func DistantSide(topics *topic.Catalogue, seeds []corpus.Seed, name string) corpus.Label {
	side, _ := distantSide(topics, seeds, name)
	return side
}

func distantSide(topics *topic.Catalogue, seeds []corpus.Seed, name string) (corpus.Label, corpus.Source) {
	agreed := func(name string, sides []corpus.Label) corpus.Label {
		if sides = slices.Compact(sides); len(sides) != 1 || topics.GaveUp(seeds, name, sides[0]) {
			return corpus.None
		}
		return sides[0]
	}
	seeded := map[string][]corpus.Label{}
	for _, seed := range seeds {
		if seed.Stance != corpus.None {
			seeded[seed.Topic] = append(seeded[seed.Topic], seed.Stance)
		}
	}
	if seeded[name] != nil {
		return agreed(name, seeded[name]), corpus.FromSeed
	}
	var implied []corpus.Label
	for from, sides := range seeded {
		for _, deduced := range topics.Deduce(from, agreed(from, sides)) {
			if deduced.Topic.Name == name {
				implied = append(implied, deduced.Side)
			}
		}
	}
	return agreed(name, implied), corpus.FromDeduction
}

// distant is the thesis's training set: each of a store's evidence sentences,
// labelled with its person's DistantSide where there is one. No model has a say in
// the labels. The items have no split. only, if set, keeps to one source.
func distant(ctx context.Context, s *store.Store, topics *topic.Catalogue, only corpus.Source) (Set, error) {
	seeds := map[string][]corpus.Seed{}
	for seed, err := range s.Seeds(ctx, store.Filter{}) {
		if err != nil {
			return Set{}, err
		}
		seeds[seed.Person] = append(seeds[seed.Person], seed)
	}
	set, seen := Set{Name: "distant", Task: model.Evidence}, map[string]int{}
	for e, err := range s.Evidence(ctx, store.Filter{}) {
		if err != nil {
			return Set{}, err
		}
		t := topics.Lookup(e.Topic)
		side, from := distantSide(topics, seeds[e.Person], e.Topic)
		if t == nil || side == corpus.None || only != "" && from != only {
			continue
		}
		it := item(numbered(seen, contentID(e.Person, e.Topic, e.Text)), t, e.Text)
		it.Person, it.Term, it.Label = e.Person, e.Term, side
		set.Items = append(set.Items, it)
	}
	return set, nil
}

func isStore(path string) bool {
	const magic = "SQLite format 3\x00"
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false // Listing it reports the cause.
	}
	defer func() { _ = f.Close() }()
	head, _ := io.ReadAll(io.LimitReader(f, int64(len(magic))))
	return string(head) == magic
}

// store reads by the store's own catalogue, since its seeds were.
func (r *reading) store(path string) (err error) {
	only := corpus.Source(r.Part)
	if only != "" && only != corpus.FromSeed && only != corpus.FromDeduction {
		return fmt.Errorf("%s has no part %q: a store's parts are seed and deduction", path, r.Part)
	}
	s, err := store.Open(r.ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	settings, err := s.Settings(r.ctx)
	if err != nil {
		return err
	}
	topics, err := settings.Catalogue()
	if err != nil {
		return err
	}
	if r.set, err = distant(r.ctx, s, topics, only); err == nil && r.set.Items == nil {
		return fmt.Errorf("%s has no evidence on a person with a seed: build it from Wikipedia pages first", path)
	}
	return err
}
