package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/graph"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// Explained is a stance with all that bears on it. Its side is none where the
// person's seeds or deductions contradict each other, or they gave the side up.
type Explained struct {
	corpus.Stance
	Claim    string   `json:"claim"`
	Evidence []Reason `json:"evidence"`
}

// Reason is one thing that bears on a stance: a seed, a sentence, a statement
// or a path over a correlation.
type Reason struct {
	Person string `json:"person"`
	Topic  string `json:"topic"`
	// Term is the one that an evidence sentence was found by.
	Term   string         `json:"term,omitempty"`
	Source corpus.Source  `json:"source"`
	Label  corpus.Label   `json:"label"`
	Text   string         `json:"text"`
	URL    string         `json:"url,omitempty"`
	Date   string         `json:"date,omitempty"`
	Scores *corpus.Scores `json:"scores,omitempty"`
	// Cautions are a statement's.
	Cautions []corpus.Caution `json:"cautions,omitempty"`
	Path     *graph.Path      `json:"path,omitempty"`
}

// People lists the people whom a name or a surname could mean, experts first.
func (e *Engine) People(ctx context.Context, name string) ([]corpus.Person, error) {
	v, err := e.view(ctx)
	if err != nil {
		return nil, err
	}
	return v.named(ctx, name, true)
}

// Stances explains a person's stored stances. Given a topic, it explains that
// one alone, and falls back on correlated topics.
func (e *Engine) Stances(ctx context.Context, p corpus.Person, on *topic.Topic) ([]Explained, error) {
	v, err := e.view(ctx)
	if err != nil {
		return nil, err
	}
	filter := store.Filter{People: []string{p.Name}}
	if on != nil {
		finder := &stanceFinder{view: v}
		position, paths, err := finder.find(ctx, p.Name, on)
		if err != nil || position.Source == "" {
			return nil, err
		}
		stance := corpus.Stance{Person: p.Name, Wikidata: p.Wikidata, Topic: on.Name, Stance: position.Side(), Score: position.Score, Source: position.Source}
		if at := slices.IndexFunc(finder.stances, func(s corpus.Stance) bool { return s.Topic == on.Name }); at >= 0 {
			stance.Origin = finder.stances[at].Origin
		}
		return v.explain(ctx, filter, []corpus.Stance{stance}, paths)
	}
	stances, err := store.Collect(v.Positions(ctx, filter))
	if err != nil {
		return nil, err
	}
	return v.explain(ctx, filter, stances, nil)
}

func (v *view) explain(ctx context.Context, person store.Filter, stances []corpus.Stance, paths []graph.Path) ([]Explained, error) {
	reasons, err := v.reasons(ctx, person)
	if err != nil {
		return nil, err
	}
	var explained []Explained
	for _, stance := range stances {
		t := v.topics.Lookup(stance.Topic)
		if t == nil {
			continue
		}
		x := Explained{Stance: stance, Claim: t.Claim, Evidence: reasons[t.Name]}
		for _, path := range paths {
			x.Evidence = append(x.Evidence, Reason{Source: corpus.FromIndirect, Label: corpus.SideOf(path.Score), Path: &path,
				Text: fmt.Sprintf("%s on %s (%+.2f), which correlates %+.2f with %s at support %d", path.Stance.Stance, path.Stance.Topic,
					path.Stance.Score, path.Correlation.Score, t.Name, path.Correlation.Support)})
		}
		for i := range x.Evidence {
			x.Evidence[i].Person, x.Evidence[i].Topic = stance.Person, t.Name
		}
		// What decided comes first, then the other sources by strength, the surest of each first.
		order := append([]corpus.Source{stance.Source}, corpus.Sources...)
		slices.SortStableFunc(x.Evidence, func(a, b Reason) int {
			return cmp.Or(cmp.Compare(slices.Index(order, a.Source), slices.Index(order, b.Source)), cmp.Compare(b.sureness(), a.sureness()))
		})
		explained = append(explained, x)
	}
	return explained, nil
}

