package mine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/text/wikitext"
)

// figure is somebody whom a page names.
type figure struct {
	title string
	// words are those of all their names, and called those that may stand alone.
	words, called []string
}

// answersTo reports whether a name has one of the figure's surnames and nothing that is not theirs.
func (f figure) answersTo(name []string) bool {
	called := false
	for _, w := range name {
		called = called || slices.Contains(f.called, w)
		initial := utf8.RuneCountInString(w) == 1
		if !slices.ContainsFunc(f.words, func(own string) bool { return strings.EqualFold(own, w) || initial && strings.HasPrefix(own, w) }) {
			return false
		}
	}
	return called
}

// cast is who a page has named so far.
type cast struct {
	// subject has no title on a page that is about no one person.
	subject figure
	gender  gender
	died    int
	// linked holds the titles linked so far, by surname.
	linked map[string][]string
	// unmet are the texts whose links are not yet in linked. Most pages never ask who was linked.
	unmet []*wikitext.Text
}

// newCast starts a page's cast with its subject, which is nil where it has none.
func newCast(a article, p *corpus.Person) *cast {
	c := &cast{linked: map[string][]string{}}
	if p == nil {
		return c
	}
	c.died, c.gender = p.Died, a.gender()
	c.subject = figure{title: p.Title, words: nameWords(p.Title), called: []string{surnameOf(p.Title)}}
	for _, alias := range p.Aliases {
		for _, w := range nameWords(alias) {
			if !slices.Contains(c.subject.words, w) {
				c.subject.words = append(c.subject.words, w)
			}
		}
	}
	// The page's own habit finds a surname that comes first (Mao Zedong), in the
	// middle (Ortega y Gasset), or in another spelling than the title's.
	most := a.count(c.subject.called[0])
	for _, w := range c.subject.words {
		if len(w) > 1 && isNameWord(w) && !nameSuffixes[w] && !styleWords[strings.ToLower(w)] && w != c.subject.called[0] && a.count(w) > most*3/2 {
			c.subject.called = append(c.subject.called, w)
		}
	}
	return c
}

func (a article) count(word string) (n int) {
	for _, b := range a.Blocks {
		n += strings.Count(b.Plain, word+" ")
	}
	return n
}

func (c *cast) meet(title string) {
	const most = 8 // so that a list of namesakes stays cheap; two are already ambiguous
	c.catchUp()
	surname := surnameOf(title)
	if known := c.linked[surname]; len(known) < most && !slices.Contains(known, title) {
		c.linked[surname] = append(known, title)
	}
}

func (c *cast) meetLinks(t *wikitext.Text) {
	if len(t.Links) > 0 {
		c.unmet = append(c.unmet, t)
	}
}

func (c *cast) catchUp() {
	texts := c.unmet
	c.unmet = nil
	for _, t := range texts {
		for _, l := range t.Links {
			if linksPerson(*t, l) {
				c.meet(l.Target)
			}
		}
	}
}

// named is the title of the one person whom an unlinked name means, or "".
// The subject's surname is theirs, whichever relatives the page has linked.
func (c *cast) named(name []string) string {
	if c.subject.answersTo(name) {
		return c.subject.title
	}
	c.catchUp()
	found, surname := "", name[len(name)-1]
	for _, title := range c.linked[surname] {
		if !(figure{words: nameWords(title), called: []string{surname}}).answersTo(name) {
			continue
		}
		switch {
		case found == "" || found == surname: // [[Kant]] and [[Immanuel Kant]] are one man
			found = title
		case title != surname:
			return ""
		}
	}
	return found
}

type gender int

const (
	noGender gender = iota
	masculine
	feminine
)

func pronounGender(word string) gender {
	switch word {
	case "he", "He", "his", "His", "him", "himself":
		return masculine
	case "she", "She", "her", "Her", "herself":
		return feminine
	}
	return noGender
}

// gender is that of the pronouns which a biography clearly prefers. It serves
// only to resolve them, and is never stored.
func (a article) gender() gender {
	const enough = 60
	var n [3]int
	for _, b := range a.Blocks {
		if b.Kind == wikitext.Quote {
			continue
		}
		for w := range strings.SplitSeq(b.Plain, " ") {
			n[pronounGender(w)]++
		}
		if n[masculine]+n[feminine] > enough {
			break
		}
	}
	switch {
	case 2*n[masculine] > 3*n[feminine]:
		return masculine
	case 2*n[feminine] > 3*n[masculine]:
		return feminine
	}
	return noGender
}
