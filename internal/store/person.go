package store

import (
	"context"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
)

// PersonData is all that is derived about one person. It is written in one
// transaction, so a reader never sees half a person.
type PersonData struct {
	Person corpus.Person
	// Role is that of the statements and positions that have none of their own.
	Role corpus.Role
	// Digest stands for everything that the data was made from.
	Digest string
	// Names are the keys that find the person, true for a whole name and false
	// for a surname.
	Names      map[string]bool
	Seeds      []corpus.Seed
	Evidence   []corpus.Evidence
	Statements []StatementData
	Positions  []PositionData
	Stances    map[string]graph.Position
	// Blocklist holds the words that are listed as not, or perhaps not, the
	// person's. Withheld are the statements that it keeps out of Statements.
	Blocklist []corpus.Doubt
	Withheld  []StatementData
}

// StatementData is a statement with the ids of its other copies and the topics that it mentions.
type StatementData struct {
	corpus.Statement
	Copies   []string  `json:"Copies"`
	Mentions []Mention `json:"Mentions"`
}

// Mention is how a statement stands to one topic.
type Mention struct {
	Topic string            `json:"Topic"`
	Text  corpus.Prediction `json:"Text"`
	// Speaker is the speaker's stance, worked out without this statement.
	Speaker graph.Position `json:"Speaker"`
	// Shown is the side that the default method shows it on, or empty.
	Shown corpus.Label `json:"Shown"`
	// Corrected is the label that a user gave it, or empty.
	Corrected corpus.Label `json:"Corrected"`
	// Judged is a language model's answer, where one was asked. It outranks Text, and a correction outranks it.
	Judged corpus.Judgement `json:"Judged,omitzero"`
}

// Scores are what a mention counts as in its speaker's stance: a correction's, a judge's or the text's.
func (m Mention) Scores() corpus.Scores {
	switch {
	case m.Corrected != "":
		return m.Corrected.Certain()
	case m.Judged.Given():
		return m.Judged.Label.Certain()
	}
	return m.Text.Scores
}

// Reversed is the mention as it stands to the opposite claim.
func (m Mention) Reversed() Mention {
	m.Text.Scores, m.Speaker.Score = m.Text.Reversed(), -m.Speaker.Score
	for _, label := range []*corpus.Label{&m.Shown, &m.Corrected, &m.Judged.Label} {
		if *label != "" {
			*label = label.Opposite()
		}
	}
	return m
}

// Reasoned is the probability that the words give a reason.
func (m Mention) Reasoned() float64 {
	if m.Judged.Given() && m.Corrected == "" {
		return m.Judged.Prediction().Reasoned
	}
	return m.Text.Reasoned
}

// Case is what the side of some words is decided from, on a topic that is sensitive or not.
func (m Mention) Case(words corpus.Words, sensitive bool) graph.Case {
	c := graph.CaseOf(words, sensitive, m.Text.Scores, m.Speaker)
	c.Corrected, c.Judged = m.Corrected, m.Judged.Label
	return c
}

// PersonDigests maps each stored person's name to the digest of their data.
func (s *Store) PersonDigests(ctx context.Context) (map[string]string, error) {
	return s.pairs(ctx, `SELECT name, digest FROM people`)
}

// PutCorrelations replaces the correlations.
func (s *Store) PutCorrelations(ctx context.Context, correlations []corpus.Correlation) error {
	return s.write(ctx, func(w *writer) {
		w.exec(`DELETE FROM correlations`)
		for _, c := range correlations {
			w.exec(`INSERT INTO correlations VALUES (?, ?, ?, ?, ?)`, c.A, c.B, c.Score, c.Support, c.People)
		}
	})
}
