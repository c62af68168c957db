package retrieve

import (
	"context"
	"iter"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

// Index finds texts by their words and by their meaning. The store has one, and package opensearch
// has two more. A word stands for all its inflections, and is never query syntax.
type Index interface {
	// Containing lists the statements that hold every word of any one set, best first by BM25.
	// They are as the store has them now, however old the index is.
	Containing(ctx context.Context, sets [][]string, f store.Filter, limit int) ([]corpus.Statement, error)
	// Frequency counts the statements that hold a word.
	Frequency(ctx context.Context, word string) (int, error)

	// NearestStatements and NearestPassages list the texts whose codes are nearest to a probe's. An index without
	// codes finds none.
	NearestStatements(ctx context.Context, p corpus.Probe, f store.Filter, limit int) ([]corpus.Statement, error)
	NearestPassages(ctx context.Context, p corpus.Probe, f store.Filter, limit int) ([]corpus.Passage, error)

	// Documents lists the best documents with a passage that holds every word of
	// any one set. Each yields those passages, and reads them only when asked.
	Documents(
		ctx context.Context, sets [][]corpus.Keyword, f store.Filter, limit int,
	) ([]iter.Seq2[corpus.Passage, error], error)
	// Commonness counts the passages that hold a word, or else the documents.
	Commonness(ctx context.Context, word corpus.Keyword) (int, error)
	HasDocuments(ctx context.Context) (bool, error)

	// Edition belongs in the key of any cache of what Containing found. It changes
	// when the same store may give other statements, and costs nothing.
	Edition() string
	// Behind reports whether the store has changed since the index was made.
	Behind(ctx context.Context) (bool, error)
}

// StoreIndex is the store's own index, which changes with it.
func StoreIndex(s *store.Store) Index { return storeIndex{s} }

type storeIndex struct{ *store.Store }

func (s storeIndex) Documents(
	ctx context.Context, sets [][]corpus.Keyword, f store.Filter, limit int,
) ([]iter.Seq2[corpus.Passage, error], error) {
	matches, err := s.MatchDocuments(ctx, corpus.StemSets(sets), f, limit)
	documents := make([]iter.Seq2[corpus.Passage, error], len(matches))
	for i, m := range matches {
		documents[i] = s.Passages(ctx, m)
	}
	return documents, err
}

func (s storeIndex) Commonness(ctx context.Context, word corpus.Keyword) (int, error) {
	return s.PassagesWith(ctx, word.Stem)
}

func (storeIndex) Edition() string                      { return "" }
func (storeIndex) Behind(context.Context) (bool, error) { return false, nil }
