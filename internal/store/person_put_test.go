package store

import (
	"path/filepath"
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func TestRewritingAPersonKeepsTheIndexesRight(t *testing.T) {
	ctx := t.Context()
	s, err := Create(ctx, filepath.Join(t.TempDir(), "test.db"))
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(err)
	defer func() { check(s.Close()) }()
	indexed := func() bool {
		n, _, err := first(rows(ctx, s, whole[int], `SELECT count(*) FROM sqlite_schema WHERE name = 'statements_key'`))
		check(err)
		return n == 1
	}
	put := func(statements ...[3]string) {
		d := PersonData{Person: corpus.Person{Name: "Ada Okafor"}}
		for _, st := range statements {
			d.Statements = append(d.Statements, StatementData{Statement: corpus.Statement{ID: st[0], Words: corpus.Words{Text: st[1], Date: st[2]}}})
		}
		check(s.PutPeople(ctx, []PersonData{d}))
	}

	check(s.DeferIndex(ctx))
	put([3]string{"a", "harbours stay"}, [3]string{"b", "harbours go"}, [3]string{"c", "harbours change", "2019"})
	if _, found, _ := s.Statement(ctx, "b"); indexed() || !found {
		t.Errorf("with the index put off: indexed %t, found %t", indexed(), found)
	}
	check(s.FinishIndex(ctx))
	if check(s.DeferIndex(ctx)); !indexed() {
		t.Error("a store with statements lost its index")
	}

	put([3]string{"d", "harbours come"}, [3]string{"a", "harbours stay"}, [3]string{"c", "harbours change", "2020"})
	for limit, want := range map[int][]string{2: {"a", "c2020"}, 9: {"a", "c2020", "d"}} {
		found, err := s.Containing(ctx, [][]string{{"harbour"}}, Filter{}, limit)
		check(err)
		var got []string
		for _, st := range found {
			got = append(got, st.ID+st.Date)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the best %d are %v, want %v", limit, got, want)
		}
	}
}
