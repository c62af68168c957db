package mine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/wikitext"
)

const (
	lifeMonth = `(?:January|February|March|April|May|June|July|August|September|October|November|December)`
	// lifeDate is "1818", "c. 470 BC", "5 May 1818" or "May 5, 1818". It captures the year and the era.
	lifeDate = `(?:c\. ?)?(?:\d{1,2} )?(?:` + lifeMonth + `,? (?:\d{1,2},? )?)?(\d{3,4})\b( BCE?)?`
)

var (
	bornOn   = regexp.MustCompile(`\b(?:[Bb]orn|b\.):? (?:[^()\d]{0,80}?)` + lifeDate)
	lifeSpan = regexp.MustCompile(lifeDate + `[^()–—]{0,60}? ?(?:[–—]|-| to ) ?(?:died )?` + lifeDate)
	// otherBeings have a life's dates, an occupation or a pronoun, and are no humans.
	otherBeings = text.WordSet(`fictional fictitious character characters legendary mythical mythological god goddess deity superhero supervillain
		horse racehorse thoroughbred stallion mare dog cat chimpanzee gorilla elephant bear panda orca whale sheep
		band duo trio ship battleship pseudonym persona mascot`)
)

// personFromLead recognises a biography by its first sentence, "Ada Okafor (born
// 1965) is a Nigerian economist", and is nil for any other page.
func (a article) personFromLead() *corpus.Person {
	lead, opening := a.plainLead()
	if lead == nil || a.nature() == otherPage {
		return nil
	}
	role := leadRole(lead.Plain)
	// Only the words before "of" or "in" say what the subject is: not so in "a novel by the poet".
	kind := lowerWords(role)
	if i := slices.IndexFunc(kind, func(w string) bool { return prepositions[w] }); i >= 0 {
		kind = kind[:i]
	}
	if i := slices.IndexFunc(kind, func(w string) bool { return otherBeings[w] }); i >= 0 && (i+1 == len(kind) || !occupationWords[kind[i+1]] || strings.HasPrefix(kind[i], "ficti")) {
		return nil
	}
	born, died := lifeYears(opening)
	named := couldNamePerson(a.title) && !strings.HasPrefix(opening, "The ")
	works := len(occupationsIn(strings.Join(kind, " "))) > 0
	gendered := a.gender() != noGender
	switch {
	case born != 0 && died == 0:
	case born != 0 && (works || gendered && !strings.HasPrefix(opening, "The ")):
	case named && works && gendered && a.callsByPronoun(lead.Plain):
	default:
		return nil
	}
	// With its name in bold, the lead is read as any biography's is.
	end := len(opening)
	if i := strings.IndexAny(opening, "(,"); i > 0 {
		end = i
	}
	lead.Bold = []wikitext.Span{{End: end}}
	p := a.person()
	p.Born, p.Died = born, died
	return p
}

// plainLead finds the paragraph that defines the page's title, and its words
// before "is" or "was". Captions may stand above it.
func (a article) plainLead() (lead *wikitext.Block, opening string) {
	const within, longestOpening = 6, 500
	words := nameWords(a.title)
	for i := range a.Blocks[:min(len(a.Blocks), within)] {
		b := &a.Blocks[i]
		at := copula.FindStringIndex(b.Plain)
		if b.Kind != wikitext.Paragraph || at == nil || at[0] > longestOpening {
			continue
		}
		start := b.Plain[:at[0]]
		if !slices.ContainsFunc(words, func(w string) bool { return isCapitalised(w) && strings.Contains(start, w) }) && !bornOn.MatchString(start) {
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

// callsByPronoun reports whether a sentence near the start begins with "He" or "She".
func (a article) callsByPronoun(lead string) bool {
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
	if m := bornOn.FindStringSubmatch(opening); m != nil && strings.Contains(opening, "(") {
		return year(m[1], m[2] != ""), 0
	}
	return 0, 0
}
