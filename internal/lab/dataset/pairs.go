package dataset

import (
	"cmp"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// degree is how many pairs an argument is in, on average. Most pairs are then
// also joined by a path of two to four other pairs.
const degree = 12

// Pairs draws n pairs for each topic and split of a set, half of them on the same
// side. They come from a small pool with as many pro as con arguments, so they form
// a dense graph, and no single text tells the answer. A topic with too few
// arguments gives fewer pairs. A text is in the pairs of one split only, and the
// pairs do not depend on the order of the items or on the other topics.
func Pairs(s Set, n int, seed uint64) Set {
	groups := map[[2]string][]Item{}
	for _, it := range distinctArguments(s.Items) {
		group := [2]string{it.Topic.Name, it.Split}
		groups[group] = append(groups[group], it)
	}
	pairs := Set{Name: s.Name + "-pairs", Task: model.Pair}
	for _, group := range slices.SortedFunc(maps.Keys(groups), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		stream := fnv.New64a()
		_, _ = stream.Write([]byte(group[0] + "\n" + group[1]))
		pairs.Items = append(pairs.Items, draw(groups[group], n/2, rand.New(rand.NewPCG(seed, stream.Sum64())))...)
	}
	return pairs
}

// Chain gives up to n pairs for each topic, half of them on the same side. Each
// shares an argument with the next, so together they part the topic into two sides.
func Chain(items []Item, n int) (pairs []Item) {
	topics := map[string][]Item{}
	for _, it := range distinctArguments(items) {
		topics[it.Topic.Name] = append(topics[it.Topic.Name], it)
	}
	for _, name := range slices.Sorted(maps.Keys(topics)) {
		pro, con := shuffledSides(topics[name], rand.New(rand.NewPCG(1, 1)))
		var chain []Item
		for i := 0; i+1 < min(len(pro), len(con)); i += 2 {
			chain = append(chain, pro[i], pro[i+1], con[i], con[i+1])
		}
		for i := range min(n, len(chain)-1) / 2 * 2 {
			pairs = append(pairs, pair(chain[i], chain[i+1]))
		}
	}
	return pairs
}

func shuffledSides(arguments []Item, random *rand.Rand) (pro, con []Item) {
	random.Shuffle(len(arguments), func(i, j int) { arguments[i], arguments[j] = arguments[j], arguments[i] })
	pro = Where(arguments, func(it Item) bool { return it.Label == corpus.Pro })
	con = Where(arguments, func(it Item) bool { return it.Label == corpus.Con })
	return pro, con
}

// distinctArguments keeps one copy of each text that takes a side on its topic,
// for testing rather than training. A text whose copies disagree is dropped.
func distinctArguments(items []Item) (kept []Item) {
	copies := map[string][]Item{}
	for _, it := range items {
		key := it.Topic.Name + "\n" + TextKey(it.Text)
		copies[key] = append(copies[key], it)
	}
	rank := func(it Item) int { return slices.Index([]string{Test, Dev, Train, ""}, it.Split) }
	for _, key := range slices.Sorted(maps.Keys(copies)) {
		best := slices.MinFunc(copies[key], func(a, b Item) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.ID, b.ID)) })
		disputed := slices.ContainsFunc(copies[key], func(it Item) bool { return it.Label != best.Label })
		twoSided := slices.ContainsFunc(best.Spans, func(s corpus.Span) bool { return s.Label != best.Label })
		if best.Label.Sign() != 0 && best.Other == "" && !disputed && !twoSided {
			kept = append(kept, best)
		}
	}
	return kept
}

// draw returns up to half pairs of each label.
func draw(arguments []Item, half int, random *rand.Rand) (pairs []Item) {
	pro, con := shuffledSides(arguments, random)
	// k arguments a side allow k(k-1) pairs on the same side.
	k := max(2*half/degree, 2)
	for k*(k-1) < half {
		k++
	}
	k = min(k, len(pro), len(con))
	half = min(half, k*(k-1))
	pool := slices.Concat(pro[:k], con[:k])

	drawn, counts := map[[2]int]bool{}, map[corpus.Label]int{}
	for len(pairs) < 2*half {
		i, j := random.IntN(2*k), random.IntN(2*k)
		p, edge := pair(pool[i], pool[j]), [2]int{min(i, j), max(i, j)}
		if i != j && !drawn[edge] && counts[p.Label] < half {
			drawn[edge] = true
			counts[p.Label]++
			pairs = append(pairs, p)
		}
	}
	// The last to be drawn are all of one label.
	random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	return pairs
}

func pair(a, b Item) Item {
	p := item(a.ID+"|"+b.ID, a.Topic, a.Text)
	p.Other, p.Split, p.Label = b.Text, a.Split, model.Different
	if a.Label == b.Label {
		p.Label = model.Same
	}
	for name, split := range a.Splits {
		if b.Splits[name] == split {
			if p.Splits == nil {
				p.Splits = map[string]string{}
			}
			p.Splits[name] = split
		}
	}
	return p
}
