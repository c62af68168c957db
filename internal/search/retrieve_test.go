package search

import (
	"fmt"
	"path/filepath"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

func TestACommonWordAloneIsNoMatch(t *testing.T) {
	s, err := store.Create(t.Context(), filepath.Join(t.TempDir(), "ethos.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	texts := []string{"Keep the harbour ferries.", "The ferry is late."}
	for range 40 {
		texts = append(texts, "The harbour is deep.")
	}
	d := store.PersonData{Person: corpus.Person{Name: "Ada Quillfern"}}
	for i, text := range texts {
		d.Statements = append(d.Statements, store.StatementData{Statement: corpus.Statement{ID: fmt.Sprint(i), Words: corpus.Words{Text: text}}})
	}
	if err := s.PutPeople(t.Context(), []store.PersonData{d}); err != nil {
		t.Fatal(err)
	}
	v := &view{Store: s, index: ownIndex{s}, topics: topic.Builtin()}
	got, err := v.retrieve(t.Context(), topic.Phrase("harbour ferries", ""), store.Filter{})
	if err != nil || len(got) != 2 || got[0].Text != texts[0] || got[1].Text != texts[1] {
		t.Errorf("got %+v (%v), want the two on ferries", got, err)
	}
}
