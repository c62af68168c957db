package wikiquote

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ethos/internal/build/mine/biography"
	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
	"ethos/internal/text/wikitext"
)

// creditSubject gives the words to the page's subject, if they have a source.
func (q *page) creditSubject(u *corpus.Utterance, e entry, notes []note) (c citation, dropped string) {
	c = q.subject.book.completedBy(headingCitation(e.headings))
	if len(notes) > 0 && unsureWords.MatchString(notes[0].Plain) && !variantLabel.MatchString(notes[0].Plain) {
		return c, dropUnsourced
	}
	for _, n := range notes {
		if variantLabel.MatchString(n.Plain) {
			break // what follows is the variant's source
		}
		from := 0
		if l, ok := leadingPerson(n.Text); ok && (l.Target == q.Title || l.Target == q.subject.speaker.Title) {
			from = l.End
		} else if ok && c.text == "" && !slices.ContainsFunc(e.headings, func(h heading) bool { return h.own }) {
			return c, dropUncredited // under a heading that we do not know, it may be that person who speaks
		}
		part := readCitation(n.Text, from)
		if part.isTraceable() && (c.text == "" || part.date != "" || part.work != "") ||
			c.text != "" && placeInWork.MatchString(part.text) {
			c = c.completedBy(part)
			break
		}
		c.fiction = c.fiction || part.fiction
	}
	if c.text == "" {
		return c, dropUnsourced
	}
	// A year outside the subject's life or the heading's decade is that of an edition.
	year, _ := strconv.Atoi(c.date[:min(4, len(c.date))])
	if p := q.subject.person; !strings.HasPrefix(c.date, c.decade) ||
		p != nil && (year < p.Born || p.Died != 0 && year > p.Died) {
		c.date = ""
	}
	u.Speaker = q.subject.speaker
	c.mark(u, q.subject.factual)
	if u.Book && q.subject.person != nil && len(q.subject.person.Occupations) > 0 {
		u.Book = false
		u.AddCaution(corpus.FromWork)
	}
	return c, ""
}

var (
	// notTheSpeaker follows the name of a character, an actor, a joint author or a reporter.
	notTheSpeaker = regexp.MustCompile(`^(?:['’]s\b|,? (?:and|&|et al|with \p{Lu}\S+ \p{Lu}\S+,|as (?:the )?["“]?\p{Lu})|,? ?\(?(?:played|voiced|portrayed|quoting|paraphrasing|ed\.|eds\.|editor|trans\.|translator)|, (?:\p{Lu}\pL+ ){2}and \p{Lu}\pL+ \p{Lu}\pL+,|.*\b(?:(?:played|voiced|portrayed) by|by the character)\b)`)
	editorWords   = regexp.MustCompile(`(?i)\b(?:quoted|cited|reported|translat\w+|edited|interview\w*|compiled|selected|introduc\w+|foreword|recorded)\b`)
	plainCredit   = regexp.MustCompile(`^[—–―~ -]*((?:\p{Lu}[\pL'’.-]* ){1,3}\p{Lu}[\pL'’-]+), `)
)

func linkedSpeaker(l wikitext.Link) corpus.Speaker {
	return corpus.Speaker{Name: names.Unbracketed(l.Target), Title: l.Target, Wikiquote: !l.Wikipedia}
}

// creditNamed gives the words to whoever a note starts with, if they have a source.
func creditNamed(u *corpus.Utterance, e entry, notes []note) (c citation, dropped string) {
	if len(notes) == 0 {
		return c, dropUnsourced
	}
	n, end := notes[0], 0
	if l, ok := leadingPerson(n.Text); ok {
		u.Speaker, end = linkedSpeaker(l), l.End
	} else if m := plainCredit.FindStringSubmatchIndex(n.Plain); m != nil && isPlainAuthor(n.Text, m[2], m[3]) {
		u.Speaker.Name, end = n.Plain[m[2]:m[3]], m[3]
	} else {
		return c, dropUncredited
	}
	rest := n.Plain[end:]
	if notTheSpeaker.MatchString(rest) || namesAnotherAuthor(n.Text, end) {
		return c, dropUncredited
	}
	if unsureWords.MatchString(rest) {
		return c, dropUnsourced
	}
	if c = readCitation(n.Text, end); !c.isTraceable() && len(notes) > 1 && !variantLabel.MatchString(notes[1].Plain) &&
		!unsureWords.MatchString(notes[1].Plain) {
		c = readCitation(notes[1].Text, 0)
	}
	if !c.isTraceable() {
		// A heading here names an anthology, which dates nobody's words.
		if c = (citation{text: headingCitation(e.headings).text, secondary: true}); c.text == "" {
			return c, dropUnsourced
		}
	}
	c.mark(u, false)
	return c, ""
}

// isPlainAuthor reports whether a name without a link is an author's. A work
// with a page of its own has a linked author, so a name before it is a character's.
func isPlainAuthor(t wikitext.Text, start, end int) bool {
	name := t.Plain[start:end]
	first, _, _ := strings.Cut(name, " ")
	return names.CouldBePerson(name) && (names.IsGivenName(first) || strings.HasSuffix(first, ".") ||
		titleIn(t, end) != "" && strings.HasPrefix(t.Plain[end:], ", "+titleIn(t, end))) &&
		!text.OverlapsAny(t.Italic, start, end) && !text.HasAnyPrefix(t.Plain[end:], ", in ", ", speaking", ", to ") &&
		!slices.ContainsFunc(t.Links, func(l wikitext.Link) bool {
			return l.Start < end || !l.Wikipedia && text.OverlapsAny(t.Italic, l.Start, l.End)
		})
}

// namesAnotherAuthor reports whether the name that ends at an offset is that of a
// joint author, or of a character in the work of somebody who is linked after it.
func namesAnotherAuthor(t wikitext.Text, end int) bool {
	return slices.ContainsFunc(t.Links, func(l wikitext.Link) bool {
		if l.Start < end || !biography.LinksPerson(t, l) {
			return false
		}
		between, after := t.Plain[end:l.Start], t.Plain[l.End:]
		if l.Target == t.Links[0].Target && t.Links[0].End <= end ||
			len(between) > 100 { // further on, a note turns to comment
			return false
		}
		first, _, _ := strings.Cut(l.Target, " ")
		joint := strings.Trim(between, ", ") == "" && text.HasAnyPrefix(after, ",", " and ") &&
			(names.IsGivenName(first) || strings.HasSuffix(first, "."))
		author := strings.HasSuffix(between, " by ") ||
			strings.HasSuffix(between, " in ") && text.HasAnyPrefix(after, "'s", "’s", ",")
		return joint || author && !editorWords.MatchString(between)
	})
}
