package store

import (
	"context"
	"iter"

	"ethos/internal/corpus"
)

// RawDenials yields every entry of the block list as it was mined.
func (s *Store) RawDenials(ctx context.Context) iter.Seq2[Raw[corpus.Denial], error] {
	fields := func(r *Raw[corpus.Denial]) []any { return []any{&r.Page, fromJSON{&r.Value}} }
	return rows(ctx, s, fields, `SELECT page, record FROM raw_denials`)
}

// Blocklist yields the words that are listed as misattributed or disputed, by person.
func (s *Store) Blocklist(ctx context.Context, f Filter) iter.Seq2[corpus.Blocked, error] {
	w := f.ofPeople("")
	fields := func(b *corpus.Blocked) []any { return []any{&b.Person, &b.Wikidata, fromJSON{&b.Doubt}} }
	return rows(ctx, s, fields, `SELECT p.name, p.wikidata, b.record FROM blocklist b JOIN people p ON p.id = b.person`+
		w.String()+`ORDER BY p.name, b.record`, w.args...)
}

// Withheld yields the statements that the block list keeps out of all other
// listings, by person and id.
func (s *Store) Withheld(ctx context.Context, f Filter) iter.Seq2[corpus.Statement, error] {
	w := f.ofPeople("")
	if f.Topic != "" {
		w.and(`? IN (SELECT value FROM json_each(h.topics))`, f.Topic)
	}
	fields := func(st *corpus.Statement) []any {
		st.Cautions = []corpus.Caution{}
		return decoded(st)
	}
	return rows(ctx, s, fields, `SELECT h.record FROM withheld h JOIN people p ON p.id = h.person`+w.String()+`ORDER BY p.name, h.key`, w.args...)
}

func (w *writer) putDoubts(person int64, d PersonData) {
	for _, doubt := range d.Blocklist {
		w.exec(`INSERT INTO blocklist VALUES (?, ?)`, person, toJSON(doubt))
	}
	for _, s := range d.Withheld {
		topics := []string{}
		for _, m := range s.Mentions {
			topics = append(topics, m.Topic)
		}
		w.exec(`INSERT INTO withheld VALUES (?, ?, ?, ?)`, person, s.ID, toJSON(topics), toJSON(s.Statement))
	}
}
