package search

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/model/spans"
	"ethos/internal/search/retrieve"
	"ethos/internal/store"
	"ethos/internal/store/opensearch"
	"ethos/internal/store/opensearch/testserver"
	"ethos/internal/text/topic"
)

// agreeing takes every sentence for pro, so that all that is retrieved is shown.
type agreeing struct {
	model.Classifier
	id     string
	judged *int
}

func (a agreeing) ID() string { return a.id }

func (a agreeing) Predict(_ context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	*a.judged += len(inputs)
	return slices.Repeat([]corpus.Prediction{{Scores: corpus.Scores{Pro: 0.9, None: 0.1}, Reasoned: 1}}, len(inputs)), nil
}

type library struct {
	*testing.T
	engine *Engine
	judged int
}

// backEnd makes an index of some documents, which the store has too.
type backEnd func(*testing.T, *store.Store, []corpus.Document) retrieve.Index

func connect(t *testing.T) (testserver.Server, *opensearch.Client) {
	server := testserver.Use(t)
	client := must(opensearch.New(opensearch.Config{URL: server.URL, Timeout: testserver.Timeout}))
	t.Cleanup(client.Close)
	return server, client
}

var backEnds = map[string]backEnd{
	"SQLite": func(_ *testing.T, s *store.Store, _ []corpus.Document) retrieve.Index { return retrieve.StoreIndex(s) },
	"OpenSearch": func(t *testing.T, s *store.Store, _ []corpus.Document) retrieve.Index {
		server, client := connect(t)
		must(opensearch.Publish(t.Context(), client, s, server.Prefix))
		return opensearch.NewPublished(client, s, server.Prefix)
	},
	"a crawl in OpenSearch": func(t *testing.T, s *store.Store, documents []corpus.Document) retrieve.Index {
		server, client := connect(t)
		var records []string
		for _, d := range documents {
			records = append(records, string(must(json.Marshal(map[string]string{"text": d.Text, "title": d.Title, "url": d.URL, "date": d.Date}))))
		}
		return must(opensearch.OpenCrawl(t.Context(), client, s, server.Crawl("crawl", `{"date_detection": false}`, records...), opensearch.Fields{}))
	},
}

func TestDocumentsOnEveryBackEnd(t *testing.T) {
	for name, test := range map[string]func(*testing.T, backEnd){
		"which sentences are on topic":                           whichSentencesAreOnTopic,
		"a reason that follows a mention is taken":               aReasonThatFollowsAMentionIsTaken,
		"a long document fills neither the model nor the column": aLongDocumentFillsNeitherTheModelNorTheColumn,
		"a sentence in two articles is shown once":               aSentenceInTwoArticlesIsShownOnce,
		"words of two sentences are no mention":                  wordsOfTwoSentencesAreNoMention,
	} {
		for on, b := range backEnds {
			t.Run(name+"/"+on, func(t *testing.T) { test(t, b) })
		}
	}
}

