package build

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"ethos/internal/build/mine/wikiquote"
	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/names"
)

// wikiquotePages holds Wikiquote's current pages. Its titles and redirects are its
// own, and only lead to Wikipedia's.
type wikiquotePages struct {
	byTitle map[string]store.RawPage
	ids     map[int64]bool
}

func newWikiquotePages() wikiquotePages {
	return wikiquotePages{map[string]store.RawPage{}, map[int64]bool{}}
}

func (w wikiquotePages) add(page store.RawPage) { w.byTitle[page.Title], w.ids[page.ID] = page, true }

// otherPeople lists the people whom only Wikiquote identifies. Any other source is preferred, since Wikiquote's
// introductions say little.
func (w wikiquotePages) otherPeople(known store.Identities) []corpus.Person {
	if len(w.byTitle) == 0 {
		return nil
	}
	titles := map[string]bool{}
	for _, p := range known.People {
		titles[p.Title] = true
		for _, title := range p.OtherTitles {
			titles[title] = true
		}
	}
	for _, redirect := range known.Redirects {
		titles[redirect.From] = true
	}
	var found []corpus.Person
	for _, title := range slices.Sorted(maps.Keys(w.byTitle)) {
		if p := w.byTitle[title].Person; p != nil && p.Expert && !titles[p.Title] {
			found = append(found, *p)
		}
	}
	return found
}

// speaker turns a Wikiquote title into Wikipedia's. Where the page is not at
// hand it keeps the title, as the two wikis name people alike. A link to a page
// that is no person's gives no speaker.
func (w wikiquotePages) speaker(s corpus.Speaker) corpus.Speaker {
	if !s.Wikiquote {
		return s
	}
	const longestChain = 5
	for range longestChain {
		page, found := w.byTitle[s.Title]
		switch {
		case !found:
			return corpus.Speaker{Name: names.Unbracketed(s.Title), Title: s.Title}
		case page.Person != nil:
			return corpus.Speaker{Name: names.Unbracketed(s.Title), Title: page.Person.Title}
		case page.Redirect == "":
			return corpus.Speaker{}
		}
		s.Title = page.Redirect
	}
	return corpus.Speaker{}
}

// resolveCitation decides what a citation leaves open until its speaker is known: whether
// its year is an edition's, and whether its book may be fiction.
func resolveCitation(u corpus.Utterance, p *corpus.Person) corpus.Utterance {
	if u.Book && wikiquote.MayBeFiction(p, u.Date) {
		u.Cautions = append(u.Cautions, corpus.FromWork)
	}
	year, err := strconv.Atoi(u.Date[:min(4, len(u.Date))])
	if err == nil && (year < p.Born || year > cmp.Or(p.Died, year) || u.Reprint && p.Born == 0 && p.Died == 0) {
		u.Date = ""
	}
	return u
}
