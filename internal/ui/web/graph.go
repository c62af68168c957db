package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// graphView is correlations, as both the arc diagram and a topic's page list them.
type graphView struct {
	app.Graph
	claims map[string]string
}

func newGraphView(g app.Graph) graphView {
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
	Layout app.GraphLayout
	// Automatic is true where the reader set no least support.
	Automatic bool
	Catalogue []*topic.Topic
}

// graphForm is the address of the graph, or with Topic that of one topic's radial view.
type graphForm struct {
	Topic string `query:"topic"`
	Seed  uint32 `query:"seed"`
	// Support is nil where the reader leaves the least support to the page.
	Support  *int    `query:"support"`
	Strength float64 `query:"strength"`
}

func (s *site) graph(r *http.Request) (page, error) {
	f := graphForm{Seed: 1}
	if err := decode(&f, r.URL.Query()); err != nil {
		return page{}, err
	}
	if f.Topic != "" {
		return s.radial(r, f)
	}
	request := app.GraphRequest{MinStrength: f.Strength}
	if f.Support != nil {
		request.MinSupport = cmp.Or(*f.Support, 1)
	}
	g, err := s.app.Graph(r.Context(), request)
	if err != nil {
		return page{}, err
	}
	topics, err := s.app.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	catalogue := topics.Topics()
	slices.SortFunc(catalogue, func(a, b *topic.Topic) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	body := graphBody{newGraphView(g), g.Arcs(), f.Support == nil, catalogue}
	return page{template: "graph", Title: "The stance graph", Body: body}, nil
}

type radialBody struct {
	app.RadialSample
	Layout  app.RadialLayout
	Related graphView
}

func (s *site) radial(r *http.Request, f graphForm) (page, error) {
	sample, err := s.app.Radial(r.Context(), f.Topic, int(f.Seed))
	if err != nil {
		return page{}, err
	}
	g, err := s.app.Graph(r.Context(), app.GraphRequest{Topic: sample.Topic, MinSupport: 1})
	return page{
		template: "graph_topic", Title: sample.Topic + " in the graph", Assets: []string{"graph.css"},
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
