package api

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"ethos/internal/app"
	"ethos/internal/app/cite"
	"ethos/internal/app/export"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func (a *API) addArgsMe() {
	schemas := a.huma.OpenAPI().Components.Schemas
	describe := func(id, pattern, summary string, body reflect.Type) huma.Operation {
		op := route("As args.me", id, pattern, summary)
		op.RejectUnknownQueryParameters = false // its clients send more than it documents
		op.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{"application/json": {Schema: schemas.Schema(body, true, "")}}}}
		return op
	}
	handle(a, describe("argsme-search", "GET /api/v2/arguments",
		"A search in args.me's shape, the sides in turn", reflect.TypeFor[ArgsMeAnswer]()), a.argsMeSearch)
	handle(a, describe("argsme-argument", "GET /api/v2/arguments/{id}",
		"One argument in args.me's shape", reflect.TypeFor[ArgsMeHit]()), a.argsMeArgument)
	for name, schema := range schemas.Map() {
		if strings.HasPrefix(name, "ArgsMe") {
			schema.Required = nil // the parameter fields can leave out any
		}
	}
}

// ArgsMeFormat is the only one of args.me's formats that is served.
type ArgsMeFormat struct {
	Format string `query:"format" enum:"json" doc:"XML and HTML are not served."`
}

type argsMeRequest struct {
	Query    string `query:"query" required:"true" example:"death penalty" doc:"As q in /api/v1/search."`
	Page     int    `query:"page" default:"1" minimum:"1" maximum:"1000000" doc:"Counts from 1."`
	PageSize int    `query:"pageSize" default:"10" minimum:"0" maximum:"1000" doc:"Both sides together."`
	Fields   string `query:"fields" maxLength:"1000" doc:"Dotted paths to keep, such as totalSize,arguments.premises.text. An argument's author and cautions are always kept."`
	ArgsMeFormat
}

// ArgsMeAnswer is args.me's answer to a search.
type ArgsMeAnswer struct {
	Query         ArgsMeQuery `json:"query"`
	TotalSize     int         `json:"totalSize"`
	ResultsBefore int         `json:"resultsBefore"`
	Milliseconds  int64       `json:"retrievalTimeInMilliseconds"`
	Arguments     []ArgsMeHit `json:"arguments"`
}

// ArgsMeQuery repeats the query.
type ArgsMeQuery struct {
	Text       string            `json:"text"`
	Properties map[string]string `json:"properties"`
	Start      time.Time         `json:"start"`
}

// ArgsMeHit is an argument that a search found.
type ArgsMeHit struct {
	export.ArgsMeArgument
	Summary     string      `json:"summary" doc:"The words as a citation."`
	Explanation ArgsMeScore `json:"explanation"`
	Stance      string      `json:"stance" enum:"PRO,CON" doc:"Toward the query, or else the conclusion: query.properties.stanceToward says which."`
}

// ArgsMeScore is our confidence, where args.me explains its ranking.
type ArgsMeScore struct {
	Score   float64       `json:"score"`
	Name    string        `json:"name"`
	Details []ArgsMeScore `json:"details"`
}

func (a *API) argsMeSearch(ctx context.Context, in *argsMeRequest) (any, error) {
	start, before := time.Now(), (in.Page-1)*in.PageSize
	r, err := a.ask(ctx, app.SearchRequest{Text: in.Query, Limit: max(1, before+in.PageSize)})
	if err != nil {
		return nil, err
	}
	topics, err := a.app.Topics(ctx)
	if err != nil {
		return nil, err
	}
	side, toward := sideOfQuery(topics, r, in.Query), "query"
	if side == corpus.None {
		toward = "conclusion"
	}
	hits := window(Paging{Limit: in.PageSize, Offset: before}, inTurn(r.Pro, r.Con))
	return keep(ArgsMeAnswer{
		Query: ArgsMeQuery{Text: in.Query, Properties: map[string]string{"stanceToward": toward},
			Start: start.UTC().Truncate(time.Millisecond)},
		TotalSize: r.TotalPro + r.TotalCon, ResultsBefore: before, Milliseconds: time.Since(start).Milliseconds(),
		Arguments: each(hits, func(h app.Hit) ArgsMeHit {
			hit := a.argsMeHit(h, r.Speakers[h.Person], r.Topic.Asked)
			if side == corpus.Con {
				hit.Stance = strings.ToUpper(string(h.Stance.Opposite()))
			}
			return hit
		}),
	}, in.Fields, side != corpus.Pro)
}

// sideOfQuery is the side that the query itself takes on the claim: who is for
// "pro-life" is against legal abortion. It is None where the catalogue does not
// say. The model is not asked, since it often misreads a question's side.
func sideOfQuery(topics *topic.Catalogue, r *app.SearchResponse, query string) corpus.Label {
	query = strings.Trim(cmp.Or(r.Corrected, query), ` "`)
	if r.Topic.Asked || topics.Lookup(query) != nil {
		return corpus.Pro // the claim is made from the query, or means the same
	}
	is := func(term string) bool { return strings.EqualFold(query, term) || strings.EqualFold(query, term+"s") }
	switch {
	case slices.ContainsFunc(slices.Concat(r.Topic.ProTerms, r.Topic.ProCauses), is):
		return corpus.Pro
	case slices.ContainsFunc(slices.Concat(r.Topic.ConTerms, r.Topic.ConCauses), is):
		return corpus.Con
	}
	return corpus.None
}

// inTurn alternates between two lists, and ends with the rest of the longer.
func inTurn[T any](a, b []T) (both []T) {
	shared := min(len(a), len(b))
	for i := range shared {
		both = append(both, a[i], b[i])
	}
	return slices.Concat(both, a[shared:], b[shared:])
}

// claimMark parts an id from the topic and claim that it is on, where those are
// not the catalogue's: args.me's clients fetch an argument by its id alone.
const claimMark = "~"

func (a *API) argsMeHit(h app.Hit, speaker corpus.Person, asked bool) ArgsMeHit {
	record := export.ArgsMe(h.Argument, speaker)
	if asked {
		record.ID += claimMark + base64.RawURLEncoding.EncodeToString([]byte(url.Values{"q": {h.Topic},
			"claim": {h.Claim}}.Encode()))
	}
	return ArgsMeHit{record, cite.Text(h.Statement, a.opts.Fiction),
		ArgsMeScore{h.Confidence, "confidence", []ArgsMeScore{}}, record.Premises[0].Stance}
}

type argsMeArgumentRequest struct {
	ID string `path:"id" doc:"An id from the search above."`
	ArgsMeFormat
}

func (a *API) argsMeArgument(ctx context.Context, in *argsMeArgumentRequest) (ArgsMeHit, error) {
	id, encoded, _ := strings.Cut(in.ID, claimMark)
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	on, parseErr := url.ParseQuery(string(decoded))
	if err != nil || parseErr != nil {
		return ArgsMeHit{}, app.ErrNoArgument
	}
	why, err := a.why(ctx, &whyRequest{ID: id, Text: on.Get("q"), Claim: on.Get("claim")})
	if err != nil {
		return ArgsMeHit{}, err
	}
	return a.argsMeHit(why.Hit, why.Speaker.Person, why.On.Asked), nil
}
