package transe

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/sys/logtest"
)

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, path string) (*Embeddings, string) {
	t.Helper()
	log := logtest.Capture(t)
	e, err := Open(t.Context(), path, Options{Size: 8, Epochs: 1})
	if err != nil {
		t.Fatal(err)
	}
	return e, log.String()
}

func wantLinks(t *testing.T, e *Embeddings, topic string, want ...string) {
	t.Helper()
	var got []string
	for _, entity := range e.Link(topic) {
		got = append(got, entity.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q links to %q, want %q", topic, got, want)
	}
}

func TestPredictsLinksThatItWasNotGiven(t *testing.T) {
	const towns, people = 10, 200
	g := newGraph()
	var hidden []triple
	for i := range people {
		person, town := fmt.Sprint("person", i), i%towns
		g.add(person, "reads", fmt.Sprint("paper", town))
		g.add(person, "backs", fmt.Sprint("team", town))
		g.add(person, "lives in", fmt.Sprint("town", town))
		if last := len(g.triples) - 1; i >= people-20 {
			hidden, g.triples = append(hidden, g.triples[last]), g.triples[:last]
		}
	}
	s, err := train(t.Context(), g, Options{Size: 16, Epochs: 60})
	if err != nil {
		t.Fatal(err)
	}
	gap := make([]float32, 16)
	for _, right := range hidden {
		for town := range towns {
			other := triple{right.head, right.relation, g.entities[fmt.Sprint("town", town)]}
			if s.distance(gap, other) < s.distance(gap, right) {
				t.Errorf("%v is nearer than %v", other, right)
			}
		}
	}
}

var dbpedia = strings.NewReplacer("r:", "http://dbpedia.org/resource/", "o:", "http://dbpedia.org/ontology/").Replace(`# started
<r:Tram_line> <o:type> <r:Railway> .
<r:Tram> <o:type> <r:Railway> .
<r:Caf%C3%A9> <o:near> <r:Z\u00FCrich> .
<r:A> <o:near> <r:Ferry> <r:Graph> .
<r:Up/Down> <o:near> _:b1 .
<r:Tram> <o:length> "31"^^<http://www.w3.org/2001/XMLSchema#integer> .
<r:Streetcar> <o:wikiPageRedirects> <r:Tram> .
<r:Ferry> ` + label + ` "River boat"@en-GB .
<r:Ferry> ` + label + ` "Fähre"@de .
<r:Ferry> ` + label + ` "Railway"@en .
`)

func TestReadsTriplesAsTheyAreSaved(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write([]byte(dbpedia))
	_ = w.Close()
	for _, content := range []string{dbpedia, zipped.String(), "\ufeff" + strings.ReplaceAll(dbpedia, "\n", "\r\n\r\n"), strings.TrimSpace(dbpedia)} {
		e, log := open(t, write(t, t.TempDir(), "graph", content))
		if !strings.Contains(log, "5 triples of 9 entities") || strings.Contains(log, "left out") {
			t.Error(log)
		}
		wantLinks(t, e, "We should build a Tram line, not ferries", "tram line", "ferry")
		wantLinks(t, e, "cafés in Zürich, up/down", "café", "zürich", "up down")
		wantLinks(t, e, "Fähre")
		if n := e.Entities; n["streetcar"] != n["tram"] || n["river boat"] != n["ferry"] || n["railway"] == n["ferry"] {
			t.Error(n)
		}
	}
}

func TestNamesBadLinesAndUselessFiles(t *testing.T) {
	dir := t.TempDir()
	if _, log := open(t, write(t, dir, "cut.nt", dbpedia+"<http://dbpedia.org/res")); !strings.Contains(log, "line 12 is left out") {
		t.Error(log)
	}
	for path, words := range map[string]string{
		write(t, dir, "g.ttl", "@prefix a: <urn:a:> .\na:x a:y a:z .\n"): "Convert Turtle",
		filepath.Join(dir, "absent.nt"):                                  "wordnet-base",
		dir:                                                              "WordNet's dict folder",
	} {
		if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestReadsWordNet(t *testing.T) {
	dir := t.TempDir()
	for _, class := range wordClasses {
		write(t, dir, "data."+class, "  1 A licence.\n")
		write(t, dir, "index."+class, "")
	}
	write(t, dir, "data.noun", "00000010 06 n 02 tram 0 street_car 0 002 @ 00000020 n 0000 + 00000010 a 0101 | on rails\n"+
		"00000020 06 n 02 vehicle 0 tram 1 001 ~ 00000010 n 0000 | it carries\n")
	write(t, dir, "data.adj", "00000010 00 s 01 swift(p) 0 001 + 00000010 n 0101 | quick\n")
	write(t, dir, "index.noun", "street_car n 1 1 @ 1 0 00000010  \ntram n 2 1 @ 2 0 00000010 00000020  \nvehicle n 1 1 ~ 1 0 00000020  \n")
	write(t, dir, "index.adj", "swift a 1 1 + 1 0 00000010  \ntram a 1 1 + 1 0 00000010  \n")
	e, log := open(t, dir)
	wantLinks(t, e, "swift street cars", "swift", "street car")
	if n := e.Entities; !strings.Contains(log, "4 triples of 3 entities") || n["tram"] != n["street car"] || n["tram"] == n["vehicle"] {
		t.Error(log, n)
	}
	write(t, dir, "data.verb", "00000010 06 v 01 ride 0 002 @ 000")
	if _, err := Open(t.Context(), dir, Options{}); err == nil || !strings.Contains(err.Error(), "data.verb: line 1") {
		t.Error(err)
	}
}

func TestTrainsALargeGraphOnceUntilItChanges(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
	var triples strings.Builder
	for i := range worthCaching {
		fmt.Fprintf(&triples, "<urn:x:%d> <urn:x:in> <urn:x:%d> .\n", i, i/10)
	}
	path := write(t, dir, "large.nt", triples.String())
	first, _ := open(t, path)
	if second, log := open(t, path); log != "" || !slices.Equal(first.Vectors, second.Vectors) {
		t.Error("trained again:")
	}
	changed, _ := open(t, write(t, dir, "large.nt", dbpedia))
	wantLinks(t, changed, "trams", "tram")
}
