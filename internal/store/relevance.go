package store

import (
	"context"

	"ethos/internal/corpus"
)

// Relevance is Predictions for the logits that a reranker gives for a query.
func (s *Store) Relevance(ctx context.Context, reranker, query string, texts []string,
	rerank func(texts []string) ([]float64, error),
) ([]float64, error) {
	return answered(ctx, corpus.Digest(reranker, query), texts, s.recallRelevance, rerank, s.rememberRelevance)
}

func (s *Store) rememberRelevance(ctx context.Context, logits map[string]float64) error {
	return s.writeAtOnce(ctx, func(w *writer) {
		for key, logit := range logits {
			w.exec(`REPLACE INTO relevance VALUES (unhex(?), ?)`, key, logit)
		}
	})
}

func (s *Store) recallRelevance(ctx context.Context, keys []string) (map[string]float64, error) {
	type row struct {
		key   string
		logit float64
	}
	fields := func(r *row) []any { return []any{&r.key, &r.logit} }
	known := map[string]float64{}
	for r, err := range rows(ctx, s, fields, `SELECT lower(hex(key)), logit FROM relevance
		WHERE key IN (SELECT unhex(value) FROM json_each(?))`, toJSON(keys)) {
		if err != nil {
			return nil, err
		}
		known[r.key] = r.logit
	}
	return known, nil
}
