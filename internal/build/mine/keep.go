package mine

import (
	"net/url"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text/passage"
	"ethos/internal/text/wikitext"
)

func keep(m *corpus.Mined, d corpus.Document, stemmer *passage.Stemmer) {
	if kept, ok := passage.Document(d, stemmer); ok {
		m.Documents = append(m.Documents, kept)
	}
}

// plainDocument is the running text of a Wikipedia page that came without markup.
func plainDocument(p corpus.Page) corpus.Document {
	var paragraphs []string
	for _, b := range wikitext.Parse(p.Wikitext).Blocks {
		if b.Kind == wikitext.Paragraph {
			paragraphs = append(paragraphs, b.Plain)
		}
	}
	title := wikitext.Title(p.Title)
	d := corpus.Document{Title: title, Text: strings.Join(paragraphs, "\n"), Source: "Wikipedia", URL: pageURL(p.Site, title)}
	if site, err := url.Parse(d.URL); err == nil && !strings.HasSuffix(site.Host, ".wikipedia.org") {
		d.Source = site.Host
	}
	return d
}