func (r Reason) sureness() float64 {
	if r.Scores == nil {
		return 1
	}
	return r.Scores.Of(r.Label)
}

// reasons gathers, by topic, all that takes a side about a person.
func (v *view) reasons(ctx context.Context, person store.Filter) (map[string][]Reason, error) {
	reasons := map[string][]Reason{}
	seeds, err := store.Collect(v.Seeds(ctx, person))
	if err != nil {
		return nil, err
	}
	for _, seed := range seeds {
		reasons[seed.Topic] = append(reasons[seed.Topic], Reason{Source: corpus.FromSeed, Label: seed.Stance, Text: seed.Origin, URL: seed.URL})
		if slices.ContainsFunc(seeds, func(s corpus.Seed) bool { return s.Topic == seed.Topic && s.Stance == seed.Stance.Opposite() }) ||
			v.topics.GaveUp(seeds, seed.Topic, seed.Stance) {
			continue // a convert's seeds imply nothing
		}
		for _, implied := range v.topics.Deduce(seed.Topic, seed.Stance) {
			reasons[implied.Topic.Name] = append(reasons[implied.Topic.Name], Reason{Source: corpus.FromDeduction, Label: implied.Side, URL: seed.URL,
				Text: fmt.Sprintf("%s on the related topic %s: %s", seed.Stance, seed.Topic, seed.Origin)})
		}
	}
	for e, err := range v.Evidence(ctx, person) {
		if err != nil {
			return nil, err
		}
		if e.Label != corpus.None {
			reasons[e.Topic] = append(reasons[e.Topic], Reason{Source: corpus.FromPrediction, Label: e.Label, Term: e.Term, Text: e.Text, URL: e.URL, Scores: &e.Scores})
		}
	}
	for c, err := range v.Candidates(ctx, person, false) {
		if err != nil {
			return nil, err
		}
		if m := c.Mention; m.Text.Label() != corpus.None && c.SurelyOwn() {
			reasons[m.Topic] = append(reasons[m.Topic], Reason{Source: corpus.FromStatements, Label: m.Text.Label(),
				Text: c.Text, URL: c.URL, Date: c.Date, Scores: &m.Text.Scores, Cautions: c.Cautions})
		}
	}
	return reasons, nil
}

// stanceFinder gives the stored stance where there is one, else the indirect
// one. It remembers the last person and topic, as listings come in their order.
type stanceFinder struct {
	*view
	person, topic string
	stances       []corpus.Stance
	correlations  []corpus.Correlation
}

func (f *stanceFinder) find(ctx context.Context, person string, t *topic.Topic) (_ graph.Position, _ []graph.Path, err error) {
	if person != f.person {
		f.person = person
		if f.stances, err = store.Collect(f.Positions(ctx, store.Filter{People: []string{person}})); err != nil {
			return graph.Position{}, nil, err
		}
	}
	if at, stored := slices.BinarySearchFunc(f.stances, t.Name, func(s corpus.Stance, name string) int { return strings.Compare(s.Topic, name) }); stored {
		return graph.Position{Score: f.stances[at].Score, Source: f.stances[at].Source}, nil, nil
	}
	if t.Sensitive {
		return graph.Position{}, nil, nil
	}
	if t.Name != f.topic {
		f.topic = t.Name
		if f.correlations, err = store.Collect(f.Correlations(ctx, store.Filter{Topic: t.Name})); err != nil {
			return graph.Position{}, nil, err
		}
	}
	position, paths := graph.Indirect(t.Name, f.stances, f.correlations)
	if position.Source == "" {
		return position, nil, nil
	}
	// Other people's views must not put somebody back on a side that they left.
	seeds, err := store.Collect(f.Seeds(ctx, store.Filter{People: []string{person}, Topic: t.Name}))
	if err != nil || f.topics.GaveUp(seeds, t.Name, position.Side()) {
		return graph.Position{}, nil, err
	}
	return position, paths, nil
}
