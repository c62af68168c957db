package store

import (
	"context"
	"iter"

	"ethos/internal/corpus"
)

// PositionData is a declared position with the statements that were made for it.
type PositionData struct {
	corpus.Position
	// Statements are ids. Commented is that of Comment, and empty where the comment is too slight to be a statement.
	Statements []string `json:"-"`
	Commented  string   `json:"-"`
}

// DeclaredClaims lists the claims on which somebody has declared a side.
func (s *Store) DeclaredClaims(ctx context.Context) ([]string, error) {
	return Collect(rows(ctx, s, whole[string], `SELECT DISTINCT claim FROM positions ORDER BY claim`))
}

// Declared yields the declared positions by claim, date and person. Of a filter it uses the people, roles and dates.
func (s *Store) Declared(ctx context.Context, f Filter) iter.Seq2[PositionData, error] {
	return s.declared(ctx, f.ofPeople("").dated(f).ofRoles(f))
}

// DeclaredOn lists all positions on some claims, in the order of Declared.
func (s *Store) DeclaredOn(ctx context.Context, claims []string) ([]PositionData, error) {
	return Collect(s.declared(ctx, new(where).and(`s.claim IN (SELECT value FROM json_each(?))`, toJSON(claims))))
}

// declared leaves out a comment that a correction has taken from the person.
func (s *Store) declared(ctx context.Context, w *where) iter.Seq2[PositionData, error] {
	fields := func(x *PositionData) []any {
		return []any{&x.Person, &x.Wikidata, &x.Claim, &x.Stance, &x.Vote, &x.Credential, &x.Role, &x.Date, &x.URL,
			&x.Source, &x.Comment, &x.Commented, fromJSON{&x.Statements}}
	}
	return rows(ctx, s, fields, `SELECT p.name, p.wikidata, s.claim, s.stance, s.vote, s.credential, `+roleColumn+`,
		s.date, s.url, s.source,
		iif(s.commented = '' OR EXISTS (SELECT 1 FROM statements WHERE person = p.id AND key = s.commented), s.comment, ''),
		s.commented, s.statements
		FROM positions s JOIN people p ON p.id = s.person`+w.String()+`ORDER BY s.claim, s.date, p.name, s.stance`, w.args...)
}

func (w *writer) putPositions(person int64, positions []PositionData) {
	for _, p := range positions {
		w.exec(`INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, person, p.Claim, string(p.Stance),
			p.Vote, p.Credential, string(p.Role), p.Date, p.URL, p.Source, p.Comment, p.Commented, toJSON(p.Statements))
	}
}
