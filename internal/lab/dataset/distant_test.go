package dataset

import (
	"errors"
	"path/filepath"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

func TestDistantLabelsComeFromSeedsAlone(t *testing.T) {
	person := func(name string, seeds []corpus.Seed, topics ...string) store.PersonData {
		d := store.PersonData{Person: corpus.Person{Name: name}, Seeds: seeds}
		for _, on := range topics {
			d.Evidence = append(d.Evidence, corpus.Evidence{Topic: on, Term: on, Text: name + " on " + on, Scores: corpus.Scores{None: 1}, Covered: corpus.Uncovered})
		}
		return d
	}
	communist := corpus.Seed{Topic: "communism", Stance: corpus.Pro, Origin: "Category:Communists"}
	path := filepath.Join(t.TempDir(), "ethos.db")
	s, err := store.Create(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	err = s.PutPeople(t.Context(), []store.PersonData{
		person("Ada Ode", []corpus.Seed{communist}, "capitalism", "communism", "gambling"),
		person("Bo Convert", []corpus.Seed{communist, {Topic: "communism", Stance: corpus.Con, Origin: "Category:Anti-communists"}}, "capitalism", "communism"),
		person("Cy Former", []corpus.Seed{communist, {Topic: "communism", Stance: corpus.None, Origin: "Category:Former Marxists"}}, "capitalism", "communism"),
		person("Di Unseeded", nil, "communism"),
	})
	if err = errors.Join(err, s.Close()); err != nil {
		t.Fatal(err)
	}
	const deduced = "Capitalism is a good system|Ada Ode on capitalism|con|"
	checkRead(t, path, Options{}, "evidence", deduced, "Communism is a good system|Ada Ode on communism|pro|")
	checkRead(t, path, Options{Part: "deduction"}, "evidence", deduced)
}
