package web

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search/diagram"
	"ethos/internal/text/topic"
)

// graphView is correlations, as both the arc diagram and a topic's page list them.
type graphView struct {
	diagram.Graph
	claims map[string]string
}

func newGraphView(g diagram.Graph) graphView {
	v := graphView{g, map[string]string{}}
	for _, n := range g.Topics {
		v.claims[n.Topic] = n.Claim
	}
	return v
}

// End is a topic, as a row of the table shows it.
func (v graphView) End(name string) graphEnd { return graphEnd{name, v.claims[name], v.URL(name)} }

// URL leads to a topic's radial view.
func (graphView) URL(name string) string { return "/graph?" + url.Values{"topic": {name}}.Encode() }

type graphEnd struct{ Topic, Claim, URL string }

type graphBody struct {
	graphView
	Layout diagram.Arcs
	// Automatic is true where the reader set no least support.
	Automatic bool
	Catalogue []*topic.Topic
}

func (s *site) graph(r *http.Request) (page, error) {
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	asked := func(name string) string { return strings.TrimSpace(r.URL.Query().Get(name)) }
	if name := asked("topic"); name != "" {
		t := topics.Lookup(name)
		if t == nil {
			return problem(http.StatusNotFound, "No such topic",
				fmt.Sprintf("The graph has only the catalogue’s topics, and “%s” is not one. Search for it above.", name)), nil
		}
		seed, err := strconv.ParseUint(cmp.Or(asked("seed"), "1"), 10, 30)
		if err != nil {
			return problem(http.StatusBadRequest, "No such sample", "The seed is a whole number of up to nine digits, such as 1."), nil
		}
		return s.radial(r, t, int(seed))
	}
	support, err := strconv.Atoi(cmp.Or(asked("support"), "1"))
	if err != nil || support < 0 {
		return problem(http.StatusBadRequest, "Check the least support", "Support is a number of people, such as 50."), nil
	}
	strength, err := strconv.ParseFloat(cmp.Or(asked("strength"), "0"), 64)
	if err != nil || math.IsNaN(strength) || strength < 0 || strength > 1 {
		return problem(http.StatusBadRequest, "Check the least strength", "Strength is a number from 0 to 1, such as 0.5."), nil
	}
	filter := diagram.Filter{MinStrength: strength}
	if asked("support") != "" {
		filter.MinSupport = max(1, support)
	}
	g, err := diagram.Correlations(r.Context(), s.engine, filter)
	catalogue := topics.Topics()
	slices.SortFunc(catalogue, func(a, b *topic.Topic) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return page{template: "graph", Title: "The stance graph", Body: graphBody{newGraphView(g), g.Arcs(), filter.MinSupport == 0, catalogue}}, err
}

type radialBody struct {
	diagram.Sample
	Layout  diagram.Radial
	Related graphView
}

func (s *site) radial(r *http.Request, t *topic.Topic, seed int) (page, error) {
	sample, err := diagram.People(r.Context(), s.engine, t, seed)
	if err != nil {
		return page{}, err
	}
	g, err := diagram.Correlations(r.Context(), s.engine, diagram.Filter{Topic: t.Name, MinSupport: 1})
	return page{
		template: "graph_topic", Title: t.Name + " in the graph", Assets: []string{"graph.css"},
		Body: radialBody{sample, sample.Radial(), newGraphView(g)},
	}, err
}

// Another leads to the next sample, and is "" where this one has everybody.
func (b radialBody) Another() string {
	if b.Total == len(b.People) {
		return ""
	}
	return fmt.Sprintf("%s&seed=%d#sample", b.Related.URL(b.Topic), (b.Seed+1)%1e9)
}

// StanceURL leads to the evidence of a person's stance on the topic.
func (b radialBody) StanceURL(name string) string {
	return personURL(name) + "&" + url.Values{"topic": {b.Topic}}.Encode()
}

// Other is the far end of one of the topic's correlations.
func (b radialBody) Other(c corpus.Correlation) graphEnd {
	if c.A == b.Topic {
		return b.Related.End(c.B)
	}
	return b.Related.End(c.A)
}

// Fitted cuts a name to the room beside the picture. The table has it whole.
func (radialBody) Fitted(name string) string {
	const room = 25
	if letters := []rune(name); len(letters) > room {
		return strings.TrimSpace(string(letters[:room-1])) + "…"
	}
	return name
}
