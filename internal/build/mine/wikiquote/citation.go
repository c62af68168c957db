package wikiquote

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/wikitext"
)

// citation is where a note or a heading says that some words are from.
type citation struct {
	text, work, date string
	// decade is "193" under the heading "1930s".
	decade string
	// linked is true if the citation leads to another site.
	linked bool
	// fiction and fact say what kind of source it calls itself, if any.
	fiction, fact bool
	// secondary is true for somebody else's book or paper that quotes the words.
	secondary bool
	// reprint is true where the date is the year of such a book, or of a translation.
	reprint bool
}

const monthNames = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|t|ober|ember)?\.?`

var (
	citedDate = regexp.MustCompile(`\b(?:(\d{4}-\d\d-\d\d)|(?:(?:(\d{1,2})(?:st|nd|rd|th)? )?(` + monthNames + `)(?: (\d{1,2})(?:st|nd|rd|th)?)?,? )?((?:1\d|20)\d\d))\b`)
	// notADate ends before a number that is a page, a line or a guess.
	notADate    = regexp.MustCompile(`(?i)(?:\b(?:pp?|pg|no|nos|l|ll|vol|col|doc|c|ca)\.? ?|\b(?:pages?|lines?|number|circa|isbn|letter|item) |[§#:/–-] ?)$`)
	placeInWork = regexp.MustCompile(`(?i)^(?:(?:pp?|ch|chap|vol|bk|pt|sec|no|st|l)\.|§|(?:pages?|chapter|book|part|volume|section|act|scene|canto|stanza|line) [\dIVXL]|preface|introduction|prologue|epilogue|foreword|conclusion)`)
	// titleAndPlace is a title that lacks its italics: "Land and Rent, ch. 4".
	titleAndPlace = regexp.MustCompile(`^\p{Lu}[^,]{3,80}, (?i:ch\.|chapter|pp?\.) ?\d`)

	occasionWords   = `letter|speech|address|interview|lecture|sermon|remarks?|statement|testimony|debate|press conference|tweet|twitter|broadcast|telegram|postcard|memorandum|diary|dissent\w*|opinion|conversation`
	occasionOpening = regexp.MustCompile(`(?i)^(?:(?:in|from) )?(?:an? |the |his |her )?(?:\w+ )?(?:` + occasionWords + `) (?:to|at|in|on|with|before|of|from)\b`)
	factWords       = regexp.MustCompile(`(?i)\b(?:` + occasionWords + `|talk|letters|speeches|lectures|essays?|articles?|column|editorial|op-ed|autobiograph\w+|memoirs?|notebook|treatise|pamphlet|non-?fiction|preface|foreword|obituary|encyclical)\b`)
	// factTitle is stricter, since novels have titles such as "The Scarlet Letter".
	factTitle      = regexp.MustCompile(`^(?:The |An? |Selected |Collected )*(?:Letters? (?:to|of)|(?:Letters|Memoirs|Notebooks|Diaries)$|Notebooks of|Treatise)|\b(?:Essays?|Speeches|Lectures|Autobiography|A Biography|Interviews?)\b|'s Notebook$|\b(?:Times|Post|Guardian|Herald|Tribune|Telegraph|Magazine|Review|News|Journal)$`)
	fictionWords   = regexp.MustCompile(`\b(?:Act (?:[IV]+|[1-5])\b|[Ss]cene [\dIVXivx]|[Ss]c\. ?[\dIVXivx]|Canto\b|(?:novel|novella|play|tragedy|film|movie|screenplay|short story|character|narrator|[Ss]poken by|[Ss]aid by|written for|lyrics?|song|album|episode|dialogue\))(?:\b|$))`)
	secondaryWords = regexp.MustCompile(`(?i)\b(?:quoted|cited|reported|recalled|related) (?:in|by|at|on)\b`)
	reprintWords   = regexp.MustCompile(secondaryWords.String() + `|\btransl`)
	// unsureWords in a citation take back what it gives.
	unsureWords = regexp.MustCompile(`(?i)^\W*(?:\w+ ){0,2}(?:attributed|ascribed|attrib\.|paraphras\w+|quoting|unsourced|apocryphal|misattributed|disputed)\b|\bmisattributed to|(?:no|without) (?:\w+ )?(?:source|citation)|source (?:is )?(?:unknown|needed)|[,(] ?attributed\b`)
	// bracketedDate is taken out of a source, since a date is shown beside it.
	bracketedDate = regexp.MustCompile(` ?\(` + citedDate.String() + `\)`)
)

// firstDate is the first date in a citation that is outside quoted titles.
func firstDate(s string) string {
	quoted := text.QuotedSpans(s)
	for _, m := range citedDate.FindAllStringSubmatchIndex(s, -1) {
		part := func(n int) string { return s[max(0, m[2*n]):max(0, m[2*n+1])] }
		if text.OverlapsAny(quoted, m[0], m[1]) || text.HasAnyPrefix(s[m[1]:], " BC", " B.C", "'s", "?") ||
			part(3) == "" && notADate.MatchString(s[max(0, m[0]-10):m[0]]) {
			continue
		}
		if _, err := time.Parse(time.DateOnly, part(1)); err == nil {
			return part(1)
		}
		if part(3) == "" {
			return part(5)
		}
		day := cmp.Or(part(2), part(4))
		if t, err := time.Parse("2 Jan 2006", fmt.Sprint(day, " ", part(3)[:3], " ", part(5))); err == nil {
			return t.Format(time.DateOnly)
		}
		month, _ := time.Parse("Jan 2006", part(3)[:3]+" "+part(5))
		return month.Format("2006-01")
	}
	return ""
}

// titleIn is the first title in italics from an offset on. A whole note in
// italics is a title only if it is capitalised like one.
func titleIn(t wikitext.Text, from int) string {
	covered := covers(t.Italic, t.Plain) || covers(t.Bold, t.Plain)
	for _, s := range t.Italic {
		if s.Start < from {
			continue
		}
		title := strings.Trim(t.Plain[s.Start:s.End], ",.;: ")
		lower := 0
		words := strings.Fields(title)
		for _, w := range words {
			if len(w) > 3 && !text.StartsUpper(w) {
				lower++
			}
		}
		sentence := covered || from == 0 && s.Start > 0 && len(words) == 1 && lower == 1
		if len(title) > 1 && (!sentence || 3*lower < len(words)) {
			return title
		}
	}
	return ""
}

// readCitation reads t from an offset on.
func readCitation(t wikitext.Text, from int) citation {
	s := text.Flatten(t.Plain)
	// A year in a title dates nothing: "Nineteen Letters, 1914".
	undated := []byte(s)
	for _, span := range t.Italic {
		if !strings.HasSuffix(s[span.Start:span.End], ")") && len(s[span.Start:span.End]) < len(s)-from {
			copy(undated[span.Start:span.End], strings.Repeat("_", span.End-span.Start))
		}
	}
	c := citation{
		text: strings.TrimLeft(s[from:], ",;:.—–―~- "), date: firstDate(string(undated[from:])), work: titleIn(t,
			from), linked: t.External,
		fiction: fictionWords.MatchString(string(undated[from:])),
	}
	if quoted := text.QuotedSpans(c.text); len(quoted) > 0 && quoted[0].Start <= len("from ") && quoted[0].End < 120 &&
		readsAsTitle(c.text[quoted[0].Start:quoted[0].End]) {
		c.work = strings.Trim(c.text[quoted[0].Start:quoted[0].End], `"“”,.`)
	}
	for _, l := range t.Links {
		if _, bracket, ok := strings.Cut(l.Target, " ("); ok && l.Start >= from {
			c.fiction = c.fiction || fictionWords.MatchString(bracket) || strings.Contains(bracket, "series")
		}
		if c.work == "" && l.Start >= from && slices.Contains([]string{"", "in", "from"},
			strings.Trim(s[from:l.Start], ", ")) && strings.HasPrefix(s[l.End:], " (") {
			c.work = s[l.Start:l.End]
		}
	}
	c.fact = factWords.MatchString(strings.Replace(string(undated[from:]), c.work, "", 1)) ||
		factTitle.MatchString(c.work) || factTitle.MatchString(titleIn(t, from))
	if at := reprintWords.FindStringIndex(c.text); at != nil && len(c.date) == len("2006") {
		c.reprint = at[0] < strings.Index(c.text, c.date)
	}
	if at := secondaryWords.FindStringIndex(c.text); at != nil && at[0] <= strings.Index(c.text, c.work) ||
		c.work == "" && at != nil {
		c.work, c.secondary = "", true
	}
	// "In an interview on her novel" is no fiction.
	c.fiction = c.fiction && !occasionOpening.MatchString(c.text)
	return c
}

func readsAsTitle(s string) bool {
	words := strings.Fields(strings.Trim(s, `"“”`))
	return 3*len(slices.DeleteFunc(slices.Clone(words),
		func(w string) bool { return len(w) <= 4 || text.StartsUpper(w) })) < len(words)
}

// isTraceable reports whether a reader could look the source up.
func (c citation) isTraceable() bool {
	return c.text != "" && (c.work != "" || c.secondary || c.linked && !placeInWork.MatchString(c.text) ||
		occasionOpening.MatchString(c.text) ||
		titleAndPlace.MatchString(c.text) && !commentOpening.MatchString(c.text) && !placeInWork.MatchString(c.text) ||
		c.date != "" && hasWordsBesideDate(c.text))
}

// completedBy adds what a deeper heading or a note says.
func (c citation) completedBy(part citation) citation {
	switch {
	case c.text == "" || c.work != "" && strings.Contains(part.text, c.work):
		c.text = part.text
	case part.text != "":
		c.text += ", " + part.text
	}
	// A later date under a dated work is that of a reprint.
	if part.date != "" && (c.date == "" || part.date[:4] <= c.date[:4]) {
		c.date, c.reprint = part.date, part.reprint
	}
	c.work, c.decade = cmp.Or(c.work, part.work), cmp.Or(part.decade, c.decade)
	c.fiction, c.fact, c.secondary = c.fiction || part.fiction, c.fact || part.fact, c.secondary || part.secondary
	return c
}

func (c citation) source() string {
	s := c.text
	if at := bracketedDate.FindStringIndex(s); at != nil && c.date != "" && firstDate(s[at[0]:at[1]]) == c.date {
		s = s[:at[0]] + s[at[1]:]
	}
	s = strings.TrimPrefix(strings.TrimPrefix(s, "in "), "from ")
	return text.Clipped(strings.TrimRight(s, ".,;: "), 240)
}

// mark tells u what kind of source it is from. A mark of fiction outweighs one of fact.
func (c citation) mark(u *corpus.Utterance, factual bool) {
	u.Work, u.Reprint = c.work, c.reprint
	if c.fiction {
		u.AddCaution(corpus.FromWork)
	}
	u.Book = !c.fiction && !c.fact && !factual && !c.secondary && (c.work != "" || len(c.date) <= len("2006"))
}
