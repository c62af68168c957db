package api

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"

	"ethos/internal/app/cite"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

func (a *API) addSearch() {
	const group = "Arguments"
	handle(a, route(group, "search", "GET /api/v1/search", "The arguments for and against, a page of each side"), a.search)
	handle(a, route(group, "why", "GET /api/v1/arguments/{id}", "One argument, with its citation and all that its side was decided from"), a.why)
	handle(a, route(group, "key-points", "GET /api/v1/key-points", "Each side's distinct reasons"), a.keyPoints)
	handle(a, route(group, "timeline", "GET /api/v1/timeline", "Arguments by year and side"), a.timeline)
}

type searchRequest struct {
	Question
	SortChoice
	Spans bool `query:"spans" doc:"Run the model for the leads that are pending."`
	Paging
}

// Arguments is the answer to a search.
type Arguments struct {
	Reading
	Method   graph.Method          `json:"method"`
	SortedBy string                `json:"sorted_by"`
	Pro      Page[Found]           `json:"pro"`
	Con      Page[Found]           `json:"con"`
	Speakers map[string]Ranked     `json:"speakers" doc:"The people on this page, by name."`
	Facets   search.Facets         `json:"facets" doc:"What each filter would leave."`
	Related  []search.RelatedTopic `json:"related"`
	Advice   *Advice               `json:"advice,omitempty" doc:"Given only where there is no argument."`
}

// Ranked is a speaker, with what a sort by speciality or reputation went by.
type Ranked struct {
	Speaker
	search.Standing
}

// Found is an argument in a list.
type Found struct {
	search.Hit
	Lead search.Lead `json:"lead,omitzero" doc:"The part of a long text to show first."`
	Why  string      `json:"why" doc:"The path that explains the argument."`
}

// Advice is what to try in place of a query that found nothing.
type Advice struct {
	Near        []string           `json:"near,omitempty" doc:"Topics that the query may have meant."`
	Instead     []store.TopicCount `json:"instead,omitempty" doc:"Topics that have arguments."`
	Namesakes   []string           `json:"namesakes,omitempty" doc:"People whom the query could mean."`
	InDocuments bool               `json:"in_documents" doc:"Whether /api/v1/documents may find more."`
	Fetch       string             `json:"fetch,omitempty" doc:"The command that would add sources."`
}

func (a *API) search(ctx context.Context, in *searchRequest) (*Arguments, error) {
	ctx, err := a.engine.Steady(ctx)
	if err != nil {
		return nil, err
	}
	q, r, err := a.ask(ctx, in.Question, cmp.Or(in.Sort, search.Best), in.Paging)
	if err != nil {
		return nil, err
	}
	var leads map[string]search.Lead
	if hits := slices.Concat(r.Pro, r.Con); len(hits) > 0 {
		if leads, err = a.leads(ctx, r.Topic, hits, in.Spans); err != nil {
			return nil, err
		}
	}
	found := func(h search.Hit) Found { return Found{h, leads[h.ID], whyPath(h, r, q.Method)} }
	out := &Arguments{
		Reading: reading(r), Method: q.Method, SortedBy: q.Sort.How(), Speakers: map[string]Ranked{}, Related: list(r.Related),
		Pro: pageOf(in.Paging, each(r.Pro, found), r.TotalPro), Con: pageOf(in.Paging, each(r.Con, found), r.TotalCon),
		Facets: search.Facets{Occupations: list(r.Facets.Occupations), Kinds: list(r.Facets.Kinds), Years: list(r.Facets.Years)},
	}
	for name, p := range r.Speakers {
		out.Speakers[name] = Ranked{a.speaker(p), r.Standings[name]}
	}
	if r.TotalPro+r.TotalCon == 0 {
		out.Advice = &Advice{r.Near, r.Instead, each(r.Namesakes, nameOf), r.InDocuments, r.Fetch}
	}
	return out, nil
}

func (a *API) leads(ctx context.Context, t *topic.Topic, hits []search.Hit, runModel bool) (map[string]search.Lead, error) {
	if runModel {
		return a.engine.FindLeads(ctx, t, hits)
	}
	return a.engine.Leads(ctx, t, hits)
}

func whyPath(h search.Hit, r *search.Result, method graph.Method) string {
	v := url.Values{"method": {string(method)}}
	if !r.InCatalogue {
		v.Set("q", h.Topic)
		v.Set("claim", h.Claim)
	}
	return "/api/v1/arguments/" + url.PathEscape(h.ID) + "?" + v.Encode()
}

type whyRequest struct {
	ID    string `path:"id" doc:"An argument's id, from this or any earlier build."`
	Text  string `query:"q" doc:"The argument's topic, where its claim is not the catalogue's."`
	Claim string `query:"claim" doc:"That claim."`
	MethodChoice
	Spans bool `query:"spans" doc:"Run the model for a lead that is pending."`
	EvidenceLimit
}

// Explanation is an argument with all that its side was decided from.
type Explanation struct {
	search.Why
	Speaker       Speaker     `json:"speaker"`
	SpeakerStance *Position   `json:"speaker_stance,omitempty" doc:"The speaker's stance as it weighed in. Left out where none did."`
	Lead          search.Lead `json:"lead,omitzero"`
	Citation      string      `json:"citation"`
}

var errNoArgument = fault(http.StatusNotFound,
	"no argument of that id is shown: a build or a correction may have removed it, or it belongs to another claim or method; search again")

func (a *API) why(ctx context.Context, in *whyRequest) (*Explanation, error) {
	q, err := a.query(ctx, Question{Subject: Subject{in.Text, in.Claim}, SpeakerFilters: SpeakerFilters{MethodChoice: in.MethodChoice}})
	if err == nil && q.Text+q.Claim != "" {
		err = mistake(q.Check())
	}
	if err != nil {
		return nil, err
	}
	why, err := a.engine.Why(ctx, in.ID, q)
	if err != nil {
		return nil, err
	}
	if why == nil {
		return nil, errNoArgument
	}
	leads, err := a.leads(ctx, why.On, []search.Hit{why.Hit}, in.Spans)
	return &Explanation{*why, a.speaker(why.Speaker), in.position(why.SpeakerStance), leads[why.ID], cite.Text(why.Statement, a.opts.Fiction)}, err
}

// Reasons are the key points of both sides.
type Reasons struct {
	Topic string            `json:"topic,omitempty"`
	Claim string            `json:"claim,omitempty"`
	Pro   []search.KeyPoint `json:"pro"`
	Con   []search.KeyPoint `json:"con"`
}

func (a *API) keyPoints(ctx context.Context, in *Question) (*Reasons, error) {
	q, r, err := a.ask(ctx, *in, "", Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	points, err := a.engine.KeyPoints(ctx, q, r)
	if err != nil {
		return nil, err
	}
	read := reading(r)
	return &Reasons{read.Topic, read.Claim, list(points.Pro.Points), list(points.Con.Points)}, nil
}

// History is a search's arguments over time.
type History struct {
	Reading
	search.Timeline
}

func (a *API) timeline(ctx context.Context, in *Question) (*History, error) {
	_, r, err := a.ask(ctx, *in, "", Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	return &History{reading(r), timeline(r.Timeline)}, nil
}

func timeline(t search.Timeline) search.Timeline {
	t.Years = list(t.Years)
	return t
}
