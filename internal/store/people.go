package store

import (
	"context"
	"iter"

	"ethos/internal/corpus"
)

// People yields people by name.
func (s *Store) People(ctx context.Context, f Filter) iter.Seq2[corpus.Person, error] {
	w := f.ofPeople("")
	if f.Topic != "" {
		w.and(`p.id IN (SELECT person FROM stances WHERE topic = ? AND score != 0)`, f.Topic)
	}
	return rows(ctx, s, decoded[corpus.Person], `SELECT record FROM people p`+w.String()+`ORDER BY name`, w.args...)
}

// Named lists the people that a name's key finds, as a whole name or as a
// surname or redirect. Experts come first.
func (s *Store) Named(ctx context.Context, key string, whole bool) ([]corpus.Person, error) {
	return Collect(rows(ctx, s, decoded[corpus.Person], `SELECT p.record FROM names n JOIN people p ON p.id = n.person
		WHERE n.key = ? AND n.whole = ? ORDER BY p.expert DESC, p.name`, key, whole))
}

func seedFields(s *corpus.Seed) []any {
	return []any{&s.Person, &s.Topic, &s.Stance, &s.Origin, &s.URL}
}

// Seeds yields seeds by person, topic and origin.
func (s *Store) Seeds(ctx context.Context, f Filter) iter.Seq2[corpus.Seed, error] {
	w := f.ofPeople("x.topic")
	return rows(ctx, s, seedFields, `SELECT p.name, x.topic, x.stance, x.origin, x.url FROM seeds x JOIN people p ON p.id = x.person`+
		w.String()+`ORDER BY p.name, x.topic, x.origin, x.stance`, w.args...)
}

// Evidence yields evidence sentences by person, topic and text.
func (s *Store) Evidence(ctx context.Context, f Filter) iter.Seq2[corpus.Evidence, error] {
	w := f.ofPeople("e.topic")
	fields := func(e *corpus.Evidence) []any {
		return []any{&e.Person, &e.Topic, &e.Term, &e.Text, &e.URL, &e.Covered, &e.Scores.Pro, &e.Scores.Con, &e.Scores.None}
	}
	return finish(rows(ctx, s, fields, `SELECT p.name, e.topic, e.term, e.text, e.url, e.covered, e.pro, e.con, e.none
		FROM evidence e JOIN people p ON p.id = e.person`+w.String()+`ORDER BY p.name, e.topic, e.text`, w.args...),
		func(e *corpus.Evidence) { e.Label = e.Scores.Label() })
}

// Stances yields the stored stances by person and topic.
func (s *Store) Stances(ctx context.Context, f Filter) iter.Seq2[corpus.Stance, error] {
	return s.positions(ctx, f.ofPeople("x.topic").and(`x.score != 0`))
}

// Positions is Stances, with a record whose side is none wherever a person's
// seeds or deductions contradict each other.
func (s *Store) Positions(ctx context.Context, f Filter) iter.Seq2[corpus.Stance, error] {
	return s.positions(ctx, f.ofPeople("x.topic"))
}

func (s *Store) positions(ctx context.Context, w *where) iter.Seq2[corpus.Stance, error] {
	fields := func(x *corpus.Stance) []any {
		return []any{&x.Person, &x.Wikidata, &x.Topic, &x.Score, &x.Source, &x.Origin}
	}
	return finish(rows(ctx, s, fields, `SELECT p.name, p.wikidata, x.topic, x.score, x.source, `+seedOrigins("x.source", "x.topic")+`
		FROM stances x JOIN people p ON p.id = x.person`+w.String()+`ORDER BY p.name, x.topic`, w.args...),
		func(x *corpus.Stance) { x.Stance = corpus.SideOf(x.Score) })
}

// seedOrigins is a column that names the seeds of person p on a topic, where
// they are the source of the stance.
func seedOrigins(sourceColumn, topicColumn string) string {
	return `CASE ` + sourceColumn + ` WHEN 'seed' THEN (SELECT coalesce(group_concat(origin, '; ' ORDER BY origin), '')
		FROM seeds WHERE seeds.person = p.id AND seeds.topic = ` + topicColumn + ` AND seeds.stance != 'none') ELSE '' END`
}

// Correlations yields the correlations by their topics' names.
func (s *Store) Correlations(ctx context.Context, f Filter) iter.Seq2[corpus.Correlation, error] {
	fields := func(c *corpus.Correlation) []any { return []any{&c.A, &c.B, &c.Score, &c.Support, &c.People} }
	return rows(ctx, s, fields, `SELECT a, b, score, support, people FROM correlations WHERE ? IN ('', a, b) ORDER BY a, b`, f.Topic)
}

// finish fills in the fields of each value that follow from its columns.
func finish[T any](seq iter.Seq2[T, error], fill func(*T)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for v, err := range seq {
			fill(&v)
			if !yield(v, err) {
				return
			}
		}
	}
}
