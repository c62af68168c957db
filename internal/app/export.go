package app

import (
	"context"

	"ethos/internal/app/export"
)

// ExportRequest asks for a file of the store's records.
type ExportRequest struct {
	// Kind is one of export.Kinds, and Format one of its formats: the first, where empty.
	Kind, Format string
	// Search narrows the records, and its Text may be empty. For arguments that is any query; other kinds take a topic
	// of the catalogue.
	Search SearchRequest
	// Fiction marks the file as invented.
	Fiction bool
}

func (r ExportRequest) request() export.Request {
	return export.Request{Kind: r.Kind, Format: r.Format, Query: r.Search.query(), Fiction: r.Fiction}
}

// Check reports what is wrong with the request, without a store.
func (r ExportRequest) Check() error {
	if err := r.request().Check(); err != nil {
		return err
	}
	return r.Search.CheckFilters()
}

// ExportResponse is a file that is ready to be written.
type ExportResponse struct {
	*export.File
	// Found says how the query was understood, where it was a search for arguments.
	Found *SearchResponse
}

// Export does all that can be refused or that runs a model, so that a server can still answer with an error.
// The file reads the store under ctx when it is written.
func (a *App) Export(ctx context.Context, r ExportRequest) (*ExportResponse, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	if !export.IsSearch(r.Kind) {
		if err := a.canonicalTopic(ctx, &r.Search.Text); err != nil {
			return nil, err
		}
	}
	file, err := export.Prepare(ctx, a.engine, r.request())
	if err != nil {
		return nil, err
	}
	out := &ExportResponse{File: file}
	if file.Result != nil {
		out.Found = &SearchResponse{file.Result, r.Search}
	}
	return out, nil
}
