package wikiquote

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/wikitext"
)

// entryKind is what headings say of the entries under them. The greatest wins.
type entryKind int

const (
	sourcedWords entryKind = iota
	dialogueWords
	unsourcedWords
	disputedWords
	misattributedWords
	noQuotations
)

// kindHeadings are tried in order: "Misattributed" holds "attributed".
var kindHeadings = []struct {
	kind    entryKind
	pattern *regexp.Regexp
}{
	{noQuotations, regexp.MustCompile(`(?i)^(?:(?:voice |main )?cast|other projects|related\b.*|works|selected works|filmography|discography|links)$`)},
	{disputedWords, regexp.MustCompile(`(?i)\b(?:possibl[ey]|probabl[ey]|likely) (?:fake|misattribut|spurious)`)},
	{misattributedWords, regexp.MustCompile(`(?i)\b(?:mis-?attribut|misquot|(?:wrongly|falsely|incorrectly|erroneously|mistakenly) (?:attributed|ascribed|credited)|false (?:attribution|quot)|(?:fake|spurious|fabricated|bogus)s?(?:$| quot))`)},
	{disputedWords, regexp.MustCompile(`(?i)(?:^|[/(] ?|\b(?:and|or) )(?:disputed|dubious|doubtful|apocryphal|questionable)\b`)},
	{unsourcedWords, regexp.MustCompile(`(?i)\b(?:attributed|attributions?|unsourced|unverified|unconfirmed|unreferenced|(?:without|no|needing|inadequate) (?:a )?(?:source|citation)|(?:poorly|inadequately) sourced)|^(?:suggestions|anonymous|proverbs)$`)},
	{dialogueWords, regexp.MustCompile(`(?i)^(?:dialog(?:ue)?s?|taglines?)$`)},
}

var (
	aboutHeading = regexp.MustCompile(`(?i)^(?:(?:\w+ )?(?:quot\w+|sayings|statements|remarks|comments|said|others|writings) (?:\w+ )?(?:about|regarding|concerning)\b|about\b|(?:quot\w+ )?(?:by|from) others\b|others on\b|tributes?\b|eulog|criticisms?(?: of\b|$)|praise(?: for\b|$)|reactions?$)`)
	ownHeading   = regexp.MustCompile(`(?i)^(?:sourced|verified|(?:sourced )?quot\w+(?: by .*)?|\d{4}s?)$`)
)

// heading is read once, for all the entries under it.
type heading struct {
	wikitext.Text
	words []string
	kind  entryKind
	// informal is true for a bold line that serves as a heading.
	informal bool
	// work tells the book "About Time (1995)" from a heading that only sorts entries.
	work bool
	// about and own say that it announces the words of others, or of the page's subject.
	about, own bool
	// cite adds what it says of a source to what the headings above it say.
	cite func(citation) citation
}

// newHeading takes the line under the heading too, which may complete its citation.
func newHeading(b wikitext.Block, preface wikitext.Text) heading {
	h := heading{Text: b.Clipped(longestShared), informal: b.Kind != wikitext.Heading}
	h.words, h.about, h.own = text.LowerWords(h.Plain), aboutHeading.MatchString(h.Plain), ownHeading.MatchString(h.Plain)
	h.work = len(h.Italic) > 0 && h.Italic[0].Start == 0 ||
		strings.Contains(h.Plain, " (") && firstDate(h.Plain) != "" &&
			!text.HasAnyPrefix(h.Plain, "Quot", "Attributed", "Misattributed")
	for _, s := range kindHeadings {
		if !h.work && s.pattern.MatchString(strings.TrimRight(h.Plain, ": ")) {
			h.kind = s.kind
			break
		}
	}
	h.cite = h.citer(readCitation(preface, 0))
	return h
}

