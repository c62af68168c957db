package search

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// Result is the answer to a query.
type Result struct {
	// Topic holds the claim that Pro and Con refer to. It is nil where the query
	// is only a person's name.
	Topic *topic.Topic
	// InCatalogue is false where the statements were classified for this query.
	InCatalogue bool
	// People are those whom the query was narrowed to.
	People []corpus.Person
	// UnknownPerson is true where the query's Person is nobody in the store.
	UnknownPerson bool
	// Ignored are words of the query that named neither the topic nor a person.
	Ignored string
	// Corrected is the query as it was searched, where its spelling was changed.
	Corrected string

	// Pro and Con are best first, and the totals count them before the limit.
	Pro, Con           []Hit
	TotalPro, TotalCon int
	// Speakers describes the people of Pro and Con, by name.
	Speakers map[string]corpus.Person
	// Instead are topics to try where there is no argument: the named people's
	// topics, or the catalogue's nearest.
	Instead []store.TopicCount
}

// Hit is an argument with what its side was decided from.
type Hit struct {
	corpus.Argument
	// Origin names the speaker's seeds, where they are the basis.
	Origin  string        `json:"origin,omitempty"`
	Mention store.Mention `json:"-"`
}

// Search finds the arguments for and against what a query asks about.
func (e *Engine) Search(ctx context.Context, q Query) (*Result, error) {
	if err := q.Check(); err != nil {
		return nil, err
	}
	v, err := e.view(ctx)
	if err != nil {
		return nil, err
	}
	r, err := v.interpret(ctx, q)
	if err != nil {
		return nil, err
	}
	if q.Person != "" {
		if r.People, err = v.named(ctx, q.Person, true); err != nil {
			return nil, err
		}
		if r.UnknownPerson = len(r.People) == 0; r.UnknownPerson {
			return r, nil
		}
	}
	filter := store.Filter{People: names(r.People), Since: q.Since, Until: q.Until, Kinds: q.Kinds, Citable: q.Citable}
	var hits []Hit
	if r.InCatalogue {
		filter.Topic = r.Topic.Name
		hits, err = store.Collect(v.arguments(ctx, filter, q.Method))
	} else if r.Topic != nil {
		hits, err = v.classify(ctx, r.Topic, filter, q.Method)
	}
	if err != nil {
		return nil, err
	}
	if len(hits) == 0 {
		r.Instead, err = v.instead(ctx, q, r)
		return r, err
	}
	r.Pro, r.TotalPro = column(hits, corpus.Pro, q.Limit)
	r.Con, r.TotalCon = column(hits, corpus.Con, q.Limit)

	var speakers store.Filter
	for _, h := range slices.Concat(r.Pro, r.Con) {
		speakers.People = append(speakers.People, h.Person)
	}
	r.Speakers = map[string]corpus.Person{}
	for p, err := range v.People(ctx, speakers) {
		if err != nil {
			return nil, err
		}
		r.Speakers[p.Name] = p
	}
	return r, nil
}

func (v *view) instead(ctx context.Context, q Query, r *Result) ([]store.TopicCount, error) {
	counts, err := v.TopicCounts(ctx, store.Filter{People: names(r.People)})
	if err != nil || len(r.People) > 0 {
		return counts, err
	}
	var near []store.TopicCount
	for _, t := range v.topics.Near(q.Text, 5) {
		at := slices.IndexFunc(counts, func(c store.TopicCount) bool { return c.Topic == t.Name })
		if at >= 0 && t != r.Topic {
			near = append(near, counts[at])
		}
	}
	return near, nil
}
