package api

import (
	"context"

	"ethos/internal/app"
)

func (a *API) addDocuments() {
	const group = "Documents"
	handle(a, route(group, "documents", "GET /api/v1/documents",
		"The sentences of documents that argue for and against, a page of each side"), a.documents)
	handle(a, route(group, "document-key-points", "GET /api/v1/documents/key-points",
		"Each side's distinct reasons in documents"), a.documentKeyPoints)
}

// DocumentQuestion is a search of documents.
type DocumentQuestion struct {
	Subject
	app.SourceFilters
}

func (in DocumentQuestion) request(p Paging) app.SearchRequest {
	return Question{Subject: in.Subject, SourceFilters: in.SourceFilters}.request(p)
}

type documentsRequest struct {
	DocumentQuestion
	Paging
}

// DocumentArguments is the answer to a search of documents.
type DocumentArguments struct {
	Topic       string                `json:"topic"`
	Claim       string                `json:"claim" doc:"What pro agrees with."`
	Corrected   string                `json:"corrected,omitempty" doc:"The query as it was searched, where its spelling was changed."`
	Pro         Page[app.DocumentHit] `json:"pro"`
	Con         Page[app.DocumentHit] `json:"con"`
	Passages    int                   `json:"passages" doc:"How many were retrieved."`
	Sentences   int                   `json:"sentences" doc:"How many the model judged."`
	ModelNote   string                `json:"model_note,omitempty" doc:"Why little is found, where the store's model is not made for documents."`
	NoDocuments bool                  `json:"no_documents" doc:"True where the store keeps none at all."`
	IndexBehind bool                  `json:"index_behind,omitempty" doc:"True where the index on OpenSearch is older than the store, so that results may be missing."`
	Judging     *app.Judging          `json:"judging,omitempty" doc:"What the server's language model did, if it has one."`
	Near        []string              `json:"near,omitempty" doc:"Topics that a query without passages may have meant."`
	Unanswered
}

func (a *API) documents(ctx context.Context, in *documentsRequest) (*DocumentArguments, error) {
	r, err := a.app.SearchDocuments(ctx, in.request(in.Paging))
	if err != nil {
		return nil, err
	}
	return &DocumentArguments{
		Topic: r.Topic.Name, Claim: r.Topic.Claim, Corrected: r.Corrected,
		Pro: pageOf(in.Paging, r.Pro, r.TotalPro), Con: pageOf(in.Paging, r.Con, r.TotalCon),
		Passages: r.Passages, Sentences: r.Sentences, ModelNote: r.ModelNote,
		NoDocuments: r.NoDocuments, IndexBehind: r.IndexBehind, Judging: r.Judging, Near: r.Near,
		Unanswered: Unanswered{r.Open, r.Choices, r.Unjudged},
	}, nil
}

func (a *API) documentKeyPoints(ctx context.Context, in *DocumentQuestion) (*Reasons, error) {
	r, err := a.app.SearchDocuments(ctx, in.request(Paging{}))
	if err != nil {
		return nil, err
	}
	points, err := a.app.DocumentKeyPoints(ctx, r)
	if err != nil {
		return nil, err
	}
	return &Reasons{r.Topic.Name, r.Topic.Claim, list(points.Pro.Points), list(points.Con.Points)}, nil
}
