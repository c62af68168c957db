package transe

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/url"
	"strings"

	"gonum.org/v1/gonum/graph/formats/rdf"

	"ethos/internal/source"
)

const (
	label    = "<http://www.w3.org/2000/01/rdf-schema#label>"
	redirect = "<http://dbpedia.org/ontology/wikiPageRedirects>"

	mostWarnings = 5
)

// naming is a name of the entity with a term.
type naming struct{ name, term string }

// readTriples reads N-Triples or N-Quads. An entity is named by the end of its
// IRI, its English labels and its redirects. Other literals are passed over.
func readTriples(ctx context.Context, path string, warn func(string, ...any)) (*graph, error) {
	g, bad := newGraph(), 0
	var namings []naming
	err := source.WithPlain(ctx, path, func(r *bufio.Reader) error {
		decoded, err := source.Decoded(r, "")
		if err != nil {
			return err
		}
		lines := bufio.NewReader(decoded)
		for number := 1; err == nil && ctx.Err() == nil; number++ {
			var line string
			if line, err = lines.ReadString('\n'); err != nil && err != io.EOF {
				warn("cut short or damaged at line %d (%v); the triples before it are used", number, err)
				break
			}
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			if s, cause := rdf.ParseNQuad(line); cause == nil {
				namings = append(namings, g.addStatement(s)...)
			} else if bad++; bad <= mostWarnings {
				warn("line %d is left out: %.200v", number, cause)
			}
		}
		if len(g.triples) == 0 && ctx.Err() == nil {
			return errors.New("no triple links two entities; each line must be N-Triples with whole IRIs, as in <http://a/x> <http://a/is> <http://a/y> . Convert Turtle or RDF/XML first")
		}
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	if bad > mostWarnings {
		warn("%d lines in all are left out", bad)
	}
	for term := range g.entities {
		namings = append(namings, naming{nameInIRI(term), term})
	}
	g.settle(namings)
	return g, nil
}

// addStatement gives the naming that the statement is, if it is one.
func (g *graph) addStatement(s *rdf.Statement) []naming {
	subject, predicate, object := s.Subject.Value, s.Predicate.Value, s.Object.Value
	literal := strings.HasPrefix(object, `"`)
	switch {
	case literal && predicate == label:
		text, tag, _, err := s.Object.Parts()
		if language, _, _ := strings.Cut(strings.ToLower(tag), "-"); err == nil && (language == "@en" || !strings.HasPrefix(tag, "@")) {
			return []naming{{nameOf(text), subject}}
		}
	case literal:
	case predicate == redirect:
		return []naming{{nameInIRI(subject), object}}
	default:
		g.add(subject, predicate, object)
	}
	return nil
}

// settle gives each name to the entity with the most triples among those that bear it.
func (g *graph) settle(namings []naming) {
	degrees := make([]int, len(g.entities))
	for _, t := range g.triples {
		degrees[t.head]++
		degrees[t.tail]++
	}
	for _, n := range namings {
		entity, linked := g.entities[n.term]
		rival, taken := g.names[n.name]
		if linked && n.name != "" && (!taken || degrees[entity] > degrees[rival] || degrees[entity] == degrees[rival] && entity < rival) {
			g.names[n.name] = entity
		}
	}
}

// nameInIRI reads <http://dbpedia.org/resource/Gun_control> as "gun control".
func nameInIRI(term string) string {
	iri, _, kind, err := rdf.Term{Value: term}.Parts()
	if err != nil || kind != rdf.IRI {
		return ""
	}
	_, name, found := strings.Cut(iri, "/resource/") // a title may hold a slash
	if !found {
		name = iri[strings.LastIndexAny(iri, "/#:")+1:]
	}
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	return nameOf(name)
}
