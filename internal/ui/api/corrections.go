package api

import (
	"context"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"ethos/internal/app/correct"
	"ethos/internal/corpus"
)

func (a *API) addCorrections() {
	const group = "Corrections"
	handle(a, route(group, "corrections", "GET /api/v1/corrections", "The corrections, oldest first"), a.corrections)
	handle(a, write(route(group, "correct", "POST /api/v1/corrections", "Correct a side, an argument, a speaker or a stance, with effect at once")), a.correct)
	handle(a, write(route(group, "undo", "DELETE /api/v1/corrections/{id}", "Take a correction back")), a.undo)
}

// write marks a route in the document as needing the token. The guard asks for it.
func write(op huma.Operation) huma.Operation {
	op.Security = []map[string][]string{{"token": {}}}
	return op
}

// declined words the errors of corrections and reviews that are the client's to mend.
func declined(err error) error {
	m, mistaken := errors.AsType[*correct.Mistake](err)
	switch {
	case mistaken && m.Missing:
		return fault(http.StatusNotFound, m.Message)
	case mistaken:
		return mistake(m)
	case correct.IsRefusal(err): // the store is locked or read-only
		return fault(http.StatusConflict, err.Error())
	}
	return err
}

// Correction is one that was made, with what it does now.
type Correction struct {
	corpus.Correction
	Description string `json:"description" doc:"What it holds, in one sentence."`
}

func described(c corpus.Correction) Correction { return Correction{c, correct.Describe(c)} }

func (a *API) corrections(ctx context.Context, in *Paging) (Page[Correction], error) {
	all, err := correct.List(ctx, a.engine.Store())
	return cut(*in, each(all, described)), err
}

// Amendment is a correction as a client gives it.
type Amendment struct {
	Kind     corpus.Fault `json:"kind" enum:"side,no-argument,speaker,stance" doc:"What is wrong."`
	Argument string       `json:"argument,omitempty" doc:"The argument's id. Every kind but stance needs it."`
	Person   string       `json:"person,omitempty" doc:"Whose stance it is."`
	Topic    string       `json:"topic,omitempty" doc:"Needed for a stance, and for an argument outside the catalogue."`
	Claim    string       `json:"claim,omitempty" doc:"The claim of such an argument."`
	Label    corpus.Label `json:"label,omitempty" enum:"pro,con,none" doc:"The right side. Only a stance can be none."`
	Speaker  string       `json:"speaker,omitempty" doc:"Who did say the words. Without it they are only not this person's."`
	Note     string       `json:"note,omitempty" doc:"Why. Anybody who can read the server sees it."`
	Author   string       `json:"author,omitempty" doc:"Who makes the correction."`
}

func (a *API) correct(ctx context.Context, in *struct{ Body Amendment }) (Correction, error) {
	c, err := correct.Set(ctx, a.engine, correct.Request(in.Body))
	return described(c), declined(err)
}

type undoRequest struct {
	ID string `path:"id" doc:"The correction's id."`
}

func (a *API) undo(ctx context.Context, in *undoRequest) (Correction, error) {
	c, err := correct.Undo(ctx, a.engine.Store(), in.ID)
	return described(c), declined(err)
}
