package mine

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/wikitext"
)

const englishWikiquote = "https://en.wikiquote.org/wiki/"

// The reasons for which an entry of Wikiquote is dropped.
const (
	dropUnsourced  = "Wikiquote entry without a source"
	dropUncredited = "Wikiquote entry not plainly one person's"
	dropDialogue   = "dialogue"
	dropIncomplete = "Wikiquote entry with a formula or an unknown template"
	dropLongEntry  = "Wikiquote entry of over 300 lines or 64 KiB"
	dropWorkPage   = "Wikiquote page of a film, show or character"
)

var wikiquoteDatabase = regexp.MustCompile(`^([a-z]{2,3}|simple)?wikiquote$`)

// wikiquoteEdition reports whether a page is from a Wikiquote, and from the
// English one. A copy on another host is known by its names.
func wikiquoteEdition(p corpus.Page) (wikiquote, english bool) {
	if u, err := url.Parse(p.Site); err == nil {
		if lang, ok := strings.CutSuffix(strings.ToLower(u.Hostname()), ".wikiquote.org"); ok {
			return true, lang == "en" || lang == "en.m"
		}
	}
	database := wikiquoteDatabase.FindStringSubmatch(p.Wiki.Database)
	if database != nil && database[1] != "" {
		return true, database[1] == "en"
	}
	return strings.Contains(strings.ToLower(p.Wiki.Name+" "+p.Wiki.Database), "wikiquote"), !foreignCode(p.Wiki.Lang)
}

// quotePage is a Wikiquote page that is being mined.
type quotePage struct {
	corpus.MinedPage
	url     string
	subject quoteSubject
}

func wikiquotePage(p corpus.Page) corpus.MinedPage {
	q := quotePage{MinedPage: corpus.MinedPage{Wikiquote: true, Title: wikitext.Title(p.Title), Revised: p.Revised}}
	if p.Redirect != "" {
		q.Redirect = wikitext.Title(p.Redirect)
		return q.MinedPage
	}
	q.url = pageURL(strings.Replace(cmp.Or(p.Site, englishWikiquote), "http://en.wikiquote.org/", "https://en.wikiquote.org/", 1), q.Title)
	q.Dropped = map[string]int{}
	a := article{Document: wikitext.ParseWikiquote(p.Wikitext), title: q.Title}
	entries := quoteEntries(a.Blocks)
	q.subject = a.quoteSubject(entries)
	q.Person = q.subject.person
	if q.subject.kind == aboutFiction {
		q.Dropped[dropWorkPage]++
		return q.MinedPage
	}
	for _, e := range entries {
		if reason := q.mine(e); reason != "" {
			q.Dropped[reason]++
		}
	}
	return q.MinedPage
}

// mine files one entry, or says why it is of no use.
func (q *quotePage) mine(e quoteEntry) (dropped string) {
	standing, others := q.standing(e)
	if standing == noQuotations {
		return ""
	}
	if e.tooLong {
		return dropLongEntry
	}
	words, translated, notes := e.english()
	switch {
	case standing >= disputedWords:
		return q.deny(e, words, notes, standing, others)
	case standing == unsourcedWords:
		return dropUnsourced
	case standing == dialogueWords || isDialogue(words):
		return dropDialogue
	case words.Plain == "":
		return dropForeign
	case len(words.Gaps) > 0:
		return dropIncomplete
	}
	u := corpus.Utterance{Words: corpus.Words{Text: unquoted(strings.TrimPrefix(words.Plain, "* ")), Kind: corpus.Quotation, URL: q.link(e), Cited: true}}
	var c quoteCitation
	if others {
		c, dropped = creditNamed(&u, e, notes)
	} else {
		c, dropped = q.creditSubject(&u, e, notes)
	}
	if dropped != "" {
		return dropped
	}
	u.Source, u.Date = c.source(), c.date
	if translated && !strings.Contains(strings.ToLower(u.Source), "transl") {
		u.Source += " (in translation)"
	}
	q.Utterances = append(q.Utterances, u)
	return ""
}

// link leads to the section that holds an entry.
func (q *quotePage) link(e quoteEntry) string {
	for i := len(e.headings) - 1; i >= 0; i-- {
		if h := e.headings[i]; !h.informal {
			return q.url + "#" + titleUnescaper.Replace(url.QueryEscape(h.Plain))
		}
	}
	return q.url
}

var (
	variantLabel = regexp.MustCompile(`(?i)^(?:(?:\w+ ){0,2}(?:variants?|variations?|paraphrases?)(?: translations?)?|alternat\w+|(?:also|often|sometimes|commonly) (?:\w+ ){1,2}as) ?: *`)
	// wronglyCredited ends before the name of whoever is wrongly credited.
	wronglyCredited = regexp.MustCompile(`(?i)(?:^|mis-?|\b(?:often|widely|commonly|frequently|sometimes|usually|falsely|wrongly|erroneously|mistakenly|incorrectly) )(?:attributed|credited|ascribed) to $`)
)

// deny puts an entry and its variants on the block list.
func (q *quotePage) deny(e quoteEntry, words wikitext.Text, notes []quoteNote, standing quoteStanding, others bool) (dropped string) {
	speaker := q.subject.speaker
	if others {
		if speaker = wrongSpeaker(notes); speaker.Title == "" {
			return dropUncredited
		}
	}
	wordings, explanation := []string{cmp.Or(words.Plain, e.Plain)}, ""
	listing := false // after a bare "Variants:"
	for _, n := range notes {
		label := variantLabel.FindString(n.Plain)
		switch {
		case label == n.Plain:
			listing = true
		case label != "":
			wordings = append(wordings, strings.Split(strings.ReplaceAll(n.Plain[len(label):], " / ", "\n"), "\n")...)
		case listing && isPlainWords(n):
			wordings = append(wordings, n.Plain)
		case explanation == "":
			explanation = " " + clipped(oneLine(n.Plain), 400)
		}
	}
	verdict := corpus.Misattributed
	if standing == disputedWords {
		verdict = corpus.Contested
	}
	for _, wording := range wordings {
		if countWords(wording) >= minWords {
			q.Denials = append(q.Denials, corpus.Denial{Speaker: speaker, Doubt: corpus.Doubt{
				Verdict: verdict, Reason: "Wikiquote lists these words as " + string(verdict) + "." + explanation,
				URL: q.link(e), Listed: unquoted(tidySpace(wording)),
			}})
		}
	}
	return ""
}

// wrongSpeaker is whom an entry says that the words are wrongly credited to. Any
// other name in it may be the true author's.
func wrongSpeaker(notes []quoteNote) corpus.Speaker {
	for _, n := range notes {
		for _, l := range n.Links {
			if wronglyCredited.MatchString(text.Tail(n.Plain[:l.Start], lookBack)) && couldNamePerson(l.Target) {
				return linkedSpeaker(l)
			}
		}
	}
	return corpus.Speaker{}
}

// clipped cuts s at a word, to about some bytes.
func clipped(s string, longest int) string {
	if len(s) <= longest {
		return s
	}
	if i := strings.LastIndexByte(s[:longest], ' '); i > 0 {
		longest = i
	}
	return strings.TrimRight(text.Head(s, longest), ",;: ") + "…"
}
