package store

import (
	"context"
	"database/sql/driver"
	"errors"

	"ethos/internal/corpus"
)

// Remember keeps the predictions that a query needed. It gives up at once on a
// store that is read-only or that a build is writing to, since a reader is waiting.
func (s *Store) Remember(ctx context.Context, predictions map[string]corpus.Prediction) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	// The connection is discarded, so that no other writer inherits its impatience.
	defer func() { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }()
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 200`); err != nil {
		return err
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for key, p := range predictions {
		if _, err := tx.ExecContext(ctx, `REPLACE INTO predictions VALUES (unhex(?), ?, ?, ?, ?)`, key, p.Pro, p.Con, p.None, p.Reasoned); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}
