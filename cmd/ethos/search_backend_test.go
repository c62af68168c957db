package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"ethos/internal/store/opensearch/testserver"
)

// backEnd is a workspace that searches in SQLite, or on OpenSearch where it has a server.
type backEnd struct {
	workspace
	server *testserver.Server
}

func onOpenSearch(t *testing.T) backEnd {
	server := testserver.Use(t)
	return backEnd{newWorkspace(t), &server}
}

func onBothBackEnds(t *testing.T, test func(backEnd)) {
	t.Run("SQLite", func(t *testing.T) { test(backEnd{workspace: newWorkspace(t)}) })
	t.Run("OpenSearch", func(t *testing.T) { test(onOpenSearch(t)) })
}

func (b backEnd) flags() []string {
	if b.server == nil {
		return nil
	}
	return []string{"--opensearch", b.server.URL, "--prefix", b.server.Prefix, "--timeout", testserver.Timeout.String()}
}

func (b backEnd) publish() {
	b.Helper()
	if b.server != nil {
		b.ethos(append([]string{"index"}, b.flags()[1:]...)...).prints(b.server.Prefix+"-statements", b.server.Prefix+"-documents")
	}
}

func (b backEnd) find(args ...string) outcome {
	b.Helper()
	return b.search(slices.Concat(args, b.flags())...)
}

func (b backEnd) findInDocuments(args ...string) outcome {
	b.Helper()
	return b.inDocuments(slices.Concat(args, b.flags())...)
}

// isBehind checks the warning, which SQLite never gives.
func (b backEnd) isBehind(o outcome, want bool) {
	b.Helper()
	if got := strings.Contains(o.log, "older than the store"); got != (want && b.server != nil) {
		b.Errorf("ethos %q warns of an old index: %t\n%s", o.args, got, o.log)
	}
}

func TestBothBackEndsFindStatements(t *testing.T) {
	onBothBackEnds(t, func(b backEnd) {
		table := "person,text,date,kind,url\n" +
			"Ada Quillfern,\"I strongly support harbour ferries, because the people of the outer islands have no other way to reach a doctor.\",2020-03-25,speech,https://example.org/f\n" +
			"Cora Brightwell,I strongly oppose the café’s terrace because it wastes money.,2021-06,post,\n"
		for i := range 400 {
			table += fmt.Sprintf("Gil Ashgrove,The harbour is harbour number %d.,,,\nFenn Oxbarrow,These ferries are ferries number %d.,,,\n", i, i)
		}
		b.build(verrand, b.file("ferries.csv", table))
		b.publish()
		b.isBehind(b.find("lighthouses").lists("person stance claim basis",
			"Bruno Marrowby|pro|We should support lighthouses|text", "Fenn Oxbarrow|con|We should support lighthouses|text"), false)
		for query, people := range map[string]string{
			"Lighthouse":                           "Bruno Marrowby,Fenn Oxbarrow",
			"lighthouses --citable":                "Bruno Marrowby",
			"lighthouses --person Oxbarrow":        "Fenn Oxbarrow",
			"lighthouses --person Quillfern":       "",
			"lighthouses --since 2017-12-31":       "Bruno Marrowby",
			"lighthouses --until 2017-01":          "Bruno Marrowby",
			"lighthouses --since 2018":             "",
			"lighthouses --until 2016":             "",
			"lighthouses --kind post":              "",
			"harbour ferries":                      "Ada Quillfern",
			"harbour ferry --kind speech,news":     "Ada Quillfern",
			"harbour ferries --since 2020-03-26":   "",
			"CAFÉS --since 2021-06-30":             "Cora Brightwell",
			"death penalty --person Marrowby":      "Bruno Marrowby",
			"death penalyt --person Oxbarrow":      "Fenn Oxbarrow",
			"nuclear kettles":                      "",
			"lighth*":                              "",
			"/light.+/ lighthuses~2":               "",
			"person:Marrowby _exists_:url":         "",
			`"}},{"match_all":{}} \ ' (kettles OR`: "",
			strings.Repeat("q z ", 240):            "",
		} {
			b.find(strings.Fields(query)...).lists("person", strings.FieldsFunc(people, func(r rune) bool { return r == ',' })...)
		}
		if got, want := b.find("lighthouses").out, b.search("lighthouses").out; got != want {
			b.Errorf("got\n%swhere the store alone gives\n%s", got, want)
		}
	})
}

