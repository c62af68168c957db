package wikigen

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/wikipedia"
)

// Samples are real articles, cut up so that a copy is quick to write.
type Samples struct{ people, others []sample }

type sample struct {
	title markup
	// sections start with the lead and end with the one that holds the categories.
	sections []markup
	// size is that of the sections between those two.
	size int
}

// markup is escaped XML, cut where a copy adds something.
type markup []piece

type piece struct {
	text string
	// surname numbers the surname that text ends in, from 1.
	surname uint64
	// open is true where any word may follow.
	open bool
}

// ReadSamples takes the articles of some dumps. Of pages with one title, the first counts.
func ReadSamples(ctx context.Context, paths []string) (*Samples, error) {
	var people, others []*corpus.Page
	seen := map[string]bool{}
	for _, path := range paths {
		err := source.Read(ctx, path, []source.Format{wikipedia.Format}, source.Options{}, func(_, _ string, item corpus.Item) error {
			switch p := item.Page; {
			case p == nil || p.Namespace != 0 || p.Redirect != "" || seen[p.Title]:
			case (strings.Contains(p.Wikitext, " births]]") || strings.Contains(p.Wikitext, " deaths]]")) && surname(p.Title) != "":
				people, seen[p.Title] = append(people, p), true
			default:
				others, seen[p.Title] = append(others, p), true
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(people) == 0 || len(others) == 0 {
		return nil, errors.New("the samples need both biographies and other articles")
	}
	names := surnamesIn(people, others)
	s := &Samples{}
	for _, p := range people {
		s.people = append(s.people, names.sample(p))
	}
	for _, p := range others {
		s.others = append(s.others, names.sample(p))
	}
	return s, nil
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// surname is a title's last long word with a capital, before any bracket.
func surname(title string) (last string) {
	name, _, _ := strings.Cut(title, " (")
	for w := range strings.FieldsFuncSeq(name, notLetter) {
		if len(w) > 2 && w != strings.ToLower(w) && w != strings.ToUpper(w) {
			last = w
		}
	}
	return last
}

type surnames map[string]uint64

var fullName = regexp.MustCompile(`^(\p{Lu}\p{Ll}+)(?: \p{Lu}\p{Ll}*\.?)? \p{Lu}\p{Ll}+$`)

// surnamesIn finds those of the people, and of the links that start with one of their given names.
func surnamesIn(people, others []*corpus.Page) surnames {
	names, given := surnames{}, map[string]bool{}
	add := func(title string) {
		if w := surname(title); w != "" && names[w] == 0 {
			names[w] = uint64(len(names) + 1)
		}
	}
	for _, p := range people {
		add(p.Title)
		if m := fullName.FindStringSubmatch(p.Title); m != nil {
			given[m[1]] = true
		}
	}
	for _, pages := range [][]*corpus.Page{people, others} {
		for _, p := range pages {
			for link := range strings.SplitSeq(p.Wikitext, "[[") {
				target := link[:max(strings.IndexAny(link, "|]"), 0)]
				if first, _, _ := strings.Cut(target, " "); given[first] && fullName.MatchString(target) && !thingWords[surname(target)] {
					add(target)
				}
			}
		}
	}
	return names
}

// thingWords end the names of things that are called after people. As
// surnames they would turn every such thing into a likely person.
var thingWords = map[string]bool{
	"University": true, "College": true, "School": true, "Institute": true, "Society": true, "Foundation": true, "Center": true, "Library": true,
	"Museum": true, "Award": true, "Prize": true, "Medal": true, "County": true, "City": true, "Island": true, "Islands": true, "River": true,
	"Church": true, "Party": true, "Press": true, "Company": true, "War": true, "Act": true, "Union": true, "Empire": true, "Republic": true,
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

func (names surnames) sample(p *corpus.Page) sample {
	s := sample{title: names.cut(escape.Replace(p.Title), false)}
	for rest := escape.Replace(p.Wikitext); rest != ""; {
		end := strings.Index(rest, "\n==") + 1
		if end == 0 || strings.Contains(rest[:end], "[[Category:") {
			end = len(rest)
		} else if len(s.sections) > 0 {
			s.size += end
		}
		s.sections, rest = append(s.sections, names.cut(rest[:end], true)), rest[end:]
	}
	return s
}

// cut ends a piece after each surname, and in prose after each "the" outside a
// link. Categories stay as they are, since seeds are read from them.
func (names surnames) cut(text string, prose bool) (m markup) {
	from, start, inLink := 0, -1, false
	for i, r := range text {
		if unicode.IsLetter(r) {
			if start < 0 {
				start = i
			}
			continue
		}
		word := ""
		if start >= 0 {
			word, start = text[start:i], -1
		}
		if word == "Category" && r == ':' && inLink {
			break
		}
		p := piece{text: text[from:i], open: prose && word == "the" && r == ' ' && !inLink}
		if word != "" && (word[0] < 'a' || word[0] > 'z') {
			p.surname = names[word]
		}
		if p.open || p.surname > 0 {
			m, from = append(m, p), i
		}
		inLink = r == '[' || inLink && r != ']'
	}
	last := piece{text: text[from:]}
	if start >= 0 {
		last.surname = names[text[start:]]
	}
	return append(m, last)
}
