package transe

import "strings"

type triple struct{ head, relation, tail int32 }

type graph struct {
	entities, relations numbering
	triples             []triple
	// names gives the entity that each name most likely means.
	names map[string]int32
}

func newGraph() *graph {
	return &graph{entities: numbering{}, relations: numbering{}, names: map[string]int32{}}
}

func (g *graph) add(head, relation, tail string) {
	g.triples = append(g.triples, triple{g.entities.of(head), g.relations.of(relation), g.entities.of(tail)})
}

// numbering numbers things in the order in which they come.
type numbering map[string]int32

func (n numbering) of(key string) int32 {
	number, seen := n[key]
	if !seen {
		number = int32(len(n))
		n[strings.Clone(key)] = number // a copy, or the key would hold on to its whole line
	}
	return number
}
