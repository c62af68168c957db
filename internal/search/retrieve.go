package search

import (
	"context"

	"ethos/internal/corpus"
	"ethos/internal/search/retrieve"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// retrieved is how many statements are judged for a claim outside the catalogue, and judged how many sentences
// of documents are for any claim.
const retrieved, judged = 300, 240

// Index finds texts for an engine.
type Index = retrieve.Index

// retriever finds candidates with the view's index, catalogue and models.
func (v *view) retriever() *retrieve.Retriever {
	return &retrieve.Retriever{Index: v.index, Topics: v.topics}
}

// retrieve finds the statements worth judging, best first.
func (v *view) retrieve(ctx context.Context, t *topic.Topic, f store.Filter) ([]corpus.Statement, error) {
	found, err := v.retriever().Statements(ctx, t, f, retrieved)
	statements := make([]corpus.Statement, len(found))
	for i, s := range found {
		statements[i] = s.Statement
	}
	return statements, err
}
