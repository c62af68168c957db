package web

import (
	"net/http"
	"net/url"

	"ethos/internal/corpus"
	"ethos/internal/search"
)

type compareBody struct {
	// A and B are the names as they were typed, or the people's own once both are found.
	A, B     string
	Mistake  string
	Speakers []speaker
	Groups   []compareGroup
}

type compareGroup struct {
	Title string
	// Shared is true for topics on which both have a stance.
	Shared bool
	Rows   []compareRow
}

type compareRow struct {
	Topic, Claim string
	// Stances are A's and B's, and nil for one who has none.
	Stances [2]*stance
}

func compareURL(a, b string) string { return "/compare?" + url.Values{"a": {a}, "b": {b}}.Encode() }

func (s *site) compare(r *http.Request) (page, error) {
	body := &compareBody{A: typed(r.URL.Query(), "a"), B: typed(r.URL.Query(), "b")}
	p := page{template: "compare", Title: "Compare two people", Body: body}
	if body.A == "" || body.B == "" {
		return p, nil
	}
	var two []corpus.Person
	for _, name := range []*string{&body.A, &body.B} {
		found, instead, err := s.pick(r, *name, func(chosen string) string {
			if name == &body.A {
				return compareURL(chosen, body.B)
			}
			return compareURL(body.A, chosen)
		})
		if advice, unknown := instead.Body.(string); unknown && err == nil {
			p.status, body.Mistake = instead.status, advice
			return p, nil
		}
		if found == nil || err != nil {
			return instead, err
		}
		*name, two = found[0].Name, append(two, found[0])
	}
	if body.A == body.B {
		p.status, body.Mistake = http.StatusBadRequest, "Both names mean "+body.A+". Give two different people."
		return p, nil
	}
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	c, err := s.engine.Compare(r.Context(), two[0], two[1])
	if err != nil {
		return page{}, err
	}
	add := func(title string, shared bool, list []search.Compared) {
		group := compareGroup{Title: title, Shared: shared}
		for _, on := range list {
			row, t := compareRow{Topic: on.Topic, Claim: on.Claim}, topics.Lookup(on.Topic)
			for i, x := range []*search.Explained{on.A, on.B} {
				if x != nil && t != nil {
					held := newStance(*x, t)
					row.Stances[i] = &held
				}
			}
			group.Rows = append(group.Rows, row)
		}
		if len(list) > 0 {
			body.Groups = append(body.Groups, group)
		}
	}
	add("They differ", true, c.Differ)
	add("They agree", true, c.Agree)
	add("Known only of "+body.A, false, c.OnlyA)
	add("Known only of "+body.B, false, c.OnlyB)
	p.Title, body.Speakers = body.A+" and "+body.B, []speaker{s.speaker(two[0]), s.speaker(two[1])}
	return p, nil
}
