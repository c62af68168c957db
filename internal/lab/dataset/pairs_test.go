package dataset

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// arguments have texts that start with their label.
func arguments(name, split string, pro, con int) (items []Item) {
	t := topic.Phrase(name, "")
	for label, n := range map[corpus.Label]int{corpus.Pro: pro, corpus.Con: con, corpus.None: 5} {
		for i := range n {
			text := fmt.Sprint(label, " ", name, " ", split, " ", i)
			it := item(text, t, text)
			it.Label, it.Split = label, split
			items = append(items, it)
		}
	}
	return items
}

func TestPairsAreBalancedAndDense(t *testing.T) {
	items := slices.Concat(arguments("trams", Train, 900, 100), arguments("trams", Test, 3, 50), arguments("zoos", Test, 40, 0))
	pairs := Pairs(Set{Items: items}, 300, 1)
	counts, next := map[string]int{}, map[string][]string{}
	for _, p := range pairs.Items {
		if same := p.Text[:3] == p.Other[:3]; same != (p.Label == model.Same) || p.Text == p.Other || slices.Contains(next[p.Text], p.Other) {
			t.Fatalf("%q and %q are wrongly or twice paired as %s", p.Text, p.Other, p.Label)
		}
		counts[p.Topic.Name+" "+p.Split+" "+string(p.Label)]++
		next[p.Text], next[p.Other] = append(next[p.Text], p.Other), append(next[p.Other], p.Text)
	}
	if want := map[string]int{"trams train pro": 150, "trams train con": 150, "trams test pro": 6, "trams test con": 6}; !maps.Equal(counts, want) {
		t.Errorf("drew %v, want %v", counts, want)
	}
	detours := 0
	for _, p := range pairs.Items {
		if slices.ContainsFunc(next[p.Text], func(via string) bool { return slices.Contains(next[via], p.Other) }) {
			detours++
		}
	}
	if detours < len(pairs.Items)*8/10 {
		t.Errorf("only %d of %d pairs are joined through a third text", detours, len(pairs.Items))
	}
	checkRoundTrip(t, pairs)

	slices.Reverse(items)
	if !slices.Equal(lines(pairs), lines(Pairs(Set{Items: items}, 300, 1))) || slices.Equal(lines(pairs), lines(Pairs(Set{Items: items}, 300, 2))) {
		t.Error("the pairs must depend on the seed, and not on the order of the items")
	}
}

func TestAChainLinksEachTopicsPairsAndIsBalanced(t *testing.T) {
	pairs := Chain(slices.Concat(arguments("trams", Train, 90, 40), arguments("ferries", Train, 5, 50), arguments("zoos", Train, 40, 1)), 20)
	counts := map[string]int{}
	for i, p := range pairs {
		if same := p.Text[:3] == p.Other[:3]; same != (p.Label == model.Same) {
			t.Errorf("%q and %q are paired as %s", p.Text, p.Other, p.Label)
		}
		if i > 0 && p.Topic.Name == pairs[i-1].Topic.Name && p.Text != pairs[i-1].Other {
			t.Errorf("pair %d does not go on from the one before", i)
		}
		counts[p.Topic.Name+" "+string(p.Label)]++
	}
	if want := map[string]int{"trams pro": 10, "trams con": 10, "ferries pro": 3, "ferries con": 3}; !maps.Equal(counts, want) {
		t.Errorf("drew %v, want %v", counts, want)
	}
}

func TestPairsKeepATestTextOutOfTraining(t *testing.T) {
	items := slices.Concat(arguments("trams", Train, 2, 2), arguments("trams", Test, 2, 2))
	for _, it := range arguments("trams", Test, 2, 2) {
		it.Split, it.Text = Train, it.Text+"!"
		items = append(items, it)
	}
	pairs := Pairs(Set{Items: items}, 100, 1).Items
	train, test := Where(pairs, func(p Item) bool { return p.Split == Train }), Where(pairs, func(p Item) bool { return p.Split == Test })
	if len(train) != 4 || len(test) != 4 || len(WithoutTexts(train, test)) != 4 {
		t.Errorf("drew %q", lines(Set{Items: pairs}))
	}
}
