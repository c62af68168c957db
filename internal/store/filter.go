package store

import (
	"strings"

	"ethos/internal/corpus"
)

// Filter narrows a listing. Its zero value narrows nothing, and a listing
// ignores the fields that its records lack.
type Filter struct {
	Topic string
	// People are names as the store has them.
	People []string
	// SpokeOn narrows to the people who have a statement that mentions a topic.
	SpokeOn string
	// Since and Until are dates of any precision, both included. With either,
	// undated statements are left out.
	Since, Until string
	Kinds        []corpus.Kind
	Roles        []corpus.Role
	Citable      bool
}

// where is a WHERE clause and its arguments. In its conditions p is people and
// s is statements, or documents.
type where struct {
	conditions []string
	args       []any
}

func (w *where) and(condition string, args ...any) *where {
	w.conditions, w.args = append(w.conditions, condition), append(w.args, args...)
	return w
}

func (w *where) String() string {
	if len(w.conditions) == 0 {
		return " "
	}
	return " WHERE " + strings.Join(w.conditions, " AND ") + " "
}

// ofPeople narrows by person and, where the listing has one, by its topic column.
func (f Filter) ofPeople(topicColumn string) *where {
	w := &where{}
	if len(f.People) > 0 {
		w.and(`p.name IN (SELECT value FROM json_each(?))`, toJSON(f.People))
	}
	if f.SpokeOn != "" {
		w.and(`p.id IN (SELECT person FROM statements WHERE id IN (SELECT statement FROM mentions WHERE topic = ?))`, f.SpokeOn)
	}
	if f.Topic != "" && topicColumn != "" {
		w.and(topicColumn+` = ?`, f.Topic)
	}
	return w
}

// dated compares dates at the coarser of the two precisions.
func (w *where) dated(f Filter) *where {
	if f.Since != "" {
		w.and(`s.date != '' AND s.date >= substr(?, 1, length(s.date))`, f.Since)
	}
	if f.Until != "" {
		w.and(`s.date != '' AND substr(s.date, 1, ?) <= ?`, len(f.Until), f.Until)
	}
	return w
}

func (w *where) ofRoles(f Filter) *where {
	if len(f.Roles) > 0 {
		w.and(roleColumn+` IN (SELECT value FROM json_each(?))`, toJSON(f.Roles))
	}
	return w
}

func (f Filter) ofDocuments() *where {
	w := (&where{}).dated(f)
	if f.Citable {
		w.and(`s.date != '' AND s.url != ''`)
	}
	return w
}

func (f Filter) ofStatements(topicColumn string) *where {
	w := f.ofPeople(topicColumn).dated(f).ofRoles(f)
	if len(f.Kinds) > 0 {
		w.and(`s.kind IN (SELECT value FROM json_each(?))`, toJSON(f.Kinds))
	}
	if f.Citable {
		w.and(`s.date != '' AND (s.url != '' OR s.cited)`)
	}
	return w
}
