package web

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/app"
)

const graphMarkup = `<b>"Kites" & co</b>`

// graphSite has 40 people who are for gun control and against the death penalty.
// Twelve of them are also for an expanded topic whose name is markup.
func graphSite(t *testing.T) http.Handler {
	t.Helper()
	seeds := "person,topic,stance\n"
	for i := range 40 {
		seeds += fmt.Sprintf("Ada <i>Venn %d,gun control,pro\nAda <i>Venn %[1]d,capital punishment,con\n", i)
		if i < 12 {
			seeds += fmt.Sprintf("Ada <i>Venn %d,kites,pro\n", i)
		}
	}
	write := func(name, content string) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	e := engine(t)
	report, err := e.Build(t.Context(), app.BuildRequest{
		Model:  "linear",
		Inputs: []string{write("words.csv", "person,text\nNora Quill,\"The harbour opens on Thursday, and the ferry runs twice a day.\"\n")},
		Seeds:  write("seeds.csv", seeds),
		Topics: write("topics.yaml", fmt.Sprintf("- {topic: '%s', claim: '%[1]s are good', aliases: [kites], kind: expanded}", graphMarkup)),
	})
	if err != nil || len(report.Failures) > 0 {
		t.Fatal(err, report.Failures)
	}
	return New(e, Options{})
}

func TestGraphPages(t *testing.T) {
	h := graphSite(t)
	expect(t, h, "/graph", 200, "3 correlations between 3 topics: none is left out",
		`class="arc dashed"`, `data-score="−1.00" data-support="40"`,
		`class="node expanded"`, ">capital punishment<", ">gun control<", `data-score="&#43;1.00" data-support="12"`,
		"<table", "Gun laws should be stricter", "opposite", "!<b>")
	expect(t, h, "/graph?support=13&strength=0.5", 200, "1 of 3 correlations", "2 of 3 topics",
		"a support below 13 or a strength below 0.5", "Show all", "!node expanded")
	expect(t, h, "/graph?support=41", 200, "0 of 3 correlations", "Show all", `!class="arcs"`)
	for _, bad := range []string{"support=many", "support=-1", "strength=2", "strength=NaN", "topic=kites&seed=x"} {
		expect(t, h, "/graph?"+bad, 400, "such as")
	}
	expect(t, h, "/graph?topic=umbrellas", 404, "No such topic")

	first := expect(t, h, "/graph?topic=Gun+Control", 200, "Gun laws should be stricter", "30 of the 40 people",
		`class="spoke pro from-seed"`, "&amp;topic=gun&#43;control", "40 for, 0 against; 30 shown", "2 correlated topics", "!<i>", "!<b>", "!Inferred from")
	if n := strings.Count(first, `class="spoke `); n != 30 {
		t.Errorf("%d people", n)
	}
	people := func(page string) string { _, rest, _ := strings.Cut(page, `class="radial"`); return rest }
	next, _, _ := strings.Cut(linkNamed(t, strings.ReplaceAll(first, ` rel="nofollow"`, ""), "Another sample"), "#")
	if people(expect(t, h, next, 200)) == people(first) || expect(t, h, "/graph?topic=gun+control&seed=1", 200) != first {
		t.Error("the seed does not decide the sample")
	}
	expect(t, h, "/graph?topic="+url.QueryEscape(graphMarkup), 200, "expanded topic", "12 people have", "!Another sample", "!<b>")
	expect(t, h, "/graph?topic=abortion", 200, "Nobody has a stance")
}

func TestGraphOfAnEmptyStoreSaysWhatToDo(t *testing.T) {
	expect(t, New(engine(t), Options{}), "/graph", 200, "No correlations yet", "--min-support")
}
