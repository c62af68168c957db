package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync"

	"ethos/internal/corpus"
)

// loadedVectors is a whole table of vectors as it was at one revision. It takes 40 bytes a text.
type loadedVectors struct {
	mu      sync.Mutex
	writes  int64
	entries []entry
}

// load reads a table again only if the store has changed. The result is shared.
func (l *loadedVectors) load(ctx context.Context, s *Store, table string) ([]entry, error) {
	now, err := s.Revision(ctx)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.entries == nil || l.writes < now.Writes {
		entries, err := s.entries(ctx, len(l.entries), `SELECT entries FROM `+table)
		if err != nil {
			return nil, err
		}
		l.entries, l.writes = entries, now.Writes
	}
	return l.entries, nil
}

// entries reads the rows of a query for entries, of which about expected are to come.
func (s *Store) entries(ctx context.Context, expected int, query string, args ...any) ([]entry, error) {
	entries := make([]entry, 0, expected)
	for row, err := range rows(ctx, s, whole[sql.RawBytes], query, args...) {
		if err != nil {
			return nil, err
		}
		entries = appendEntries(entries, row)
	}
	return entries, nil
}

// neighbour is an entry's place in the order of nearness. The code's first word decides between equal distances,
// so that the order follows from the texts and not from their ids.
type neighbour struct {
	ID       int64 `json:"id"`
	Distance int   `json:"distance"`
	Word     int64 `json:"word"`
}

func (a neighbour) compare(b neighbour) int {
	return cmp.Or(a.Distance-b.Distance, cmp.Compare(a.Word, b.Word))
}

// nearest lists the n entries that are nearest to a code, in order, and any that tie with the last.
func nearest(entries []entry, code corpus.Code, n int) []neighbour {
	var counts [corpus.CodeBits + 1]int
	farthest, within := corpus.CodeBits, 0
	var found []neighbour
	for i := range entries {
		distance := code.Distance(&entries[i].code)
		if distance > farthest {
			continue
		}
		found = append(found, neighbour{entries[i].id, distance, int64(entries[i].code[0])})
		counts[distance]++
		within++
		for ; farthest > 0 && within-counts[farthest] >= n; farthest-- {
			within -= counts[farthest]
		}
	}
	found = slices.DeleteFunc(found, func(x neighbour) bool { return x.Distance > farthest })
	slices.SortFunc(found, neighbour.compare)
	for n > 0 && n < len(found) && found[n].compare(found[n-1]) == 0 {
		n++
	}
	return found[:min(n, len(found))]
}

// narrowedScan is how many times more neighbours are tried where a filter of dates or kinds may refuse most.
const narrowedScan = 25

// answers reports whether the store's vectors can be compared with a probe.
func (s *Store) answers(ctx context.Context, p corpus.Probe) (bool, error) {
	id, err := s.EmbedderID(ctx)
	return id != "" && id == p.Embedder, err
}

// NearestStatements lists the statements whose codes are nearest to a probe's, nearest first.
func (s *Store) NearestStatements(
	ctx context.Context, p corpus.Probe, f Filter, limit int,
) ([]corpus.Statement, error) {
	if fit, err := s.answers(ctx, p); !fit {
		return nil, err
	}
	entries, err := s.statementEntries(ctx, f.People)
	if err != nil {
		return nil, err
	}
	w, tried := f.ofStatements(""), limit
	if len(w.conditions) > 0 {
		tried *= narrowedScan
	}
	args := slices.Concat([]any{toJSON(nearest(entries, p.Code, tried))}, w.args, []any{limit})
	return Collect(rows(ctx, s, statementFields, `WITH near AS MATERIALIZED (
			SELECT value ->> 'id' AS id, value ->> 'distance' AS distance, value ->> 'word' AS word FROM json_each(?)
		) SELECT `+statementColumns+` FROM near CROSS JOIN statements s ON s.id IN (near.id, -near.id)
		CROSS JOIN people p ON p.id = s.person`+w.String()+`ORDER BY near.distance, near.word, s.key LIMIT ?`, args...))
}

// statementEntries has at least the entries of some people's statements, or else everybody's.
func (s *Store) statementEntries(ctx context.Context, people []string) ([]entry, error) {
	if len(people) == 0 {
		return s.statementVectors.load(ctx, s, "statement_vectors")
	}
	return s.entries(ctx, 0, `WITH asked AS (SELECT id FROM people WHERE name IN (SELECT value FROM json_each(?)))
		SELECT entries FROM statement_vectors WHERE owner IN (SELECT id FROM asked UNION
			SELECT a.person FROM set_aside a CROSS JOIN statements s ON s.id = -a.id WHERE s.person IN asked)`,
		toJSON(people))
}

// NearestPassages lists the passages whose codes are nearest to a probe's, a document at a time. Of a filter it uses
// the dates and Citable.
func (s *Store) NearestPassages(ctx context.Context, p corpus.Probe, f Filter, limit int) ([]corpus.Passage, error) {
	if fit, err := s.answers(ctx, p); !fit {
		return nil, err
	}
	entries, err := s.passageVectors.load(ctx, s, "passage_vectors")
	if err != nil {
		return nil, err
	}
	return s.nearestOf(ctx, entries, p, f, limit)
}

// NearestPassagesAmong is NearestPassages within the texts that another index has found, by their digests.
func (s *Store) NearestPassagesAmong(
	ctx context.Context, digests []string, p corpus.Probe, f Filter, limit int,
) ([]corpus.Passage, error) {
	if fit, err := s.answers(ctx, p); !fit {
		return nil, err
	}
	entries, err := s.entries(ctx, 0, `SELECT entries FROM passage_vectors
		WHERE owner IN (SELECT id FROM texts WHERE digest IN (SELECT value FROM json_each(?)))`, toJSON(digests))
	if err != nil {
		return nil, err
	}
	return s.nearestOf(ctx, entries, p, f, limit)
}

func (s *Store) nearestOf(
	ctx context.Context, entries []entry, p corpus.Probe, f Filter, limit int,
) (found []corpus.Passage, err error) {
	w, tried := f.ofDocuments().and(`s.text = t.id`), limit
	if len(w.conditions) > 1 {
		tried *= narrowedScan
	}
	args := slices.Concat([]any{toJSON(nearest(entries, p.Code, tried))}, w.args, []any{limit})
	passages, err := Collect(rows(ctx, s, whole[int64], `SELECT j.value ->> 'id' FROM json_each(?) j
		CROSS JOIN texts t ON t.id = (SELECT max(id) FROM texts WHERE id <= j.value ->> 'id')
		WHERE EXISTS (SELECT 1 FROM raw_documents s`+w.String()+`)
		ORDER BY j.value ->> 'distance', j.value ->> 'word', t.digest, 1 LIMIT ?`, args...))
	if len(passages) == 0 || err != nil {
		return nil, err
	}
	matches, err := s.bestCopies(ctx, byText(`SELECT value AS passage FROM json_each(?)`), toJSON(passages), f, limit)
	for _, m := range matches {
		some, err := Collect(s.Passages(ctx, m))
		if err != nil {
			return nil, err
		}
		found = append(found, some...)
	}
	return found, err
}
