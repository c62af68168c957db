package encyclopedia

import (
	"slices"
	"strings"
	"unicode"

	"ethos/internal/build/mine/biography"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

// categorySeeds leaves out a side that the person gave up: Wikipedia keeps a
// "Former Marxist" among the "Marxist writers". The giving up is a seed with no
// side, since lists and sentences elsewhere may still give the old one.
func (a article) categorySeeds() []corpus.Seed {
	renounced, seen := map[topic.Sided]bool{}, map[corpus.Seed]bool{}
	var seeds, left []corpus.Seed
	for _, category := range a.Categories {
		for _, s := range a.topics.Renounced(category) {
			renounced[s] = true
			left = append(left, corpus.Seed{Person: a.Title, Topic: s.Topic.Name, Stance: corpus.None,
				Origin: "Category:" + category, URL: a.url})
		}
	}
	for _, category := range a.Categories {
		for _, s := range a.topics.Seeds(category) {
			seed := corpus.Seed{Person: a.Title, Topic: s.Topic.Name, Stance: s.Side, Origin: "Category:" + category,
				URL: a.url}
			if !seen[seed] && !renounced[s] {
				seen[seed] = true
				seeds = append(seeds, seed)
			}
		}
	}
	return append(seeds, left...)
}

// doubtfulHeadings mark the parts of a list whose people may not hold its view.
var doubtfulHeadings = text.WordSet(`former formerly ex lapsed disputed debated doubtful uncertain unconfirmed unclear possible possibly alleged
	rumored rumoured suspected mistaken mistakenly misidentified erroneously fictional fiction critics opponents related non not agnostics`)

// listSeeds gives each entry of a "List of ..." page the list's side.
func (a article) listSeeds() []corpus.Seed {
	if !strings.HasPrefix(a.Title, "List of ") {
		return nil
	}
	sides := a.topics.Seeds(a.Title)
	if len(sides) == 0 {
		return nil
	}
	inTitle := text.LowerWords(a.Title)
	doubtful := func(heading string) bool {
		return slices.ContainsFunc(text.LowerWords(heading), func(w string) bool {
			return doubtfulHeadings[w] && !slices.Contains(inTitle, w)
		})
	}
	var seeds []corpus.Seed
	seen := map[string]bool{}
	// A label is a ";" or bold line, which lists use as a lesser heading.
	doubtfulSection, doubtfulLabel := false, false
	entryDepth := 0 // of the last entry; deeper items are remarks on it
	var column nameColumn
	for _, b := range a.Blocks {
		person := ""
		switch {
		case b.Kind == wikitext.Heading:
			doubtfulSection, doubtfulLabel, entryDepth = slices.ContainsFunc(b.Section, doubtful), false, 0
		case b.Marker == ";" || b.Kind == wikitext.Paragraph && len(b.Bold) == 1 &&
			b.Bold[0].End-b.Bold[0].Start >= len(b.Plain)-1:
			doubtfulLabel, entryDepth = doubtful(b.Plain), 0
		case b.Kind == wikitext.Row:
			person = column.entry(b)
		case b.Kind == wikitext.Item && !strings.HasSuffix(b.Marker, ":") &&
			(entryDepth == 0 || len(b.Marker) <= entryDepth):
			if person, entryDepth = listEntry(b.Text), 0; person != "" && len(b.Plain) > b.Links[0].End+1 ||
				strings.Contains(person, " ") {
				entryDepth = len(b.Marker)
			}
		}
		if person == "" || seen[person] || doubtfulLabel || doubtfulSection {
			continue
		}
		seen[person] = true
		for _, s := range sides {
			seeds = append(seeds, corpus.Seed{Person: person, Topic: s.Topic.Name, Stance: s.Side, Origin: a.Title,
				URL: a.url})
		}
	}
	return seeds
}

// listEntry is the title that an entry starts with. An entry that starts with
// an unlinked name has none: its links are to other people.
func listEntry(t wikitext.Text) string {
	if len(t.Links) == 0 {
		return ""
	}
	link := t.Links[0]
	for _, w := range text.LowerWords(t.Plain[:link.Start]) {
		if !names.Precedes(w) {
			return ""
		}
	}
	if !biography.LinksPerson(t, link) || text.HasAnyPrefix(t.Plain[link.End:], "'s", "’s") {
		return ""
	}
	return link.Target
}

// nameColumn remembers which column of a table has the names, so that its header is read once.
type nameColumn struct {
	header wikitext.Value
	index  int
}

// entry is the entry in the column of names, or else in the first cell with words.
func (c *nameColumn) entry(row wikitext.Block) string {
	if len(row.Columns) == len(row.Cells) && len(row.Cells) > 0 {
		if c.header != row.Columns[0] {
			c.header, c.index = row.Columns[0], slices.IndexFunc(row.Columns, func(column wikitext.Value) bool {
				w := text.LowerWords(column.Text().Plain)
				return len(w) > 0 && (w[len(w)-1] == "name" || w[0] == "person")
			})
		}
		if c.index >= 0 {
			return listEntry(row.Cells[c.index].Text())
		}
	}
	for _, cell := range row.Cells {
		if t := cell.Text(); strings.ContainsFunc(t.Plain, unicode.IsLetter) {
			return listEntry(t)
		}
	}
	return ""
}
