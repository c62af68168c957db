// Package diagram picks what the two pictures of the stance graph show, and lays
// them out: the correlations between topics as arcs, and a sample of the people
// around one topic.
package diagram

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// DefaultArcs is the most correlations that a Filter without MinSupport keeps.
const DefaultArcs = 300

// Filter narrows the correlations.
type Filter struct {
	// MinSupport is the least support. With 0 it is the lowest that leaves at most
	// DefaultArcs correlations; 1 keeps all.
	MinSupport int
	// MinStrength is the least size of a score, whatever its sign.
	MinStrength float64
	// Topic keeps only the correlations of the topic of that name.
	Topic string
}

// Graph is the topic level of the stance graph.
type Graph struct {
	// Topics are those with a correlation here, in alphabetical order.
	Topics []Node `json:"topics"`
	// Correlations have the best supported first.
	Correlations []corpus.Correlation `json:"correlations"`
	// MinSupport and MinStrength are the limits that were applied.
	MinSupport  int     `json:"min_support"`
	MinStrength float64 `json:"min_strength"`
	// AllTopics and AllCorrelations count what there is without those limits.
	AllTopics       int `json:"all_topics"`
	AllCorrelations int `json:"all_correlations"`
}

// Node is a topic.
type Node struct {
	Topic string `json:"topic"`
	Claim string `json:"claim"`
	// Expanded is true for a topic that came in as related to a key topic.
	Expanded bool `json:"expanded"`
}

// Correlations returns the part of the store's graph that passes a filter.
func Correlations(ctx context.Context, e *search.Engine, f Filter) (Graph, error) {
	topics, err := e.Topics(ctx)
	if err != nil {
		return Graph{}, err
	}
	all, err := store.Collect(e.Store().Correlations(ctx, store.Filter{Topic: f.Topic}))
	return narrow(all, topics, f), err
}

func narrow(all []corpus.Correlation, topics *topic.Catalogue, f Filter) Graph {
	g := Graph{Topics: []Node{}, MinSupport: f.MinSupport, MinStrength: f.MinStrength, AllTopics: len(ends(all)), AllCorrelations: len(all)}
	kept := slices.DeleteFunc(append([]corpus.Correlation{}, all...), func(c corpus.Correlation) bool {
		return c.Score == 0 || math.Abs(c.Score) < f.MinStrength
	})
	slices.SortStableFunc(kept, func(a, b corpus.Correlation) int { return b.Support - a.Support })
	if g.MinSupport == 0 {
		g.MinSupport = 1
		if len(kept) > DefaultArcs {
			// If too many share the highest support, all of those are kept rather than none.
			g.MinSupport = min(kept[DefaultArcs].Support+1, kept[0].Support)
		}
	}
	g.Correlations = slices.DeleteFunc(kept, func(c corpus.Correlation) bool { return c.Support < g.MinSupport })
	for _, name := range ends(g.Correlations) {
		node := Node{Topic: name}
		if t := topics.Lookup(name); t != nil { // a build with other topics may be under way
			node = nodeOf(t)
		}
		g.Topics = append(g.Topics, node)
	}
	return g
}

func nodeOf(t *topic.Topic) Node { return Node{Topic: t.Name, Claim: t.Claim, Expanded: !t.Key} }

// ends lists the topics of some correlations in alphabetical order.
func ends(correlations []corpus.Correlation) []string {
	seen := map[string]bool{}
	for _, c := range correlations {
		seen[c.A], seen[c.B] = true, true
	}
	return slices.SortedFunc(maps.Keys(seen), func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
	})
}
