package storegen

import (
	"context"
	"database/sql"
	"errors"

	_ "modernc.org/sqlite" // the driver
)

// Underive empties a store's derived tables, so that the next build fills them
// from nothing. No command of ethos needs that.
func Underive(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	// Without foreign keys, SQLite frees a table's pages and reads no row.
	script := `BEGIN; DELETE FROM settings WHERE key = 'derived'; INSERT INTO statement_words (statement_words) VALUES ('delete-all');`
	for _, table := range []string{
		"people", "names", "seeds", "evidence", "statements", "copies", "mentions", "stances", "correlations", "blocklist", "withheld", "posters", "account_owners",
	} {
		script += "DELETE FROM " + table + ";"
	}
	_, err = db.ExecContext(ctx, script+"COMMIT")
	return errors.Join(err, db.Close())
}