func TestBothBackEndsFindDocuments(t *testing.T) {
	onBothBackEnds(t, func(b backEnd) {
		articles, bare := b.wageDebate()
		// The same text again, earlier and without a link.
		b.build(articles, bare, b.file("old.jsonl", articleRecord("Rents, first run", "", "2011", forAWageRise)))
		b.publish()
		b.findInDocuments().lists("stance text title url source date",
			"pro|"+forAWageRise+"|Rents|https://example.org/rents|The Courier|2020-03-25", "con|"+againstAWageRise+"|Jobs|-|The Courier|2018-01-05")
		b.findInDocuments("--since", "2019").lists("title", "Rents")
		b.findInDocuments("--until", "2018-01").lists("title", "Jobs", "Rents, first run")
		b.findInDocuments("--since", "2012", "--until", "2017").lists("title")
		b.findInDocuments("--citable").lists("title", "Rents")
		b.findInDocuments("--citable", "--until", "2019").lists("title").warns("Try without --since")
		b.findInDocuments("--key-points", "--since", "2021").lists("text")
		b.find("minimum wage").lists("text").warns("--from documents")
		b.find("zoos", "--from", "documents").lists("text").warns("No document mentions")
		if got, want := b.findInDocuments().out, b.inDocuments().out; got != want {
			b.Errorf("got\n%swhere the store alone gives\n%s", got, want)
		}
	})
}

func TestNoBackEndCreditsASpeakerWhoWasCorrected(t *testing.T) {
	onBothBackEnds(t, func(b backEnd) {
		b.build(verrand)
		b.publish()
		correct := func(words string, how ...string) string {
			return b.correct(slices.Concat([]string{b.idOf(words, "lighthouses"), "--topic", "lighthouses"}, how)...)
		}
		side := correct("waste money", "--side", "pro")
		b.isBehind(b.find("lighthouses").lists("stance", "pro", "pro"), false)
		b.ethos("correct", "undo", side)

		correct("save sailors", "--speaker", "Ada Quillfern")
		b.isBehind(b.find("lighthouses").lists("person cautions", "Ada Quillfern|[speaker-corrected]", "Fenn Oxbarrow|[]"), true)
		b.find("lighthouses", "--person", "Marrowby").lists("person")
		b.find("lighthouses", "--person", "Quillfern").lists("person", "Ada Quillfern")

		withdrawn := correct("waste money", "--not-theirs")
		b.find("lighthouses").lists("person", "Ada Quillfern")
		b.publish()
		b.isBehind(b.find("lighthouses").lists("person", "Ada Quillfern"), false)
		b.ethos("correct", "undo", withdrawn)
		b.isBehind(b.find("lighthouses"), true)
	})
}

func TestNoBackEndShowsWhatWasForgottenOrReplaced(t *testing.T) {
	onBothBackEnds(t, func(b backEnd) {
		// These rank above the one that stays, and fill more than a page of hits.
		table := "person,text\n"
		for i := range 350 {
			table += fmt.Sprintf("Gil Ashgrove,I support lighthouses and lighthouses %d.\n", i)
		}
		many := b.file("many.csv", table)
		const stays = "I strongly support lighthouses because they save sailors."
		articles, _ := b.wageDebate()
		b.build(many, articles, b.file("one.csv", "person,text\nBruno Marrowby,"+stays+"\n"))
		b.publish()
		b.ethos("forget", many)
		b.isBehind(b.find("lighthouses").lists("person text", "Bruno Marrowby|"+stays), true)

		b.build(b.file("one.csv", "person,text\nCora Brightwell,"+stays+"\n"),
			b.file("articles.jsonl", articleRecord("Jobs, corrected", "https://example.org/jobs", "2018", againstAWageRise)))
		if o := b.find("lighthouses"); strings.Contains(o.out, "Marrowby") {
			b.Errorf("the old speaker is shown: %s", o.out)
		}
		b.isBehind(b.findInDocuments().lists("title url", "Jobs, corrected|https://example.org/jobs"), true)
		b.publish()
		b.isBehind(b.find("lighthouses").lists("person", "Cora Brightwell"), false)
		b.ethos("forget", articles)
		b.findInDocuments().lists("text").warns("no documents")
	})
}

