package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/graph"
	"ethos/internal/search"
)

type argumentBody struct {
	search.Hit
	Card     card
	Citation string
}

func (s *site) argument(r *http.Request) (page, error) {
	hit, found, err := s.engine.Argument(r.Context(), r.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	t := topics.Lookup(hit.Topic)
	if !found || t == nil {
		return problem(http.StatusNotFound, "No such argument",
			"The link may be cut short, its source may have been removed, or a later build may no longer be sure of its side. Search for the topic above."), nil
	}
	named, err := s.engine.People(r.Context(), hit.Person)
	if err != nil {
		return page{}, err
	}
	person := corpus.Person{Name: hit.Person, Expert: hit.Expert}
	if at := slices.IndexFunc(named, func(p corpus.Person) bool { return p.Name == hit.Person }); at >= 0 {
		person = named[at]
	}
	body := argumentBody{Hit: hit, Card: card{Anchor: "argument", Speaker: s.speaker(person)}, Citation: citation(hit.Statement, s.opts.Fiction)}
	body.Card.add(newQuote(hit, t, graph.Combined, false))
	return page{template: "argument", Title: hit.Person + " on " + hit.Topic, Body: body}, nil
}

// citation is plain text to copy. It carries every warning that the page does,
// since it will be read without the page.
func citation(st corpus.Statement, fiction bool) string {
	parts := []string{st.Person, st.Work}
	if st.Cited && st.Source != st.URL && st.Source != st.Work {
		parts = append(parts, st.Source)
	}
	parts = append(parts, date(st.Date), webLink(st.URL))
	text := fmt.Sprintf("“%s” %s", st.Text, strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ", "))
	for _, c := range st.Cautions {
		text += " [" + cautionText(c) + "]"
	}
	if st.Doubt.Verdict != "" {
		text += " [Wikiquote lists them as " + string(st.Doubt.Verdict) + ": " + webLink(st.Doubt.URL) + "]"
	}
	if !st.Sourced() && st.Work == "" {
		text += " [No source is known.]"
	}
	if fiction {
		text += " [Fiction: the person and the words are invented.]"
	}
	return text
}