func (b backEnd) newLibrary(t *testing.T, documents ...corpus.Document) *library {
	s, err := store.Create(t.Context(), filepath.Join(t.TempDir(), "ethos.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	var items []corpus.Item
	for _, d := range documents {
		items = append(items, corpus.Item{Document: &d})
	}
	if _, err := s.PutShard(t.Context(), "shard", mine.Shard(items, topic.Builtin()), store.Tally{}); err != nil {
		t.Fatal(err)
	}
	l := &library{T: t, engine: NewWithIndex(s, b(t, s, documents))}
	l.useFinder("first")
	return l
}

func (l *library) useFinder(id string) {
	v, err := l.engine.view(l.Context())
	if err != nil {
		l.Fatal(err)
	}
	v.claims = registry.ClaimModel{}
	v.finder = func(context.Context) (*spans.Extractor, error) {
		return spans.FromStance(agreeing{id: id, judged: &l.judged}), nil
	}
}

func (l *library) search(q Query) []DocumentHit {
	r, err := l.engine.SearchDocuments(l.Context(), q)
	if err != nil {
		l.Fatal(err)
	}
	return r.Pro
}

func whichSentencesAreOnTopic(t *testing.T, b backEnd) {
	texts := []string{
		0:  "Harbour tolls are unfair because small boats pay the most.",
		1:  "A toll at the harbour would keep the channel clear of silt.",
		2:  "The storm took a heavy toll on the orchards this year.",
		3:  "The harbour was full of yachts for the whole of June. The road toll has risen again this year.",
		4:  "Daylight saving robs the farmers of an hour of sleep.",
		5:  "Saving time is the main reason for taking the night ferry.",
		6:  "The death penalty cannot be undone when a court has erred.",
		7:  "A late penalty was the death of the home team's hopes.",
		8:  "Labour unions have won the dockers a shorter working week.",
		9:  "Legal aid lets the poor have their day in court.",
		10: "Foreign aid has paid for most of the new wells.",
		11: "The tax amnesty will end on the first day of June.",
		12: "Software patents keep small firms from writing new programs.",
		13: "Copyright law lets an author live from what she writes.",
		14: "The ferry has not left on time since the spring.",
		15: "The immigrants have brought new trade to the quay.",
	}
	var documents []corpus.Document
	for _, s := range texts {
		documents = append(documents, corpus.Document{Text: s})
	}
	l := b.newLibrary(t, documents...)
	for query, want := range map[string][]int{
		"harbour tolls":          {0, 1},
		"ban harbour tolls":      {0, 1},
		"Are harbour tolls bad?": {0, 1},
		`"harbour" AND tolls*`:   {0, 1},
		"daylight saving time":   {4},
		"capital punishment":     {6},
		"labor unions":           {8},
		"legal aid":              {9},
		"immigration":            {15},
		"harbours tolling":       {0, 1},
		"harbour cranes":         nil,
		"the":                    nil,
		"???":                    nil,
		"software patents":       {12, 13},
		"copyright law":          {13, 12},
	} {
		var got []int
		for _, h := range l.search(Query{Text: query}) {
			got = append(got, slices.Index(texts, h.Text))
		}
		if len(want) > 0 && want[0] == 0 {
			slices.Sort(got)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func aReasonThatFollowsAMentionIsTaken(t *testing.T, b backEnd) {
	const text = "The council will bring in harbour tolls next spring. Small boats would be driven away by the cost. The mayor then opened the flower show."
	if hits := b.newLibrary(t, corpus.Document{Title: "Harbour tolls", Text: text}).search(Query{Text: "harbour tolls"}); len(hits) != 2 || !strings.HasPrefix(hits[1].Text, "Small boats") {
		t.Errorf("an article on the subject gives %+v", hits)
	}
	if hits := b.newLibrary(t, corpus.Document{Title: "Town diary", Text: text}).search(Query{Text: "harbour tolls"}); len(hits) != 1 {
		t.Errorf("a passing mention gives %+v", hits)
	}
}

func aLongDocumentFillsNeitherTheModelNorTheColumn(t *testing.T, b backEnd) {
	long := corpus.Document{URL: "https://example.org/long", Date: "2020"}
	for i := range 2 * judged {
		long.Text += fmt.Sprintf("Harbour tolls would cost the owner of boat %d a week of pay.\n", i)
	}
	l := b.newLibrary(t, long, corpus.Document{Title: "Short", Text: "The quay was built with the money from harbour tolls."})
	query := Query{Text: "harbour tolls", Limit: 3}
	hits := l.search(query)
	if len(hits) != 3 || hits[0].URL == "" || hits[2].Title != "Short" || l.judged != judged {
		t.Errorf("after %d sentences were judged, the column is %+v", l.judged, hits)
	}
	if l.search(query); l.judged != judged {
		t.Errorf("asking again judged %d more", l.judged-judged)
	}
	l.useFinder("second")
	if l.search(query); l.judged != 2*judged {
		t.Errorf("another finder judged %d", l.judged-judged)
	}
}

func aSentenceInTwoArticlesIsShownOnce(t *testing.T, b backEnd) {
	const sentence = "Harbour tolls don’t help the café owners at all."
	bare := corpus.Document{Text: "Fog lay on the bay.\nHarbour tolls don't help the cafe owners at all."}
	alone := b.newLibrary(t, bare).search(Query{Text: "harbour tolls"})
	hits := b.newLibrary(t, bare, corpus.Document{Text: sentence, URL: "https://example.org/a"}).search(Query{Text: "harbour tolls"})
	if len(hits) != 1 || hits[0].Text != sentence || hits[0].ID != alone[0].ID || !slices.Equal(hits[0].Spans, []DocumentSpan{{0, 47, corpus.Pro}}) {
		t.Errorf("got %+v, and before the better copy %+v", hits, alone)
	}
}

func wordsOfTwoSentencesAreNoMention(t *testing.T, b backEnd) {
	l := b.newLibrary(t, corpus.Document{Text: "The yachts have all left the harbour. Tolls on the coast road have risen."})
	if r, err := l.engine.Search(t.Context(), Query{Text: "harbour tolls"}); err != nil || r.InDocuments {
		t.Errorf("search points to the documents: %+v, %v", r, err)
	}
}
