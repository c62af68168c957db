package api

import (
	"context"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
)

// Subject is what a search is about.
type Subject struct {
	Text  string `query:"q" required:"true" example:"death penalty" doc:"A topic, an alias, a question or any phrase. Outside the catalogue it runs the model."`
	Claim string `query:"claim" doc:"Replaces the claim that pro agrees with."`
}

// SourceFilters apply to documents and to people's words alike.
type SourceFilters struct {
	Since         string  `query:"since" doc:"2020, 2020-03 or 2020-03-25, included."`
	Until         string  `query:"until" doc:"As since."`
	Citable       bool    `query:"citable" doc:"Only what has a date, and a link or a cited source."`
	MinConfidence float64 `query:"min_confidence" minimum:"0" maximum:"1" doc:"The least confidence."`
}

// SpeakerFilters apply to people's words only.
type SpeakerFilters struct {
	Person     string   `query:"person" doc:"One speaker, by any of their names."`
	Occupation string   `query:"occupation" doc:"Speakers who have it, as a whole word."`
	Kinds      []string `query:"kind,explode" enum:"quotation,post,news,speech" doc:"May be repeated."`
	MethodChoice
}

// MethodChoice says how a statement gets its side.
type MethodChoice struct {
	Method graph.Method `query:"method" enum:"combined,text,graph" doc:"How a statement gets its side. The default is the store's."`
}

// SortChoice orders each side.
type SortChoice struct {
	Sort search.Sort `query:"sort" enum:"best,confidence,speciality,reputation,date" doc:"The default is best. A search's sorted_by says what an order measures."`
}

// Question is a search of people's words.
type Question struct {
	Subject
	SourceFilters
	SpeakerFilters
}

func (s Subject) query(f SourceFilters) search.Query {
	return search.Query{Text: s.Text, Claim: s.Claim, Since: f.Since, Until: f.Until, Citable: f.Citable, MinConfidence: f.MinConfidence}
}

func (in Question) asTyped() search.Query {
	q := in.query(in.SourceFilters)
	q.Person, q.Occupation, q.Method = in.Person, in.Occupation, in.Method
	for _, kind := range in.Kinds {
		q.Kinds = append(q.Kinds, corpus.Kind(kind))
	}
	return q
}

// query fills in the store's method, where none is asked for.
func (a *API) query(ctx context.Context, in Question) (q search.Query, err error) {
	q = in.asTyped()
	q.Method, err = a.engine.Method(ctx, in.Method)
	return q, err
}

// ask searches for one page of each side.
func (a *API) ask(ctx context.Context, in Question, sort search.Sort, p Paging) (search.Query, *search.Result, error) {
	q, err := a.query(ctx, in)
	if err != nil {
		return q, nil, err
	}
	q.Sort, q.Limit, q.Offset = sort, p.Limit, p.Offset
	if err := q.Check(); err != nil {
		return q, nil, mistake(err)
	}
	r, err := a.engine.Search(ctx, q)
	if err == nil && r.UnknownPerson {
		err = nobody(q.Person)
	}
	return q, r, err
}

// Reading is how a query was understood.
type Reading struct {
	Topic       string   `json:"topic,omitempty" doc:"Left out where the query is only a person's name."`
	Claim       string   `json:"claim,omitempty" doc:"What pro agrees with."`
	InCatalogue bool     `json:"in_catalogue"`
	People      []string `json:"people,omitempty" doc:"Those whom the query was narrowed to."`
	Corrected   string   `json:"corrected,omitempty" doc:"The query as it was searched, where its spelling was changed."`
	Ignored     string   `json:"ignored,omitempty" doc:"Words that named neither the topic nor a person."`
	IndexBehind bool     `json:"index_behind,omitempty" doc:"True where the index on OpenSearch is older than the store, so that results may be missing."`
}

func reading(r *search.Result) Reading {
	read := Reading{InCatalogue: r.InCatalogue, People: each(r.People, nameOf), Corrected: r.Corrected, Ignored: r.Ignored, IndexBehind: r.IndexBehind}
	if r.Topic != nil {
		read.Topic, read.Claim = r.Topic.Name, r.Topic.Claim
	}
	return read
}

func nameOf(p corpus.Person) string { return p.Name }
