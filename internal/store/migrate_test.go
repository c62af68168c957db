package store

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"ethos/internal/sys/disk"
)

func TestFormatIsTheLastMigration(t *testing.T) {
	if have, err := newStore(t).format(t.Context()); have != Format || err != nil {
		t.Errorf("the migrations end at %d, and Format is %d: %v", have, Format, err)
	}
}

func TestUsersWorkIsSyncedAndABuildsIsNot(t *testing.T) {
	s := newStore(t)
	const normal, full = 1, 2
	mode := func(want int64) func(*Store) error {
		return func(tx *Store) error {
			if got := tx.tx.number(`PRAGMA synchronous`); got != want {
				t.Errorf("synchronous is %d, want %d", got, want)
			}
			return nil
		}
	}
	must(t, s.Durably(t.Context(), mode(full)))
	must(t, s.Atomically(t.Context(), mode(normal)))
}

func TestAnOpenStoreTakesNoCorrectionOnceItIsNewer(t *testing.T) {
	s := newStore(t)
	_, err := s.db.Exec(`INSERT INTO `+versionTable+` (version_id, is_applied) VALUES (?, 1)`, Format+1)
	must(t, err)
	if err := s.Durably(t.Context(), func(*Store) error { return nil }); !errors.Is(err, disk.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedStoreSaysWhatToDo(t *testing.T) {
	s := newStore(t)
	must(t, s.Close())
	must(t, os.Truncate(s.path, 10_000))
	if _, err := Open(t.Context(), s.path); !errors.Is(err, errDamaged) || strings.Count(err.Error(), "go back to a copy") != 1 {
		t.Errorf("got %v", err)
	}
}

// The release made format 5 in five steps, and its stores list them all.
func TestALaterMigrationRunsOnAStoreOfTheRelease(t *testing.T) {
	s := newStore(t)
	_, err := s.db.Exec(`INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (1, 1), (2, 1), (3, 1), (4, 1)`)
	must(t, err)
	steps := fstest.MapFS{
		"005_schema.sql": {Data: []byte("-- +goose Up\nCREATE TABLE settings (key);\n")},
		"099_later.sql":  {Data: []byte("-- +goose Up\nCREATE TABLE later (key);\n")},
	}
	must(t, s.upgrade(t.Context(), steps))
	_, err = s.db.Exec(`INSERT INTO later VALUES (1)`)
	must(t, err)
}
