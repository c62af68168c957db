package biography

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/wikitext"
)

// yearAndEra captures "1818" or "470" and " BC".
const yearAndEra = `\b(\d{3,4})\b( BCE?)?`

var (
	bornOn   = regexp.MustCompile(`(?:\bborn|\bb\.|\(Born):? [^()]{0,80}?` + yearAndEra)
	lifeSpan = regexp.MustCompile(yearAndEra + `(?:\([\d-]+\))?[^()–—]{0,60}?(?:[–—-]| to )[^()]{0,30}?` + yearAndEra)
	// otherBeings have a life's dates, an occupation or a pronoun, and are no humans.
	otherBeings = text.WordSet(`fictional fictitious character characters legendary mythical mythological god goddess deity superhero supervillain
		horse racehorse thoroughbred stallion mare dog cat chimpanzee gorilla elephant bear panda orca whale sheep
		band duo trio ship battleship pseudonym persona mascot`)
)

// PersonFromLead recognises a biography by its first sentence, "Ada Okafor (born
// 1965) is a Nigerian economist", and is nil for any other page.
func (a Article) PersonFromLead() *corpus.Person {
	lead, opening := a.plainLead()
	if lead == nil || a.Nature() == NotHuman {
		return nil
	}
	predicate := lead.Plain[len(opening):]
	role := LeadRole(predicate)
	// Only the words before "of" or "in" say what the subject is: not so in "a novel by the poet".
	kind := text.LowerWords(role)
	if i := slices.IndexFunc(kind, func(w string) bool { return text.IsPreposition(w) }); i >= 0 {
		kind = kind[:i]
	}
	if i := slices.IndexFunc(kind, func(w string) bool { return otherBeings[w] }); i >= 0 &&
		!strings.Contains(role, "character act") {
		return nil
	}
	born, died := lifeYears(opening)
	named := names.CouldBePerson(a.Title) && !strings.HasPrefix(opening, "The ")
	works := len(OccupationsIn(strings.Join(kind, " "))) > 0
	gendered := a.Gender() != NoGender
	switch {
	case born != 0 && died == 0 && !strings.HasPrefix(opening, "The "):
	case born != 0 && (works || gendered && !strings.HasPrefix(opening, "The ") && a.callsByPronoun(lead.Plain)):
	case named && works && gendered && a.callsByPronoun(lead.Plain):
	default:
		return nil
	}
	// With its name in bold, the lead is read as any biography's is.
	end := len(opening)
	if i := strings.IndexAny(opening, "(,"); i > 0 {
		end = i
	}
	name := wikitext.Text{Plain: opening[:end] + predicate, Bold: []text.Span{{End: end}}}
	a.Document = &wikitext.Document{Blocks: []wikitext.Block{{Kind: wikitext.Paragraph, Text: name}}}
	p := a.Person()
	p.Born, p.Died = born, died
	return p
}

// plainLead finds the paragraph that defines the page's title, and its words
// before "is" or "was". Captions may stand above it.
func (a Article) plainLead() (lead *wikitext.Block, opening string) {
	const within = 6
	words := names.Words(unaccented(a.Title))
	for i := range a.Blocks[:min(len(a.Blocks), within)] {
		b := &a.Blocks[i]
		start := beforeVerb(b.Plain)
		if b.Kind != wikitext.Paragraph || start == "" {
			continue
		}
		if !slices.ContainsFunc(words, func(w string) bool {
			return text.StartsUpper(w) && strings.Contains(unaccented(start), w)
		}) {
			continue
		}
		if born, _ := lifeYears(start); born != 0 {
			return b, start
		}
		if lead == nil {
			lead, opening = b, start
		}
	}
	return lead, opening
}

var leadVerb = regexp.MustCompile(` (?:is|was|reigned|served) `)

// beforeVerb is the subject of a paragraph's first sentence with its brackets, or "".
func beforeVerb(s string) string {
	const longest = 700
	for _, at := range leadVerb.FindAllStringIndex(s[:min(len(s), longest)], -1) {
		if start := s[:at[0]]; strings.Count(start, "(") <= strings.Count(start, ")") {
			return start
		}
	}
	return ""
}

func unaccented(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(s))
}

// callsByPronoun reports whether a sentence near the start begins with "He" or "She".
func (a Article) callsByPronoun(lead string) bool {
	for _, b := range a.Blocks[:min(len(a.Blocks), 3)] {
		lead += " " + b.Plain
	}
	return strings.Contains(lead, ". He ") || strings.Contains(lead, ". She ")
}

// lifeYears reads "(1818 – 1883)" or "(born 5 May 1965)". A span too short or
// too long for a life gives none.
func lifeYears(opening string) (born, died int) {
	year := func(digits string, bc bool) int {
		n, _ := strconv.Atoi(digits)
		if bc {
			return -n
		}
		return n
	}
	if m := lifeSpan.FindStringSubmatch(opening); m != nil {
		born, died = year(m[1], m[2] != "" || m[4] != ""), year(m[3], m[4] != "")
		if age := died - born; age >= 10 && age <= 120 {
			return born, died
		}
	}
	if m := bornOn.FindStringSubmatch(opening); m != nil {
		return year(m[1], m[2] != ""), 0
	}
	return 0, 0
}
