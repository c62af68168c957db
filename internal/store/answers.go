package store

import (
	"context"
	"database/sql/driver"

	"ethos/internal/corpus"
)

// Predictions gives a prediction for each text, and calls judge only for those that no earlier query has cached.
// question is a digest of the model and the claim.
func (s *Store) Predictions(ctx context.Context, question string, texts []string,
	judge func(texts []string) ([]corpus.Prediction, error),
) ([]corpus.Prediction, error) {
	return answered(ctx, question, texts, s.Recall, judge, s.Remember)
}

// Findings is Predictions for argument spans.
func (s *Store) Findings(ctx context.Context, question string, texts []string,
	find func(texts []string) ([]corpus.Finding, error),
) ([]corpus.Finding, error) {
	return answered(ctx, question, texts, s.RecallFindings, find, s.RememberFindings)
}

func answered[T any](ctx context.Context, question string, texts []string,
	recall func(context.Context, []string) (map[string]T, error),
	ask func([]string) ([]T, error), remember func(context.Context, map[string]T) error,
) ([]T, error) {
	keys := make([]string, len(texts))
	for i, text := range texts {
		keys[i] = corpus.Digest(question, text)
	}
	return LookUp(ctx, keys, recall, func(places []int) ([]T, error) {
		missing := make([]string, len(places))
		for i, at := range places {
			missing[i] = texts[at]
		}
		answers, err := ask(missing)
		if err != nil {
			return nil, err
		}
		fresh := map[string]T{}
		for i, at := range places {
			fresh[keys[at]] = answers[i]
		}
		_ = remember(ctx, fresh) // the answer is the same without the cache
		return answers, nil
	})
}

// Remember keeps the predictions that a query needed, if it can do so at once.
func (s *Store) Remember(ctx context.Context, predictions map[string]corpus.Prediction) error {
	return s.writeAtOnce(ctx, func(w *writer) { w.putPredictions(predictions) })
}

// RememberFindings keeps what a query found in sentences, if it can do so at once.
func (s *Store) RememberFindings(ctx context.Context, findings map[string]corpus.Finding) error {
	return s.writeAtOnce(ctx, func(w *writer) {
		for key, f := range findings {
			w.exec(`REPLACE INTO findings VALUES (unhex(?), ?)`, key, toJSON(f))
		}
	})
}

// RecallFindings returns those of some findings that are kept. Keys are digests.
func (s *Store) RecallFindings(ctx context.Context, keys []string) (map[string]corpus.Finding, error) {
	return recallRecords[corpus.Finding](ctx, s, "findings", keys)
}

// recallRecords reads a table of JSON records by their digests.
func recallRecords[T any](ctx context.Context, s *Store, table string, keys []string) (map[string]T, error) {
	type row struct {
		key    string
		record T
	}
	fields := func(r *row) []any { return []any{&r.key, fromJSON{&r.record}} }
	known := map[string]T{}
	for r, err := range rows(ctx, s, fields, `SELECT lower(hex(key)), record FROM `+table+`
		WHERE key IN (SELECT unhex(value) FROM json_each(?))`, toJSON(keys)) {
		if err != nil {
			return nil, err
		}
		known[r.key] = r.record
	}
	return known, nil
}

// writeAtOnce gives up on a store that is read-only or that a build is writing
// to, since a reader is waiting.
func (s *Store) writeAtOnce(ctx context.Context, do func(*writer)) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	// The connection is discarded, so that no other writer inherits its impatience.
	defer func() { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }()
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 200`); err != nil {
		return err
	}
	return s.writeOn(ctx, conn, do)
}
