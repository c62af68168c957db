package store

import (
	"context"
	"encoding/hex"
	"maps"
	"slices"

	"ethos/internal/corpus"
)

// LookUp gives the value of each key. It calls ask only if recall lacks some, with the first index of each of those.
func LookUp[T any](ctx context.Context, keys []string, recall func(context.Context, []string) (map[string]T, error),
	ask func(places []int) ([]T, error),
) ([]T, error) {
	known, err := recall(ctx, keys)
	if err != nil {
		return nil, err
	}
	answers := make([]T, len(keys))
	var places []int
	for i, key := range keys {
		if _, found := known[key]; !found {
			known[key], places = answers[i], append(places, i)
		}
	}
	if len(places) > 0 {
		fresh, err := ask(places)
		if err != nil {
			return nil, err
		}
		for i, at := range places {
			known[keys[at]] = fresh[i]
		}
	}
	for i, key := range keys {
		answers[i] = known[key]
	}
	return answers, nil
}

// PutPredictions caches a build's predictions by their keys, which are digests.
func (s *Store) PutPredictions(ctx context.Context, predictions map[string]corpus.Prediction) error {
	return s.writeKeepingRevision(ctx, func(w *writer) { w.putPredictions(predictions) })
}

// putPredictions writes in the order of the keys, which touches the fewest pages.
func (w *writer) putPredictions(predictions map[string]corpus.Prediction) {
	for _, key := range slices.Sorted(maps.Keys(predictions)) {
		p := predictions[key]
		w.exec(`REPLACE INTO predictions VALUES (unhex(?), ?, ?, ?, ?)`, key, p.Pro, p.Con, p.None, p.Reasoned)
	}
}

// Recall returns those of some predictions that are kept. Keys are digests.
func (s *Store) Recall(ctx context.Context, keys []string) (map[string]corpus.Prediction, error) {
	type row struct {
		key []byte
		corpus.Prediction
	}
	fields := func(r *row) []any { return []any{&r.key, &r.Pro, &r.Con, &r.None, &r.Reasoned} }
	known := map[string]corpus.Prediction{}
	for r, err := range rows(ctx, s, fields, `SELECT key, pro, con, none, reasoned FROM predictions
		WHERE key IN (SELECT unhex(value) FROM json_each(?))`, toJSON(keys)) {
		if err != nil {
			return nil, err
		}
		known[hex.EncodeToString(r.key)] = r.Prediction
	}
	return known, nil
}
