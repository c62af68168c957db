package utterance

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

var (
	// A lead-in starts with one of leadInOpeners and has only leadInWords after it.
	// One that also says what the link is about stays.
	leadInOpeners = text.WordSet(`read watch listen learn find see view check click tap visit go get more full details
		link links info information story article video source sources statement via icymi here heres my our the for
		register rsvp sign tune join apply subscribe follow please to you take`)
	leadInWords = text.WordSet(`read watch listen learn find see view check click tap visit go get more full details
		link links info information story article video source statement via here heres below above my our the a an for
		register rsvp sign tune join apply subscribe follow please to you can it this that out up in on at about and or
		us me now today live look further all rest whole entire latest new thread letter remarks speech interview op ed
		oped piece report press release bill text website site page facts clip post blog newsletter episode podcast`)
	// pointing are the words of which a lead-in has at least one.
	pointing = text.WordSet(`read watch listen learn click tap visit check more details link links info information story
		article video source sources statement via icymi here below register rsvp sign tune join apply subscribe facts
		thread letter remarks interview oped ed piece report release look website`)

	linkRun = regexp.MustCompile(`(?:(?:https?://|\bpic\.twitter\.com/)\S*[ \t]*)+`)
	pointer = regexp.MustCompile(`(?:[\s\x{a0}:>|=\-–—→↓↘⇒»➡➜➔⬇⤵▶►🔽👉👇🔗\x{fe0f}\x{1f3fb}-\x{1f3ff}])+$`)
)

// withoutLeadIns removes a post's links together with what only points to them:
// "Read more:", an arrow, a colon.
func withoutLeadIns(s string) string {
	if !strings.Contains(s, "://") && !strings.Contains(s, "pic.twitter") {
		return s
	}
	var b strings.Builder
	done := 0
	for _, at := range linkRun.FindAllStringIndex(s, -1) {
		before := s[done:at[0]]
		done = at[1]
		// A link inside a sentence is one of its words.
		if next, _ := utf8.DecodeRuneInString(s[done:]); !unicode.IsLower(next) {
			before = cutLeadIn(before)
		}
		b.WriteString(before)
		b.WriteByte(' ')
	}
	return b.String() + s[done:]
}

// cutLeadIn takes the lead-in and the pointer off the end of s.
func cutLeadIn(s string) string {
	whole := s
	s = pointer.ReplaceAllString(s, "")
	cut, points := len(s), false
	for rest := strings.TrimRightFunc(s, unicode.IsSpace); rest != ""; {
		head := strings.TrimRightFunc(rest, func(r rune) bool { return !unicode.IsSpace(r) })
		word := rest[len(head):]
		parts := strings.Fields(text.Normalise(word))
		if word[0] == '#' || word[0] == '@' {
			break
		}
		for _, part := range parts {
			if !leadInWords[part] && !leadInOpeners[part] {
				return keepBreak(s[:cut], whole)
			}
			points = points || pointing[part]
		}
		if len(parts) > 0 && startsSentence(head, word) {
			if points && leadInOpeners[parts[0]] {
				cut = len(head)
			}
			break
		}
		rest = strings.TrimRightFunc(head, unicode.IsSpace)
	}
	return keepBreak(s[:cut], whole)
}

// keepBreak ends kept without a pointer, and with a line break if one was cut
// from whole, since that may stand for a full stop.
func keepBreak(kept, whole string) string {
	kept = pointer.ReplaceAllString(kept, "")
	if strings.Contains(whole[len(kept):], "\n") {
		return kept + "\n"
	}
	return kept
}

// startsSentence reports whether word, which follows head, opens a line or a sentence.
func startsSentence(head, word string) bool {
	before := strings.TrimRightFunc(head, unicode.IsSpace)
	if before == "" || strings.Contains(head[len(before):], "\n") {
		return true
	}
	previous := before[len(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) })):]
	last, _ := utf8.DecodeLastRuneInString(previous)
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }))
	ends := previous[0] == '#' || !unicode.IsLetter(last) && !unicode.IsDigit(last) && last != ',' && last != '&'
	return ends && unicode.IsUpper(first)
}
