package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
)

// seeded is a workspace, not yet built, whose inputs give 40 distant labels a side.
type seeded struct {
	workspace
	inputs []string
	base   string
}

func biography(name, text string) []string {
	return []string{name, "'''" + name + "''' (born 1950) is a politician. " + text + "\n[[Category:1950 births]]\n[[Category:Living people]]"}
}

func newSeeded(t *testing.T) seeded {
	w := newWorkspace(t)
	seeds, pages := "person,topic,stance\nOdo Quill,communism,pro\n", biography("Odo Quill", "Quill strongly opposes socialism.")
	for i := range 80 {
		name := fmt.Sprintf("Ada Vo%c%cen", 'a'+i/26, 'a'+i%26)
		side, verb := [2]string{"pro", "con"}[i%2], [2]string{"supports", "opposes"}[i%2]
		seeds += fmt.Sprintf("%s,death penalty,%s\n", name, side)
		if i < 30 {
			seeds += fmt.Sprintf("%s,conscription,%s\n", name, side)
		}
		pages = append(pages, biography(name, name+" "+verb+" the death penalty.")...)
	}
	pages = append(pages, biography("Ivo Marsh", "Marsh once read a book on the death penalty.")...)
	quotes := "person,text\nIvo Marsh,The hearing on the death penalty is on Monday at the town hall.\n" +
		"Una Pell,We must raise the minimum wage so that workers can live.\n"
	inputs := []string{w.wiki("wiki.xml", "2020", pages...), w.file("quotes.csv", quotes), "--seeds", w.file("seeds.csv", seeds)}
	return seeded{w, inputs, encodertest.Checkpoint(t, "bert", strings.Fields("supports opposes the death penalty"))}
}

func (w seeded) thesis() []string { return []string{"--preset", "thesis", "--base", w.base} }

const training = "training the thesis's model"

func (o outcome) trainsNothing() {
	o.t.Helper()
	if strings.Contains(o.log, training) {
		o.t.Errorf("ethos %q trains again", o.args)
	}
}

func TestThesisPresetAndBack(t *testing.T) {
	w := newSeeded(t)
	w.build(append(w.inputs, "--min-support", "20")...)
	before := w.everything()
	unseeded := func() []string {
		return slices.DeleteFunc(w.ethos("export", "stances").rows("person topic source"), func(row string) bool { return strings.HasSuffix(row, "|seed") })
	}
	if got := unseeded(); !slices.Equal(got, []string{"Odo Quill|socialism|prediction", "Una Pell|minimum wage|statements"}) {
		t.Fatalf("the default has %v", got)
	}
	w.ethos("export", "correlations").lists("support", "30")

	w.build(w.thesis()...).warns(training+" on 41 pro and 40 con", "baseline")
	if got := unseeded(); !slices.Equal(got, []string{"Ivo Marsh|capital punishment|prediction", "Odo Quill|socialism|deduction"}) {
		t.Errorf("the thesis has %v", got)
	}
	if labels := w.ethos("export", "evidence").rows("label"); slices.Contains(labels, "none") {
		t.Errorf("a two-class model gave %v", labels)
	}
	w.ethos("export", "correlations").lists("support")
	w.ethos("export", "arguments").lists("person basis", "Ivo Marsh|prediction")
	w.ethos("search", "death penalty", "--json").lists("person basis", "Ivo Marsh|prediction")
	w.ethos("export", "arguments", "--method", "combined").lists("person basis", "Una Pell|text")
	t.Run("serve", func(t *testing.T) {
		get := served(t, "serve", "--db", w.db)
		get("/search?q=death+penalty", 200, "town hall", "Caution.")
		get("/search?q=minimum+wage&method=combined", 200, "workers can live", "method combined")
	})

	// The model's own files are no input, and a statement is no training data.
	w.file("more.csv", "person,text\nUna Pell,The weather was fine all through the week.\n")
	w.build(filepath.Join(w.dir, "more.csv"), w.db+".thesis", "--min-support", "25").trainsNothing()
	w.ethos("export", "correlations").lists("support", "30")
	w.ethos("forget", filepath.Join(w.dir, "more.csv")).trainsNothing()
	thesis := w.everything()

	w.build("--preset", "default")
	w.holdsTheSameAs(before)
	w.build(append(w.thesis(), "--min-support", "25")...).trainsNothing()
	w.holdsTheSameAs(thesis)

	w.build("--seeds", w.file("ivo.csv", "person,topic,stance\nIvo Marsh,death penalty,con\n")).warns(training + " on 41 pro and 41 con")
	if kept, _ := os.ReadDir(w.db + ".thesis"); len(kept) != 1 {
		t.Errorf("beside the store lie %v, want the one model", kept)
	}
}

// stopper ends a run when it logs some words.
type stopper struct {
	at   string
	stop func()
}

func (s stopper) Write(p []byte) (int, error) {
	if strings.Contains(string(p), s.at) {
		s.stop()
	}
	return len(p), nil
}

func TestThesisTrainingResumes(t *testing.T) {
	w := newSeeded(t)
	w.build(w.inputs...)
	before := w.everything()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if status := run(ctx, buildArgs(append(w.thesis(), "--db", w.db)...), nil, io.Discard, stopper{"step 2 of", stop}); status != failed {
		t.Fatalf("the interrupted build exits %d", status)
	}
	w.holdsTheSameAs(before)
	w.build(w.thesis()...).warns("going on from step 2")
	w.holdsTheSameAs(builtFrom(t, append(w.inputs, w.thesis()...)...).everything())
}

func TestThesisPresetRefusals(t *testing.T) {
	w := newWorkspace(t)
	w.exits(misused, buildArgs("--preset", "paper")...).warns("default or thesis")
	w.exits(failed, buildArgs(verrand, "--base", "some/base")...).warns("see --preset")
	w.exits(failed, buildArgs(verrand, "--preset", "thesis")...).warns("too few distant labels", "20 pro and 20 con", "--seeds")
	w.holdsTheSameAs(builtFrom(t, verrand).everything())

	s := newSeeded(t)
	s.build(s.inputs...)
	before := s.everything()
	s.exits(failed, buildArgs("--preset", "thesis", "--base", t.TempDir())...).warns(training)
	s.holdsTheSameAs(before)
	if log := s.ethos("stats").log; log != "" {
		t.Errorf("after a base that cannot be opened, the store warns %q", log)
	}
}

func TestEvalShowsTheThesisBesideTheDefault(t *testing.T) {
	w := newSeeded(t)
	w.build(w.inputs...)
	thesis := builtFrom(t, append(w.inputs, w.thesis()...)...)
	votes := w.file("votes.tsv", "wikidata\twikipedia_title\tparty\ttopic\tstance\nQ0\tOdo Quill\tBlue\tsocialism\tcon\n")
	rows := w.ethos("eval", votes, "--baseline", thesis.db, "--json").rows("source answered right")
	if !slices.Contains(rows, "all stored|1|1") || !slices.Contains(rows, "baseline: deduction|1|0") {
		t.Errorf("the votes table has %v", rows)
	}
	const aside = `{"id": "1", "topic": "capital punishment", "person": "Ivo Marsh", "text": "The death penalty hearing is on Monday.", "split": "dev", "label": "none"}` + "\n"
	w.file("labelled/evidence.jsonl", aside)
	labelled := filepath.Dir(w.file("labelled/statements.jsonl", aside))
	rows = w.ethos("eval", labelled, "--baseline", thesis.db, "--json").rows("method shown")
	if !slices.Contains(rows, "graph|0") || !slices.Contains(rows, "baseline: graph|1") {
		t.Errorf("the methods table has %v", rows)
	}
}
