package encyclopedia

import (
	"net/url"
	"slices"
	"strings"

	"ethos/internal/build/mine/evidence"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

// plainPage mines a page that has lost its templates and categories, and so has
// neither seeds nor credited quotations. It has no time of revision, which
// ranks it below every revision with markup.
func plainPage(p corpus.Page, topics *topic.Catalogue) corpus.MinedPage {
	a := parse(p, topics)
	mined := corpus.MinedPage{Title: a.Title, Person: a.PersonFromLead()}
	subject := mined.Person
	if name := a.PositionsOf(); name != "" {
		subject = &corpus.Person{Title: name}
	}
	linked := slices.ContainsFunc(a.Blocks, func(b wikitext.Block) bool { return len(b.Links) > 0 })
	if !linked && subject == nil {
		return mined
	}
	finder := evidence.NewFinder(a.Article, subject, a.url, topics)
	for _, b := range a.Blocks {
		if !linked {
			b.Links = finder.OtherNames(b.Plain)
		}
		for _, e := range finder.Find(b) {
			// Without a link, a name could be any namesake's.
			if linked || e.Person == subject.Title {
				mined.Evidence = append(mined.Evidence, e)
			}
		}
		finder.NoteLinks(&b.Text)
	}
	return mined
}

// PlainDocument is the running text of a Wikipedia page that came without markup.
func PlainDocument(p corpus.Page) corpus.Document {
	var paragraphs []string
	for _, b := range wikitext.Parse(p.Wikitext).Blocks {
		if b.Kind == wikitext.Paragraph {
			paragraphs = append(paragraphs, b.Plain)
		}
	}
	title := wikitext.Title(p.Title)
	d := corpus.Document{Title: title, Text: strings.Join(paragraphs, "\n"), Source: "Wikipedia",
		URL: wikitext.PageURL(p.Site, title)}
	if site, err := url.Parse(d.URL); err == nil && !strings.HasSuffix(site.Host, ".wikipedia.org") {
		d.Source = site.Host
	}
	return d
}
