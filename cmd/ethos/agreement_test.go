package main

import (
	"net/url"
	"testing"
)

// The command line, the pages and the API resolve names and check filters in package app, and so must agree.
func TestTheFrontEndsAgree(t *testing.T) {
	w := builtFrom(t, verrand)
	w.build(w.file("more.csv", "person,text\nGil Oxbarrow,I oppose the death penalty because it is unjust.\n"))
	get := served(t, "serve", "--db", w.db)

	// A name or an alias is a topic. A misspelling is not, nor is a term, which may be the other side's.
	w.ethos("stance", "Quillfern", "Death Penalty", "--json").lists("topic", "capital punishment")
	get("/person?name=Quillfern&topic=Death+Penalty", 200, "capital punishment")
	get("/api/v1/stances?person=Quillfern&topic=Death+Penalty", 200, "capital punishment")
	for typed, meant := range map[string]string{"capital punishmnet": "capital punishment", "gun rights": "gun control"} {
		says, asked := "is not a topic of the catalogue; try "+meant, url.QueryEscape(typed)
		w.ethos("stance", "Quillfern", typed, "--json").lists("topic").warns(says, "ethos topics")
		w.exits(failed, "export", "stances", "--topic", typed).warns(says)
		w.exits(failed, "review", "draw", "stances", "--topic", typed).warns(says)
		w.exits(failed, "correct", "set", "--person", "Ada Quillfern", "--topic", typed, "--stance", "pro").warns(says)
		for _, path := range []string{
			"/person?name=Quillfern&topic=", "/graph?topic=", "/export?what=stances&q=",
			"/api/v1/stances?person=Quillfern&topic=", "/api/v1/graph?topic=", "/api/v1/export/stances?q=",
		} {
			get(path+asked, 404, says)
		}
	}

	w.ethos("stance", "Oxbarrow", "--json").lists("person").warns("Fenn Oxbarrow", "Gil Oxbarrow")
	get("/person?name=Oxbarrow", 200, "Fenn Oxbarrow", "Gil Oxbarrow")
	get("/api/v1/stances?person=Oxbarrow", 400, "Fenn Oxbarrow", "Gil Oxbarrow")

	for _, c := range []struct{ flag, parameter, value, says string }{
		{"--since", "since", "2020-13", "is not a date"},
		{"--min-confidence", "min_confidence", "1.5", "a number from 0 to 1"},
		{"--kind", "kind", "poem", "quotation, post, news"},
		{"--method", "method", "magic", "combined, text"},
		{"--sort", "sort", "height", "best, confidence"},
	} {
		w.exits(misused, "search", "abortion", c.flag, c.value).warns(c.says)
		w.exits(misused, "export", "arguments", "--topic", "abortion", c.flag, c.value).warns(c.says)
		for _, path := range []string{"/search", "/export", "/api/v1/search", "/api/v1/export/arguments"} {
			get(path+"?q=abortion&"+c.parameter+"="+c.value, 400, c.says)
		}
	}
}
