package experiment

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
)

// loaded is a set as it is used: labelled, and in a fixed order.
type loaded struct {
	dataset.Set
	// digest is the same for a store and its dump, and for any order of rows.
	digest string
}

func load(ctx context.Context, path string, o dataset.Options) (loaded, error) {
	set, err := dataset.Read(ctx, path, o)
	if err != nil {
		return loaded{}, err
	}
	labelled := func(x dataset.Item) bool { return x.Label != "" || set.Task == model.Spans }
	set.Items = inFixedOrder(dataset.Where(set.Items, labelled))
	if len(set.Items) == 0 {
		return loaded{}, fmt.Errorf("%s has no texts with a label", path)
	}
	h := sha256.New()
	err = dataset.Write(h, dataset.Set{Task: set.Task, Items: set.Items})
	return loaded{set, corpus.Digest(h.Sum(nil))}, err
}

// inFixedOrder shuffles items by a hash of what they say.
func inFixedOrder(items []dataset.Item) []dataset.Item {
	type hashed struct {
		hash [sha256.Size]byte
		item *dataset.Item
	}
	all := make([]hashed, len(items))
	for i, x := range items {
		all[i] = hashed{sha256.Sum256(fmt.Append(nil, x.ID, topicOf(x), x.Person, x.Text, x.Other, x.Label, x.Split)), &items[i]}
	}
	slices.SortFunc(all, func(a, b hashed) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	ordered := make([]dataset.Item, len(items))
	for i, h := range all {
		ordered[i] = *h.item
	}
	return ordered
}

// sets are all that one run reads.
type sets struct {
	own   loaded
	first []loaded
	tests map[string]loaded
}

func (s sets) digest() string {
	digests := []string{s.own.digest}
	for _, set := range s.first {
		digests = append(digests, set.digest)
	}
	for _, name := range slices.Sorted(maps.Keys(s.tests)) {
		digests = append(digests, s.tests[name].digest)
	}
	return corpus.Digest(digests)
}

func (e *Experiment) task(own loaded) model.Task {
	if e.Pairs.Learn > 0 {
		return model.Pair
	}
	return own.Task
}

// runData is all that one run learns and is tested on.
type runData struct {
	parts
	first [][]dataset.Item
	tests map[string][]dataset.Item
}

// runData cuts a fold, and passes every other set through the leak guard.
func (e *Experiment) runData(s sets, c cell) (l runData, err error) {
	task := e.task(s.own)
	if l.parts, err = e.cut(s.own.Items, c); err != nil {
		return l, err
	}
	held := slices.Clone(l.test)
	l.tests = map[string][]dataset.Item{}
	for name, set := range s.tests {
		items := bySplit(set.Items).test
		if items == nil {
			items = set.Items
		}
		l.learn, l.check, held = dataset.Without(l.learn, items), dataset.Without(l.check, items), append(held, items...)
		if l.tests[name], err = recast(set, items, task, densePairs, e.Pairs.Test); err != nil {
			return l, err
		}
	}
	draw := variedPairs
	if c.row.Linked {
		draw = linkedPairs
	}
	for _, set := range s.first {
		items, err := recast(set, dataset.Without(set.Items, held), task, draw, e.Pairs.Learn)
		if err != nil {
			return l, err
		}
		l.first = append(l.first, items)
	}
	if task != s.own.Task {
		l.parts = parts{draw(l.learn, e.Pairs.Learn), draw(l.check, max(e.Pairs.Learn/4, 4)), densePairs(l.test, e.Pairs.Test)}
	}
	if len(l.learn) == 0 || len(l.test) == 0 {
		return l, fmt.Errorf("there are %d samples to learn and %d to test, once the test's texts and subjects are kept out of training", len(l.learn), len(l.test))
	}
	return l, nil
}

// recast makes another set's items serve a task.
func recast(set loaded, items []dataset.Item, task model.Task, pairs func([]dataset.Item, int) []dataset.Item, n int) ([]dataset.Item, error) {
	switch {
	case set.Task == task:
	case set.Task == model.Pair || task == model.Pair && n == 0:
		return nil, fmt.Errorf("%s is for the task %s, and cannot serve the task %s", set.Name, set.Task, task)
	case task == model.Pair:
		items = pairs(items, n)
	case task == model.Spans:
		items = slices.Clone(items)
		for i, x := range items {
			items[i].Spans = []corpus.Span{{End: len(x.Text), Label: x.Label}}
		}
	}
	if len(items) == 0 {
		return nil, fmt.Errorf("nothing is left of %s to use", set.Name)
	}
	return items, nil
}

// Direct is a set that a command names, with no experiment's file.
type Direct struct {
	Source
	Division string
	// Pairs is how many pairs to draw of each topic. With 0 the set's own task stands.
	Pairs int
}

func (d Direct) load(ctx context.Context) (set loaded, err error) {
	if set, err = load(ctx, d.Path, d.Options); err == nil {
		set.Items, err = divided(set.Items, d.Division)
	}
	return set, err
}

// Training gives the samples to train a model on: the train split or, without
// one, all that are in no split. The test split stays out.
func (d Direct) Training(ctx context.Context) (task model.Task, learn, check []model.Sample, err error) {
	set, err := d.load(ctx)
	if err != nil {
		return "", nil, nil, err
	}
	p := bySplit(set.Items)
	if p.test == nil { // then dev is what the model will be measured on
		p.check, p.test = nil, p.check
	}
	if p, task = p.guarded(), set.Task; d.Pairs > 0 && task != model.Pair {
		p.learn, p.check, task = variedPairs(p.learn, d.Pairs), variedPairs(p.check, max(d.Pairs/4, 4)), model.Pair
	}
	if len(p.learn) == 0 {
		return "", nil, nil, fmt.Errorf("%s has nothing to learn from in a train split", d.Path)
	}
	slog.Info(fmt.Sprintf("%s, task %s: %d samples to learn, %d to stop on", set.Name, task, len(p.learn), len(p.check)))
	return task, dataset.Samples(p.learn), dataset.Samples(p.check), nil
}
