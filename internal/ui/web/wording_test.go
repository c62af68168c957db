package web

import (
	"testing"

	"ethos/internal/app/cite"
	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{initials("Ada Quillfern (judge)"), "AQ"},
		{initials("Bruno van der Quillfern Jr."), "BQ"},
		{initials("élodie"), "É"},
		{initials("1234"), ""},
		{cite.Date("2020-03"), "March 2020"},
		{cite.Date("2020"), "2020"},
		{percent(0.999), "99%"},
		{count(12345, "argument", "arguments"), "12,345 arguments"},
		{about(corpus.Person{Occupations: []string{"Q42", "philosopher"}, Born: -470, Died: -399}), "philosopher, 470 BCE–399 BCE"},
		{about(corpus.Person{Description: "Poet (1900–1980)", Born: 1900, Died: 1980}), "Poet (1900–1980)"},
		{basisText("seed", graph.Combined), "from the words and the speaker’s stance (a category or list)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestEverySourceHasPlainWords(t *testing.T) {
	for _, source := range corpus.Sources {
		if origins[source] == "" || reasonNames[source] == "" {
			t.Errorf("%s has none", source)
		}
	}
}
