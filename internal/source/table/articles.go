package table

import (
	"cmp"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/prose"
	"ethos/internal/text/weblink"
)

var headlineKeys = []string{"title", "headline"}

// holdsArticles tells a table of news, whose authors report the words of others,
// from one of statements. Naming the speaker's column overrules it.
func (t *reader) holdsArticles(c columns, text, speaker string, sample []row) bool {
	const long = 600
	headed := c.pick(headlineKeys) != ""
	if t.file.Options.SpeakerColumn != "" || !strings.HasPrefix(speaker, "author") || !headed && strings.HasPrefix(text, "quot") {
		return false
	}
	reports := 0
	for _, r := range sample {
		if body := r.get(text); len(body) >= long && prose.ReportsSpeech(body) {
			reports++
		}
	}
	return headed && 3*reports > len(sample) || 2*reports > len(sample)
}

func (t *reader) articles(text string) schema {
	return func(r row) record {
		paragraphs := prose.Paragraphs(prose.Unescape(r.get(text)))
		switch {
		case len(paragraphs) == 0:
			return bad(errNoText)
		case !prose.IsEnglish(paragraphs):
			return record{Item: source.Skipped(0, prose.NotEnglish)}
		}
		return record{Item: corpus.Item{Document: &corpus.Document{
			Title:  r.get(headlineKeys...),
			Text:   strings.Join(paragraphs, "\n"),
			Source: cmp.Or(given(r.get("publication", "publisher", "source")), t.file.Origin()),
			URL:    weblink.Completed(r.get(urlKeys...)),
		}}, date: r.get("date", "published", "publishedat", "year")}
	}
}
