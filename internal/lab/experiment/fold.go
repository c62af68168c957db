package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/text"
)

const fixedFolds = 5

// folds names the folds of a row, without a look at the data.
func (e *Experiment) folds(row Row) (names []string) {
	switch {
	case len(row.Folds) > 0:
		return row.Folds
	case len(e.Folds) > 0:
		return e.Folds
	case e.Protocol != CrossTopic && e.Protocol != CrossExpert:
		return []string{"test"}
	}
	for i := range fixedFolds {
		names = append(names, strconv.Itoa(i+1))
	}
	return names
}

// parts are a set's items, cut for one run.
type parts struct{ learn, check, test []dataset.Item }

// cut divides items by the protocol. They are in a fixed order that is as good
// as random.
func (e *Experiment) cut(items []dataset.Item, c cell) (p parts, err error) {
	if items, err = divided(items, e.Division); err != nil {
		return p, err
	}
	switch {
	case e.Protocol == OwnSplit:
		p = bySplit(items)
		if p.test == nil { // such a set publishes no test labels
			p.check, p.test = nil, p.check
		}
		if p.test == nil {
			return p, errors.New("the set has no test or dev split; use the protocol 7:2:1, cross-topic or cross-expert")
		}
	case e.Protocol == SevenTwoOne:
		p = sevenTwoOne(items)
	case e.Protocol == CrossExpert:
		p, err = fixedFold(items, c.fold, "people", func(x dataset.Item) string { return x.Person })
	case len(e.Folds)+len(c.row.Folds) == 0:
		p, err = fixedFold(items, c.fold, "topics", topicOf)
	default:
		p, err = namedFold(items, c.fold)
	}
	return p.guarded(), err
}

// guarded keeps the test's texts out of training, and its subjects too where
// the test is one of new topics. It sets texts aside to stop on, if there are none.
func (p parts) guarded() parts {
	taught := map[string]bool{}
	for _, x := range p.learn {
		taught[topicOf(x)] = true
	}
	guard := dataset.Without
	if slices.ContainsFunc(p.test, func(x dataset.Item) bool { return taught[topicOf(x)] }) {
		guard = dataset.WithoutTexts
	}
	p.learn, p.check = guard(p.learn, p.test), guard(p.check, p.test)
	if len(p.check) == 0 {
		p.check = p.learn[:len(p.learn)/10]
		p.learn = dataset.WithoutTexts(p.learn[len(p.check):], p.check)
	}
	return p
}

func topicOf(x dataset.Item) string { return x.Topic.Name }

// divided gives the items their splits in one of the set's official divisions.
func divided(items []dataset.Item, division string) ([]dataset.Item, error) {
	if division == "" {
		return items, nil
	}
	names := map[string]bool{}
	for _, x := range items {
		for name := range x.Splits {
			names[name] = true
		}
	}
	if !names[division] {
		return nil, fmt.Errorf("the set has no division %q; it has %s", division, cmp.Or(listed(names), "only one, so name none"))
	}
	items = dataset.Where(items, func(x dataset.Item) bool { return x.Splits[division] != "" })
	for i := range items {
		items[i].Split = items[i].Splits[division]
	}
	return items, nil
}

func listed(names map[string]bool) string {
	const most = 12
	all := slices.Sorted(maps.Keys(names))
	if len(all) > most {
		all = append(all[:most], "and more")
	}
	return strings.Join(all, ", ")
}

// bySplit learns from the items that have no split only where no item is marked for it.
func bySplit(items []dataset.Item) parts {
	in := func(split string) []dataset.Item {
		return dataset.Where(items, func(x dataset.Item) bool { return x.Split == split })
	}
	p := parts{in(dataset.Train), in(dataset.Dev), in(dataset.Test)}
	if p.learn == nil {
		p.learn = in("")
	}
	return p
}

// sevenTwoOne is the thesis's split: a sentence that is there twice, as for two
// topics or two people, goes to training.
func sevenTwoOne(items []dataset.Item) (p parts) {
	copies := map[[2]string]int{}
	key := func(x dataset.Item) [2]string { return [2]string{text.Normalise(x.Text), text.Normalise(x.Other)} }
	for _, x := range items {
		copies[key(x)]++
	}
	for _, x := range items {
		switch single := copies[key(x)] == 1; {
		case single && len(p.test) < len(items)/10:
			p.test = append(p.test, x)
		case single && len(p.check) < len(items)/5:
			p.check = append(p.check, x)
		default:
			p.learn = append(p.learn, x)
		}
	}
	p.check = dataset.WithoutTexts(p.check, p.learn)
	return p
}

// namedFold holds out one topic. Where the set's splits run through its topics,
// as UKP's do, each part keeps to its split.
func namedFold(items []dataset.Item, name string) (parts, error) {
	held := func(x dataset.Item) bool { return strings.EqualFold(topicOf(x), name) }
	own, rest := dataset.Where(items, held), slices.DeleteFunc(slices.Clone(items), held)
	if own == nil {
		names := map[string]bool{}
		for _, x := range items {
			names[topicOf(x)] = true
		}
		return parts{}, fmt.Errorf("the set has no topic %q; it has %s", name, listed(names))
	}
	if splits := bySplit(own); splits.learn != nil && splits.test != nil {
		others := bySplit(rest)
		return parts{others.learn, others.check, splits.test}, nil
	}
	return parts{learn: rest, test: own}, nil
}

// fixedFold holds out a fifth of the topics or people. As in the thesis they are
// grouped so that the folds have like shares of each label: the largest first,
// each into the fold that is most short of what it brings.
func fixedFold(items []dataset.Item, fold, kind string, group func(dataset.Item) string) (p parts, err error) {
	counts, sizes, totals := map[string]map[corpus.Label]int{}, map[string]int{}, map[corpus.Label]int{}
	for _, x := range items {
		name := group(x)
		if counts[name] == nil {
			counts[name] = map[corpus.Label]int{}
		}
		counts[name][x.Label]++
		sizes[name]++
		totals[x.Label]++
	}
	delete(sizes, "") // what is about nobody is always learnt
	if len(sizes) < fixedFolds {
		return p, fmt.Errorf("%d folds need as many %s, and the set has %d", fixedFolds, kind, len(sizes))
	}
	names := slices.SortedFunc(maps.Keys(sizes), func(a, b string) int {
		return cmp.Or(sizes[b]-sizes[a], strings.Compare(corpus.Digest(a), corpus.Digest(b)))
	})
	var filled [fixedFolds][3]int
	held := map[string]bool{}
	for n, name := range names {
		var crowding [fixedFolds]int64 // whole numbers, so that every machine agrees
		for f := range filled {
			for c, label := range corpus.Labels {
				total := int64(max(totals[label], 1))
				crowding[f] += int64(filled[f][c]) << 20 / total * (int64(counts[name][label]) << 20 / total)
			}
		}
		f := slices.Index(crowding[:], slices.Min(crowding[:]))
		if n < fixedFolds {
			f = n // no fold stays empty
		}
		for c, label := range corpus.Labels {
			filled[f][c] += counts[name][label]
		}
		held[name] = strconv.Itoa(f+1) == fold
	}
	p.test = dataset.Where(items, func(x dataset.Item) bool { return held[group(x)] })
	p.learn = dataset.Where(items, func(x dataset.Item) bool { return !held[group(x)] })
	return p, nil
}
