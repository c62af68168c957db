package mine

import (
	"crypto/sha256"
	"encoding/hex"
	"net/url"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/passage"
	"ethos/internal/text/weblink"
	"ethos/internal/text/wikitext"
)

func keep(m *corpus.Mined, d corpus.Document, stemmer *passage.Stemmer) {
	if kept, ok := Keep(d, stemmer); ok {
		m.Documents = append(m.Documents, kept)
	}
}

// Keep is a document's own text, cut and ready for the index. It reports false where there is none.
func Keep(d corpus.Document, stemmer *passage.Stemmer) (corpus.MinedDocument, bool) {
	body := mendEncoding(d.Text)
	kept := corpus.MinedDocument{
		Origin:   corpus.Origin{Title: mendEncoding(d.Title), Source: d.Source, Date: d.Date},
		Passages: passage.Cut(body),
	}
	if len(kept.Passages) == 0 {
		return kept, false
	}
	kept.URL = weblink.Checked(d.URL)
	wording := sha256.Sum256([]byte(text.Normalise(body)))
	kept.Wording = hex.EncodeToString(wording[:12])
	for _, p := range kept.Passages {
		kept.Stems = append(kept.Stems, strings.Join(stemmer.Stems(p), " "))
	}
	return kept, true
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
