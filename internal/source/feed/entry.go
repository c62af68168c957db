// Package feed reads blogs and columns: RSS, Atom, JSON Feed and Rogue Scholar's records.
//
// An entry is its author's where the feed has its whole text and a person's full name, and the text is filed under
// opinion or written in the first person. Any other is read as news, whose prose is nobody's argument. An entry may
// have source.MaxRecord bytes, and a JSON feed as many in all.
package feed

import (
	"cmp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/prose"
	"ethos/internal/source/speech"
	"ethos/internal/source/webpage"
	"ethos/internal/text"
	"ethos/internal/text/weblink"
)

// entry is a post, whatever the syntax of its feed.
type entry struct {
	title, site, link, date, language string
	authors                           []corpus.Speaker
	categories                        []string
	// content is the whole text, and summary a part of it or an editor's line. Both are HTML. A summary has lost the
	// markup that shows a quotation, so it is never the author's.
	content, summary string
	// scholarly is true where the archive takes only its authors' own posts.
	scholarly bool
}

func (e entry) items(line int, origin string) []corpus.Item {
	if text.IsForeignTag(e.language) {
		return []corpus.Item{source.Skipped(line, prose.NotEnglish)}
	}
	all, own, err := webpage.Fragment(cmp.Or(e.content, e.summary))
	if err != nil {
		return []corpus.Item{{Line: line, Bad: err}}
	}
	e.title, e.site, e.link = prose.OneLine(prose.Unescape(e.title)), prose.OneLine(e.site), weblink.Checked(e.link)
	e.site = cmp.Or(e.site, weblink.Host(e.link))
	e.authors = authored.Credited(e.authors, all)
	if e.isArgued(all, own) {
		w := authored.Work{Authors: e.authors, Paragraphs: own}
		w.Kind, w.Work, w.Source, w.URL, w.Date = corpus.Article, e.title, e.site, e.link, e.date
		return w.WithoutNotes().Items(line, origin)
	}
	if useless := prose.Useless(all); useless != "" {
		return []corpus.Item{source.Skipped(line, useless)}
	}
	return []corpus.Item{{Line: line, Document: &corpus.Document{Title: e.title, Text: strings.Join(all, "\n"),
		Source: cmp.Or(e.site, origin), URL: e.link, Date: e.date}}}
}

func (e entry) isArgued(all, own []string) bool {
	if e.content == "" || len(e.authors) == 0 || e.authors[0].Name == "" || authored.HasOtherVoices(e.title, all) {
		return false
	}
	if e.scholarly || authored.IsOpinion(e.link, e.categories...) {
		return true
	}
	isNews := func(category string) bool { return strings.EqualFold(category, "news") }
	return !slices.ContainsFunc(e.categories, isNews) && speech.IsFirstPerson(strings.Join(own, "\n"))
}

// byline reads the names that a feed gives for an entry. It is empty unless the first is a person's.
func byline(written []string) (authors []corpus.Speaker) {
	for i, name := range written {
		// RSS gives an address, with the name in brackets.
		if address, rest, found := strings.Cut(name, "("); found && strings.Contains(address, "@") {
			name = strings.TrimSuffix(rest, ")")
		}
		named := authored.Byline(name)
		if i == 0 && named == nil {
			return nil
		}
		authors = append(authors, named...)
	}
	return authors
}
