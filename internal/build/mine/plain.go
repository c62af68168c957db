package mine

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

// plainPage mines a page that has lost its templates and categories, and so has
// neither seeds nor credited quotations. It has no time of revision, which
// ranks it below every revision with markup.
func plainPage(p corpus.Page, topics *topic.Catalogue) corpus.MinedPage {
	title := wikitext.Title(p.Title)
	a := article{Document: wikitext.Parse(p.Wikitext), title: title, url: pageURL(p.Site, title), topics: topics}
	mined := corpus.MinedPage{Title: title, Person: a.personFromLead()}
	subject := mined.Person
	if name := a.positionsOf(); name != "" {
		subject = &corpus.Person{Title: name}
	}
	linked := slices.ContainsFunc(a.Blocks, func(b wikitext.Block) bool { return len(b.Links) > 0 })
	if !linked && subject == nil {
		return mined
	}
	c := newCast(a, subject)
	seen := map[evidenceKey]bool{}
	for _, b := range a.Blocks {
		if !linked {
			b.Links = c.otherNames(b.Plain)
		}
		for _, e := range a.evidence(b, c) {
			// Without a link, a name could be any namesake's.
			if key := (evidenceKey{e.Person, e.Topic, e.Text}); !seen[key] && (linked || e.Person == subject.Title) {
				seen[key] = true
				mined.Evidence = append(mined.Evidence, e)
			}
		}
		c.meetLinks(&b.Text)
	}
	return mined
}

var capitalRun = regexp.MustCompile(`\p{Lu}[\pL-]*\p{Ll}(?: (?:\p{Lu}\. )*\p{Lu}[\pL-]*\p{Ll})+`)

// otherNames stands in for a page's lost links, so that a pronoun after somebody
// else's full name is not taken for the subject's.
func (c *cast) otherNames(s string) []wikitext.Link {
	var links []wikitext.Link
	for _, at := range capitalRun.FindAllStringIndex(s, -1) {
		name := s[at[0]:at[1]]
		for {
			first, rest, _ := strings.Cut(name, " ")
			if w := strings.ToLower(first); !linkingWords[w] && !prepositions[w] && !styleWords[w] && pronounGender(w) == noGender {
				break
			}
			name = rest
		}
		if strings.Contains(name, " ") && couldNamePerson(name) && !c.subject.answersTo(nameWords(name)) {
			links = append(links, wikitext.Link{Span: wikitext.Span{Start: at[1] - len(name), End: at[1]}, Target: name})
		}
	}
	return links
}
