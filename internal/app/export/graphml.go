package export

import (
	"bufio"
	"context"
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/app/cite"
	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// graphKeys declares the attributes: what has them, their type and their names.
var graphKeys = [][3]string{
	{"graph", "string", "note"},
	{"node", "string", "kind label claim wikidata description"},
	{"node", "boolean", "key_topic sensitive expert"},
	// Not "source", which is the edge's end, nor "key", which networkx takes for its name.
	{"edge", "string", "kind stance stance_source origin"},
	{"edge", "double", "score weight"},
	{"edge", "int", "support people"},
	{"edge", "boolean", "inferred"},
}

const graphNote = "A program worked out the inferred stances and the correlations, and it can be wrong. " +
	"Counts reflect what the sources hold. They are not a poll."

// stanceGraph is read into memory first, so that a build during the export cannot leave an edge without its node.
type stanceGraph struct {
	note         string
	topics       []*topic.Topic
	people       []corpus.Person
	correlations []corpus.Correlation
	stances      []corpus.Stance
}

func prepareGraph(ctx context.Context, e *search.Engine, r Request, f *File) error {
	filter, err := f.filter(ctx, e, r.Query)
	if err != nil {
		return err
	}
	g := &stanceGraph{note: graphNote}
	if f.write = g.write; r.Fiction {
		g.note += " " + cite.Fiction
	}
	catalogue, err := e.Topics(ctx)
	if err != nil {
		return err
	}
	if g.correlations, err = store.Collect(e.Store().Correlations(ctx, filter)); err != nil {
		return err
	}
	if g.stances, err = store.Collect(e.Store().Stances(ctx, filter)); err != nil {
		return err
	}
	linked := map[string]bool{filter.Topic: true}
	for _, c := range g.correlations {
		linked[c.A], linked[c.B] = true, true
	}
	var names []string
	for _, s := range g.stances {
		linked[s.Topic], names = true, append(names, s.Person)
	}
	g.topics = slices.DeleteFunc(catalogue.Topics(), func(t *topic.Topic) bool { return !linked[t.Name] })
	slices.SortFunc(g.topics, func(a, b *topic.Topic) int { return strings.Compare(a.Name, b.Name) })
	if len(names) > 0 {
		g.people, err = store.Collect(e.Store().People(ctx, store.Filter{People: slices.Compact(names)}))
	}
	return err
}

// attributes are names and values in turn. An empty text is left out.
type attributes []any

// write makes every edge undirected, since networkx reads no graph that has both sorts.
func (g *stanceGraph) write(w *bufio.Writer) error {
	put := func(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) } // w keeps the first error
	data := func(owner string, values attributes) {
		for pair := range slices.Chunk(values, 2) {
			if value := fmt.Sprint(pair[1]); value != "" {
				put(`<data key="%s_%s">`, owner, pair[0])
				_ = xml.EscapeText(w, []byte(value)) // what XML cannot hold becomes U+FFFD
				put("</data>")
			}
		}
	}
	node := func(id string, values attributes) {
		put(`<node id="%s">`, id)
		data("node", values)
		put("</node>\n")
	}
	edge := func(from, to string, score float64, values attributes) {
		if from != "" && to != "" {
			put(`<edge source="%s" target="%s">`, from, to)
			data("edge", append(values, "score", score, "weight", math.Abs(score)))
			put("</edge>\n")
		}
	}

	put("%s<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n", xml.Header)
	for _, k := range graphKeys {
		for name := range strings.FieldsSeq(k[2]) {
			put("<key id=\"%[1]s_%[2]s\" for=%[1]q attr.name=%[2]q attr.type=%[3]q/>\n", k[0], name, k[1])
		}
	}
	put("<graph edgedefault=\"undirected\">\n")
	data("graph", attributes{"note", g.note})
	put("\n")
	// Names make no ids: an id has no spaces, and a person may be called as a topic is.
	topics, people := map[string]string{}, map[string]string{}
	for i, t := range g.topics {
		topics[t.Name] = "t" + strconv.Itoa(i+1)
		node(topics[t.Name], attributes{"kind", "topic", "label", t.Name, "claim", t.Claim, "key_topic", t.Key,
			"sensitive", t.Sensitive})
	}
	for i, p := range g.people {
		people[p.Name] = "p" + strconv.Itoa(i+1)
		node(people[p.Name], attributes{"kind", "person", "label", p.Name, "wikidata", p.Wikidata,
			"description", p.Description, "expert", p.Expert})
	}
	for _, c := range g.correlations {
		edge(topics[c.A], topics[c.B], c.Score,
			attributes{"kind", "correlation", "support", c.Support, "people", c.People})
	}
	for _, s := range g.stances {
		edge(people[s.Person], topics[s.Topic], s.Score, attributes{
			"kind", "stance", "stance", s.Stance, "stance_source", s.Source, "origin", s.Origin, "inferred", search.Inferred(s.Source),
		})
	}
	put("</graph>\n</graphml>\n")
	return nil
}
