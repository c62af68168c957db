package evidence

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/build/mine/biography"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/topic"
	"ethos/internal/text/wikitext"
)

// knownName is the name of somebody whom a page mentions.
type knownName struct {
	title string
	// words are those of all their names, and surnames those that may stand alone.
	words, surnames []string
}

// matches reports whether a name has one of the surnames, and no word that is not theirs.
func (k knownName) matches(name []string) bool {
	hasSurname := false
	for _, w := range name {
		hasSurname = hasSurname || slices.Contains(k.surnames, w)
		initial := utf8.RuneCountInString(w) == 1
		if !slices.ContainsFunc(k.words, func(own string) bool {
			return strings.EqualFold(own, w) || initial && strings.HasPrefix(own, w)
		}) {
			return false
		}
	}
	return hasSurname
}

// Finder takes the blocks of one page in reading order, and remembers whom the page has named so far.
type Finder struct {
	url    string
	topics *topic.Catalogue
	// found holds the person, topic and text of each sentence that was returned.
	found map[[3]string]bool

	// subject has no title on a page that is about no one person.
	subject knownName
	gender  biography.Gender
	// linked holds the titles linked so far, by surname.
	linked map[string][]string
	// unindexed are the texts whose links are not yet in linked. Most pages never ask who was linked.
	unindexed []*wikitext.Text
}

// NewFinder starts on a page. p is its subject, or nil where it has none.
func NewFinder(a biography.Article, p *corpus.Person, url string, topics *topic.Catalogue) *Finder {
	f := &Finder{url: url, topics: topics, linked: map[string][]string{}, found: map[[3]string]bool{}}
	if p == nil {
		return f
	}
	f.gender = a.Gender()
	f.subject = knownName{title: p.Title, words: names.Words(p.Title), surnames: []string{names.Surname(p.Title)}}
	for _, alias := range p.Aliases {
		for _, w := range names.Words(alias) {
			if !slices.Contains(f.subject.words, w) {
				f.subject.words = append(f.subject.words, w)
			}
		}
	}
	// Counting the page's words finds a surname that comes first (Mao Zedong), in the
	// middle (Ortega y Gasset), or in another spelling than the title's.
	most := count(a, f.subject.surnames[0])
	for _, w := range f.subject.words {
		if len(w) > 1 && names.IsNameWord(w) && !names.IsGeneration(w) && !names.Precedes(strings.ToLower(w)) &&
			w != f.subject.surnames[0] && count(a, w) > most*3/2 {
			f.subject.surnames = append(f.subject.surnames, w)
		}
	}
	return f
}

func count(a biography.Article, word string) (n int) {
	for _, b := range a.Blocks {
		n += strings.Count(b.Plain, word+" ")
	}
	return n
}

func (f *Finder) noteLink(title string) {
	const most = 8 // so that a list of namesakes stays cheap; two are already ambiguous
	f.indexLinks()
	surname := names.Surname(title)
	if known := f.linked[surname]; len(known) < most && !slices.Contains(known, title) {
		f.linked[surname] = append(known, title)
	}
}

// NoteLinks lets later blocks mean the people whom t links by their surnames alone.
func (f *Finder) NoteLinks(t *wikitext.Text) {
	if len(t.Links) > 0 {
		f.unindexed = append(f.unindexed, t)
	}
}

func (f *Finder) indexLinks() {
	texts := f.unindexed
	f.unindexed = nil
	for _, t := range texts {
		for _, l := range t.Links {
			if biography.LinksPerson(*t, l) {
				f.noteLink(l.Target)
			}
		}
	}
}

// Resolve is the title of the one person whom an unlinked name means, or "".
// The subject's surname is theirs, whichever relatives the page has linked.
func (f *Finder) Resolve(name []string) string {
	if f.subject.matches(name) {
		return f.subject.title
	}
	f.indexLinks()
	found, surname := "", name[len(name)-1]
	for _, title := range f.linked[surname] {
		if !(knownName{words: names.Words(title), surnames: []string{surname}}).matches(name) {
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

var capitalRun = regexp.MustCompile(`\p{Lu}[\pL-]*\p{Ll}(?: (?:\p{Lu}\. )*\p{Lu}[\pL-]*\p{Ll})+`)

// OtherNames stands in for a page's lost links, so that a pronoun after somebody
// else's full name is not taken for the subject's.
func (f *Finder) OtherNames(s string) []wikitext.Link {
	var links []wikitext.Link
	for _, at := range capitalRun.FindAllStringIndex(s, -1) {
		name := s[at[0]:at[1]]
		for {
			first, rest, _ := strings.Cut(name, " ")
			if w := strings.ToLower(first); !linkingWords[w] && !text.IsPreposition(w) && !names.Precedes(w) &&
				biography.PronounGender(w) == biography.NoGender {
				break
			}
			name = rest
		}
		if strings.Contains(name, " ") && names.CouldBePerson(name) && !f.subject.matches(names.Words(name)) {
			links = append(links, wikitext.Link{Span: text.Span{Start: at[1] - len(name), End: at[1]}, Target: name})
		}
	}
	return links
}
