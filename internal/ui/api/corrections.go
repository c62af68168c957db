package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"ethos/internal/app"
	"ethos/internal/corpus"
)

func (a *API) addCorrections() {
	const group = "Corrections"
	handle(a, route(group, "corrections", "GET /api/v1/corrections", "The corrections, oldest first"), a.corrections)
	handle(a, write(route(group, "correct", "POST /api/v1/corrections",
		"Correct a side, an argument, a speaker or a stance, with effect at once")), a.correct)
	handle(a, write(route(group, "undo", "DELETE /api/v1/corrections/{id}", "Take a correction back")), a.undo)
}

// write marks a route in the document as needing the token. The guard asks for it.
func write(op huma.Operation) huma.Operation {
	op.Security = []map[string][]string{{"token": {}}}
	return op
}

// Correction is one that was made, with what it does now.
type Correction struct {
	corpus.Correction
	Description string `json:"description" doc:"What it holds, in one sentence."`
}

func described(c corpus.Correction) Correction { return Correction{c, app.DescribeCorrection(c)} }

func (a *API) corrections(ctx context.Context, in *Paging) (Page[Correction], error) {
	all, err := a.app.Corrections(ctx)
	return cut(*in, each(all, described)), err
}

func (a *API) correct(ctx context.Context, in *struct{ Body app.CorrectionRequest }) (Correction, error) {
	c, err := a.app.Correct(ctx, in.Body)
	return described(c), err
}

type undoRequest struct {
	ID string `path:"id" doc:"The correction's id."`
}

func (a *API) undo(ctx context.Context, in *undoRequest) (Correction, error) {
	c, err := a.app.UndoCorrection(ctx, in.ID)
	return described(c), err
}
