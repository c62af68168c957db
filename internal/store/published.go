package store

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"ethos/internal/corpus"
)

// Contents stands for the statements, their speakers and the documents, so that
// an index elsewhere can tell whether it still has them. It is "" while a build
// is under way or was cut short.
func (s *Store) Contents(ctx context.Context) (string, error) {
	derived, err := s.Derivation(ctx)
	if err != nil || derived.Digest == "" {
		return "", err
	}
	// The derivation knows shards by number only, which another store's have too.
	parts, err := Collect(rows(ctx, s, whole[string], `SELECT digest FROM shards WHERE id IN (SELECT shard FROM input_shards)
		UNION ALL SELECT 'lost ' || key FROM set_aside_copies
		UNION ALL SELECT 'gained ' || s.key || p.name FROM`+statementTables+`WHERE s.id < 0 ORDER BY 1`))
	return corpus.Digest(derived.Digest, parts), err
}

// Embedded is a statement with its code, which is nil where it has none.
type Embedded struct {
	corpus.Statement
	Code *corpus.Code

	row int64
}

// EveryStatement yields all statements as they lie in the file, which needs no sorting.
func (s *Store) EveryStatement(ctx context.Context) iter.Seq2[Embedded, error] {
	fields := func(e *Embedded) []any { return append(statementFields(&e.Statement), &e.row) }
	return func(yield func(Embedded, error) bool) {
		entries, err := s.entries(ctx, 0, `SELECT entries FROM statement_vectors`)
		if err != nil {
			yield(Embedded{}, err)
			return
		}
		slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.id, b.id) })
		for e, err := range rows(ctx, s, fields,
			`SELECT `+statementColumns+`, abs(s.id) FROM statements s CROSS JOIN people p ON p.id = s.person`) {
			at, found := slices.BinarySearchFunc(entries, e.row, func(e entry, id int64) int { return cmp.Compare(e.id, id) })
			if found {
				e.Code = &entries[at].code
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

// StatementsAmong lists the statements that some ids lead to now, in their
// order. An id that leads to none, or to one outside the filter, is left out.
func (s *Store) StatementsAmong(ctx context.Context, ids []string, f Filter) ([]corpus.Statement, error) {
	w := f.ofStatements("")
	return Collect(rows(ctx, s, statementFields, `WITH asked AS MATERIALIZED (SELECT key AS place, value AS key FROM json_each(?)),
		found AS MATERIALIZED (
			SELECT a.place, s.id FROM asked a CROSS JOIN statements s ON s.key = a.key
			UNION SELECT a.place, c.statement FROM asked a CROSS JOIN copies c ON c.key = a.key
		) SELECT `+statementColumns+` FROM found CROSS JOIN statements s ON s.id = found.id CROSS JOIN people p ON p.id = s.person`+
		w.String()+`ORDER BY found.place, s.key`, append([]any{toJSON(ids)}, w.args...)...))
}

// StatementIDs lists all ids that lead to some people's statements, those of merged copies too.
func (s *Store) StatementIDs(ctx context.Context, people []string) ([]string, error) {
	return Collect(rows(ctx, s, whole[string], `WITH theirs AS MATERIALIZED (
			SELECT s.id, s.key FROM`+statementTables+`WHERE p.name IN (SELECT value FROM json_each(?))
		) SELECT key FROM theirs UNION SELECT c.key FROM theirs CROSS JOIN copies c ON c.statement = theirs.id`, toJSON(people)))
}

// Text is the text of a document, with where its copies are from.
type Text struct {
	// Digest names the text in any store, and Wording the document.
	Digest, Wording string
	// Copies are distinct, and the best sourced is first.
	Copies   []corpus.Origin
	Passages []string
	// Codes has one for each passage, or none.
	Codes []corpus.Code

	body, entries []byte
}

// EveryText yields each distinct text of a document.
func (s *Store) EveryText(ctx context.Context) iter.Seq2[Text, error] {
	fields := func(t *Text) []any { return []any{&t.Digest, &t.body, &t.entries, &t.Wording, fromJSON{&t.Copies}} }
	return func(yield func(Text, error) bool) {
		for t, err := range rows(ctx, s, fields, `SELECT t.digest, t.body,
			(SELECT entries FROM passage_vectors WHERE owner = t.id), (SELECT min(wording) FROM raw_documents WHERE text = t.id),
			(SELECT json_group_array(json_object('title', title, 'url', url, 'source', source, 'date', date) ORDER BY merit DESC, date, url, source, title)
				FROM (SELECT DISTINCT merit, title, url, source, date FROM raw_documents WHERE text = t.id))
			FROM texts t`) {
			if err == nil {
				t.Passages, err = unpack(t.body, t.Copies[0].Source)
			}
			for _, e := range appendEntries(nil, t.entries) {
				t.Codes = append(t.Codes, e.code)
			}
			if !yield(t, err) || err != nil {
				return
			}
		}
	}
}