// kindOf reads an entry's headings. others is true where the words are not
// those of the page's subject.
func (q *page) kindOf(e entry) (kind entryKind, others bool) {
	others = q.subject.kind == aboutTheme
	if others && strings.Contains(strings.ToLower(q.Title), "misquot") {
		kind = misattributedWords
	}
	// Bullets in an introduction point to other pages.
	if len(e.headings) == 0 && len(e.notes) == 0 && !e.tooLong {
		return noQuotations, others
	}
	for i, h := range e.headings {
		kind = max(kind, h.kind)
		if others || h.work {
			continue
		}
		// Under "Quotes", "About taxes" sorts the subject's own words.
		words := h.words
		named := slices.Contains(words, strings.ToLower(names.Surname(q.Title))) || slices.Contains(words, "him") ||
			slices.Contains(words, "her")
		others = h.about && (i == 0 || named || len(words) == 1 || words[0] != "about") ||
			named && slices.ContainsFunc(words, func(w string) bool { return w == "about" || w == "regarding" }) ||
			named && (words[0] == "on" || text.HasAnyPrefix(h.Plain, "Quotes on ", "Quotations on "))
	}
	return kind, others
}

// headingCitation is the source that an entry's headings give, if any.
func headingCitation(headings []heading) (c citation) {
	for _, h := range headings {
		c = h.cite(c)
	}
	return c
}

func (h heading) citer(preface citation) func(citation) citation {
	part := readCitation(h.Text, 0)
	switch {
	case decadeHeading.MatchString(h.Plain):
		return func(c citation) citation {
			c.decade = h.Plain[:3]
			return c
		}
	case part.date != "" && !hasWordsBesideDate(h.Plain):
		return func(c citation) citation {
			c.date = part.date
			return c
		}
	case part.isTraceable() && !periodHeading.MatchString(h.Plain), preface.date != "" && preface.isTraceable() &&
		!h.own:
		part.fiction, part.fact = part.fiction || preface.fiction, part.fact || preface.fact
		if part.date == "" {
			part.date = preface.date
		}
		if part.work == "" && !part.fact && !part.secondary {
			part.work, _, _ = strings.Cut(h.Plain, " (")
		}
		return func(c citation) citation { return c.completedBy(part) }
	}
	place, fiction := placeInWork.MatchString(h.Plain), fictionHeading.MatchString(h.Plain)
	return func(c citation) citation {
		if c.text != "" && place {
			return c.completedBy(part)
		}
		c.fiction = c.fiction || fiction // "Novels", "Speeches"
		return c
	}
}

var (
	decadeHeading  = regexp.MustCompile(`^\d{3}0s$`)
	periodHeading  = regexp.MustCompile(`\d{4} ?[–—-] ?(?:\d{2,4}|present)\)?$|(?i)^(?:before|after|since|until|from|pre-|post-) ?\d{4}`)
	fictionHeading = regexp.MustCompile(`(?i)(?:^|[^-])\b(?:fiction|novels|plays|stories|films|lyrics|songs|drama)\b`)
)

func hasWordsBesideDate(s string) bool {
	return len(text.LowerWords(citedDate.ReplaceAllString(s, ""))) > 0
}

// leadingPerson is the link to a person with which a note starts.
func leadingPerson(t wikitext.Text) (wikitext.Link, bool) {
	if len(t.Links) == 0 {
		return wikitext.Link{}, false
	}
	l := t.Links[0]
	// A link's target says who is meant, so a pen name may stand for it.
	return l, nameOpening.MatchString(t.Plain[:l.Start]) && names.CouldBePerson(l.Target) &&
		!text.OverlapsAny(t.Italic, l.Start, l.End) &&
		names.CouldBePerson(strings.Trim(t.Plain[l.Start:l.End], ", ")) && nameEnding.MatchString(t.Plain[l.End:])
}

// nameEnding tells a credit from a sentence that starts with a link.
var nameEnding = regexp.MustCompile(`^ ?(?:$|[^a-z ]|(?:in|on|at|to|as|from|and|with|et|during|after|before|about|of|via|when|while|upon|letter|speech|interview|address|remarks?|testimony|statement|\w+(?:ing|ed))\b)`)

var nameOpening = regexp.MustCompile(`^[—–―~ -]*(?:(?:Sir|Dame|Lord|Lady|Dr\.?|Rev\.?|Saint|St\.?|Pope|Rabbi|Justice|Judge|President|Senator|Sen\.|Rep\.|Governor|General|Professor|Prof\.) )*$`)