func TestBothBackEndsServePagesAndFollowTheStore(t *testing.T) {
	onBothBackEnds(t, func(b backEnd) {
		articles, _ := b.wageDebate()
		b.build(verrand, articles)
		b.publish()
		get := served(b.T, append([]string{"serve", "--db", b.db}, b.flags()...)...)
		get("/search?q=lighthouses&wait=all", http.StatusOK, "Bruno Marrowby", "Fenn Oxbarrow")
		get("/api/v1/arguments/"+b.idOf("save sailors", "lighthouses")+"?q=lighthouses", http.StatusOK, "Bruno Marrowby")
		get("/search?q=minimum+wage&tab=documents&wait=all", http.StatusOK, "https://example.org/rents")

		b.build(b.file("more.csv", "person,text\nGil Ashgrove,I strongly support lighthouses because they guide the boats home.\n"))
		if b.server != nil {
			get("/search?q=lighthouses&wait=all", http.StatusOK, "index is older")
			get("/search?q=minimum+wage&tab=documents&wait=all", http.StatusOK, "index is older")
			get("/api/v1/search?q=lighthouses", http.StatusOK, `"index_behind":true`)
			get("/api/v1/documents?q=minimum+wage", http.StatusOK, `"index_behind":true`)
		}
		b.publish()
		get("/search?q=lighthouses&wait=all", http.StatusOK, "Gil Ashgrove")
		get("/api/v1/search?q=lighthouses", http.StatusOK, "Gil Ashgrove")
	})
}

func TestOpenSearchKnowsAnotherStoreAndAMissingIndex(t *testing.T) {
	b := onOpenSearch(t)
	b.build(b.file("one.csv", "person,text\nBruno Marrowby,I strongly support lighthouses because they save sailors.\n"))
	b.exits(failed, append([]string{"search", "lighthouses"}, b.flags()...)...).warns("no store published", "ethos index "+b.server.URL)
	b.publish()
	other := backEnd{newWorkspace(t), b.server}
	other.build(other.file("one.csv", "person,text\nGil Ashgrove,I strongly oppose lighthouses because they waste money.\n"))
	other.isBehind(other.find("lighthouses").lists("person"), true)
}

func TestACrawlInOpenSearchNeedsNoStore(t *testing.T) {
	b := onOpenSearch(t)
	index := b.server.Crawl("crawl", `{}`,
		`{"page": {"words": "`+forAWageRise+`", "name": "Rents"}, "address": "https://example.org/rents", "seen": 1585137600}`,
		`{"page": {"words": "`+againstAWageRise+`"}}`)
	flags := []string{"--opensearch", b.server.URL, "--timeout", testserver.Timeout.String(), "--index", index, "--model", "linear"}
	named := slices.Concat(flags, strings.Fields("--text-field page.words --title-field page.name --url-field address --date-field seen"))
	b.inDocuments(named...).lists("stance text title url date source",
		"pro|"+forAWageRise+"|Rents|https://example.org/rents|2020-03-25|example.org", "con|"+againstAWageRise+"|-|-|-|"+index)
	b.inDocuments(append(named, "--since", "2020")...).lists("title", "Rents")
	b.inDocuments(append(flags, "--text-field", "page.words")...).lists("url", "-", "-").warns("--url-field", "--date-field")

	search := slices.Concat([]string{"search", "minimum wage", "--from", "documents"}, flags)
	b.exits(failed, search...).warns("--text-field", "page.words (text)")
	b.exits(failed, append(search, "--text-field", "body")...).warns(`no field "body"`, "address (text), page.name (text), page.words (text), seen (long)")
	get := served(t, slices.Concat([]string{"serve", "--db", b.db}, named)...)
	get("/", http.StatusOK)
	get("/search?q=minimum+wage&tab=documents&wait=all", http.StatusOK, "https://example.org/rents")
	get("/api/v1/documents?q=minimum+wage", http.StatusOK, againstAWageRise)
	b.exits(failed, "stats").warns("there is no store")

	b.build(verrand)
	b.exits(misused, append(search, "--text-field", "page.words")...).warns("a model of its own")
	withStore := slices.DeleteFunc(named, func(arg string) bool { return arg == "--model" || arg == "linear" })
	served(t, slices.Concat([]string{"serve", "--db", b.db}, withStore)...)("/search?q=lighthouses&wait=all", http.StatusOK, "Bruno Marrowby")
	b.inDocuments(withStore...).lists("title", "Rents", "-")
}
