package ethos_test

import (
	"errors"
	"path/filepath"
	"testing"

	"ethos"
	"ethos/internal/model/judge/judgetest"
)

func TestJudge(t *testing.T) {
	ctx, server := t.Context(), judgetest.Start(t, judgetest.Always("con"))
	judge := ethos.Judge{URL: server.URL, Model: "tiny"}
	store, err := ethos.Create(ctx, filepath.Join(t.TempDir(), "ethos.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	judgedBy := func(name string) {
		t.Helper()
		found, err := store.Search(ctx, ethos.Query{Text: "death penalty", Person: "Gil Ashgrove"})
		if err != nil || len(found.Con) != 1 || found.Con[0].Judge != name || found.Con[0].DecidingWords != "I" {
			t.Errorf("got %+v, %v", found, err)
		}
	}
	options := ethos.BuildOptions{Inputs: []string{"testdata/quotes.csv"}, Model: ethos.Linear, Judge: judge}
	if _, err := store.Build(ctx, options); err != nil {
		t.Fatal(err)
	}
	judgedBy("tiny")
	if err := store.UseJudge(ethos.Judge{URL: server.URL, Model: "other"}); err != nil {
		t.Fatal(err)
	}
	judgedBy("other")

	texts := []ethos.Text{{Text: "Zoos are fine.", Topic: "zoos"}}
	labels, err := judge.Classify(ctx, texts)
	if err != nil || labels[0].Side != ethos.Con || labels[0].DecidingWords != "Zoos" {
		t.Errorf("got %+v, %v", labels, err)
	}
	server.Close()
	if _, err := judge.Classify(ctx, texts); !errors.Is(err, ethos.ErrUnavailable) {
		t.Errorf("a judge that is down gives %v", err)
	}
}
