package store

import (
	"context"
	"iter"
	"slices"
)

// AccountHolder is what package build keeps of somebody who has an account.
type AccountHolder[R any] struct {
	Name, Digest string
	Record       R
}

// AccountHolderDigests maps each account holder's name to their digest.
func (s *Store) AccountHolderDigests(ctx context.Context) (map[string]string, error) {
	return s.pairs(ctx, `SELECT name, digest FROM posters`)
}

// AccountHolders yields the records of those of some people who hold an account.
func AccountHolders[R any](ctx context.Context, s *Store, names []string) iter.Seq2[R, error] {
	return rows(ctx, s, decoded[R], `SELECT record FROM posters WHERE name IN (SELECT value FROM json_each(?)) ORDER BY name`, toJSON(names))
}

// PutAccountHolders adds or replaces some account holders, and removes others.
func PutAccountHolders[R any](ctx context.Context, s *Store, holders []AccountHolder[R], gone []string) error {
	const atOnce = 2000
	for chunk := range slices.Chunk(holders, atOnce) {
		err := s.writeKeepingRevision(ctx, func(w *writer) {
			for _, p := range chunk {
				w.exec(`REPLACE INTO posters (name, digest, record) VALUES (?, ?, ?)`, p.Name, p.Digest,
					toJSON(p.Record))
			}
		})
		if err != nil {
			return err
		}
	}
	return s.writeKeepingRevision(ctx, func(w *writer) {
		w.exec(`DELETE FROM posters WHERE name IN (SELECT value FROM json_each(?))`, toJSON(gone))
	})
}

// AccountOwners is the record that PutAccountOwners was last given.
func AccountOwners[R any](ctx context.Context, s *Store) (R, bool, error) {
	return first(rows(ctx, s, decoded[R], `SELECT record FROM account_owners`))
}

// PutAccountOwners replaces the record of whose each account is.
func (s *Store) PutAccountOwners(ctx context.Context, record any) error {
	return s.writeKeepingRevision(ctx, func(w *writer) {
		w.exec(`REPLACE INTO account_owners VALUES (1, ?)`,
			toJSON(record))
	})
}

// OnlyUtterancesAfter reports whether the shards after one hold nothing that
// resolving reads but utterances.
func (s *Store) OnlyUtterancesAfter(ctx context.Context, shard int64) (bool, error) {
	only, _, err := first(rows(ctx, s, whole[bool], `SELECT NOT EXISTS (
		SELECT 1 FROM raw_pages WHERE shard > ?1 UNION ALL SELECT 1 FROM raw_identities WHERE shard > ?1 UNION ALL
		SELECT 1 FROM raw_seeds WHERE shard > ?1 UNION ALL SELECT 1 FROM raw_evidence WHERE shard > ?1 UNION ALL
		SELECT 1 FROM raw_denials WHERE shard > ?1)`, shard))
	return only, err
}

func (s *Store) pairs(ctx context.Context, query string) (map[string]string, error) {
	all := map[string]string{}
	for r, err := range rows(ctx, s, twoTexts, query) {
		if err != nil {
			return nil, err
		}
		all[r[0]] = r[1]
	}
	return all, nil
}
