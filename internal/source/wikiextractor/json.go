package wikiextractor

import (
	"bufio"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/article"
	"ethos/internal/source/prose"
)

// JSON reads records of a title and a text that come from Wikipedia.
var JSON source.Format = jsonFormat{}

type jsonFormat struct{}

func (jsonFormat) Name() string { return "wikiextractor" }

func (jsonFormat) Recognise(head []byte) source.Score {
	_, records := article.Sample(head, isPage)
	pages := 0
	for _, record := range records {
		if fromWikipedia(record) {
			pages++
		}
	}
	return source.Schema.If(2*pages > len(records))
}

func isPage(record gjson.Result) bool {
	only := true
	record.ForEach(func(key, _ gjson.Result) bool {
		only = slices.Contains([]string{"id", "revid", "url", "title", "text"}, key.Str)
		return only
	})
	return only && record.Get("title").Str != "" && record.Get("text").Type == gjson.String
}

var (
	wikiAddress = regexp.MustCompile(`^https?://[^/]+\.wikipedia\.org/|[?&]curid=\d+$`)
	wikiMarks   = regexp.MustCompile(`From Wikipedia, the free encyclopedia|Schools Wikipedia Selection|\(disambiguation\)`)
	definition  = regexp.MustCompile(` (?:is|was|are|were) (?:an?|the|one) `)
)

// fromWikipedia tells a page from a news article with the same keys. Without an
// address it goes by the lead, which on Wikipedia defines the title.
func fromWikipedia(record gjson.Result) bool {
	if address := record.Get("url").Str; address != "" {
		return wikiAddress.MatchString(address)
	}
	const leadWithin = 4000
	text := record.Get("text").Str
	text = text[:min(len(text), leadWithin)]
	if wikiMarks.MatchString(text) {
		return true
	}
	title, _, _ := strings.Cut(strings.ToLower(record.Get("title").Str), " (")
	for _, p := range prose.Paragraphs(text) {
		if at := definition.FindStringIndex(p); at != nil && at[0] < 400 {
			subject := strings.ToLower(p[:at[0]])
			return !slices.ContainsFunc(strings.Fields(title), func(w string) bool { return !strings.Contains(subject, strings.Trim(w, ",")) })
		}
	}
	return false
}

func (jsonFormat) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	r := bufio.NewReaderSize(f.Reader, source.HeadSize)
	head, _ := r.Peek(source.HeadSize) // The scanner meets the same error.
	layout, _ := article.Sample(head, isPage)
	return article.Each(ctx, r, layout, emit, func(record gjson.Result, line int) corpus.Item {
		title, text := record.Get("title").Str, record.Get("text")
		if title == "" || text.Type != gjson.String {
			return corpus.Item{Line: line, Bad: errors.New("a page needs a title and a text")}
		}
		return item(record.Get("url").Str, title, text.Str, line)
	})
}
