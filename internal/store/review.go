package store

import (
	"context"
	"fmt"
)

// Sample is a review's sample, which package review gives its meaning.
type Sample[R any] struct {
	ID     int64
	Record R
}

// AddSample keeps a sample with its items, and returns its id.
func (s *Store) AddSample(ctx context.Context, record, items any) (id int64, err error) {
	err = s.writeKeepingRevision(ctx, func(w *writer) {
		id = w.exec(`INSERT INTO review_samples (record, items) VALUES (?, ?)`, toJSON(record), toJSON(items))
	})
	return id, err
}

// Samples lists the samples, newest first.
func Samples[R any](ctx context.Context, s *Store) ([]Sample[R], error) {
	fields := func(x *Sample[R]) []any { return []any{&x.ID, fromJSON{&x.Record}} }
	return Collect(rows(ctx, s, fields, `SELECT id, record FROM review_samples ORDER BY id DESC`))
}

// SampleItems lists a sample's items.
func SampleItems[I any](ctx context.Context, s *Store, id int64) ([]I, error) {
	items, found, err := first(rows(ctx, s, decoded[[]I], `SELECT items FROM review_samples WHERE id = ?`, id))
	if err == nil && !found {
		err = fmt.Errorf("there is no sample %d", id)
	}
	return items, err
}

// ReviewLabel is one reviewer's answer on one item.
type ReviewLabel struct {
	Reviewer string
	Item     int
	Label    string
}

// ReviewLabels lists a sample's labels by reviewer and item.
func (s *Store) ReviewLabels(ctx context.Context, sample int64) ([]ReviewLabel, error) {
	fields := func(l *ReviewLabel) []any { return []any{&l.Reviewer, &l.Item, &l.Label} }
	return Collect(rows(ctx, s, fields, `SELECT reviewer, item, label FROM review_labels WHERE sample = ? ORDER BY reviewer, item`, sample))
}

// PutReviewLabel adds a label to a sample, or replaces it.
func (s *Store) PutReviewLabel(ctx context.Context, sample int64, l ReviewLabel) error {
	return s.writeKeepingRevision(ctx, func(w *writer) {
		w.exec(`REPLACE INTO review_labels VALUES (?, ?, ?, ?)`, sample, l.Reviewer, l.Item, l.Label)
	})
}
