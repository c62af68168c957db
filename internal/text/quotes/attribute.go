package quotes

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// attribute decides which marked runs are speech, and whose.
func (a *article) attribute() {
	for n := range a.sentences {
		s := &a.sentences[n]
		for i := s.from; i < s.to; i++ {
			if a.tokens[i].is(quoted) && !a.isNickname(s, i) {
				a.judge(n, i)
			}
		}
	}
	// A quotation of several paragraphs may have its cue after the last.
	for i := len(a.marked) - 1; i > 0; i-- {
		if m, before := a.marked[i], &a.marked[i-1]; m.reopens && before.source == unsaid {
			before.source = m.source
		}
	}
}

// judge settles the quoted token q of sentence n.
func (a *article) judge(n, q int) {
	s := &a.sentences[n]
	index := a.tokens[q].marked
	m := &a.marked[index]
	words := a.s[m.Start:m.End]
	before, next := a.at(s, q-1), a.at(s, q+1)

	after := unsaid
	if next.is(comma | dash) {
		after = a.sourceAfter(s, q+2)
	} else if !text.IsWordRune(lastSign(words)) || before.is(edge) && a.at(s, s.to-2).is(cue|capital) && s.to-q < 7 {
		after = a.sourceAfter(s, q+1)
	}
	if after == unsaid && before.is(edge) && lastSign(words) == ',' {
		after = a.sourceOfAnyVerb(s, q+1)
	}
	leading, v := a.sourceBefore(s, q)
	led := v >= 0 && a.tokens[v].is(cue) && (v == q-1 || before.is(comma|colon) || a.reads(before, "that") && v >= q-3 ||
		a.isAddressed(s, v, q) && startsSentence(words))
	opens := before.is(edge|colon) || before.is(dash) && startsSentence(words)
	closes := text.EndsSentence(words) || after != unsaid || next.is(edge|stop)

	switch {
	case m.reopens && index > 0 && after == unsaid && lastSign(words) != ',':
		m.source = a.marked[index-1].source
	case after != unsaid && (!led || before.is(edge)):
		m.source = after
	case before.is(colon) && !led:
		m.source = a.introducer(s)
	case leading != unsaid && a.attributesElsewhere(s, v, q, led):
		m.source = nobody
	case leading != unsaid:
		m.source = leading
	case before.is(edge) && closes:
		m.source = a.carriedSource(n)
	default:
		m.source = a.trailingSource(s, q)
	}

	if index > 0 && led {
		first := &a.marked[index-1]
		m.resumes = first.whole && first.token >= s.from && first.token < v && first.source == m.source && !text.EndsSentence(a.s[first.Start:first.End]) &&
			before.is(comma) && !a.tokens[v].is(participle) && !a.at(s, v-1).is(conjunction)
	}
	m.whole = m.resumes || m.reopens || closes && (opens && !startsLower(words) || led && (startsSentence(words) || startsClause(words)))
	spoken := m.whole && (led || after != unsaid)
	switch {
	case m.resumes || m.reopens:
		m.speech = true
	case a.isTitle(s, q, spoken):
	case m.source < 0 && a.isSubheading(m):
	case countWords(words) < leastWords:
		m.speech = spoken && (after != unsaid || before.is(comma|colon)) || m.whole && m.source >= 0 && text.EndsSentence(words)
	default:
		m.speech = m.whole || m.source != unsaid
	}
}

// leastWords is the length under which marks in mid-sentence are for a term or for irony.
const leastWords = 3

// isAddressed recognises the words between the cue and the quotation in `told reporters on Monday "..."`.
func (a *article) isAddressed(s *sentence, v, q int) bool {
	for i := v + 1; i < q; i++ {
		if a.at(s, i).is(verb | sign | quoted | participle) {
			return false
		}
	}
	return !a.at(s, q-1).is(grammar&^time) && (a.reads(a.tokens[v], "told") || a.at(s, v+1).is(preposition|time))
}

// attributesElsewhere reports whether the subject of the cue at v denies the words at q, or has them from somebody else.
func (a *article) attributesElsewhere(s *sentence, v, q int, led bool) bool {
	for i := v - 1; i >= s.from && !a.tokens[i].is(sign|conjunction); i-- {
		if a.tokens[i].is(doubt) && strings.HasPrefix(a.word(a.tokens[i]), "den") {
			return true
		}
	}
	if led {
		return a.reads(a.tokens[v], "read") || a.reads(a.tokens[v], "reads") ||
			a.has(v+1, q, hearsay, participle)
	}
	// The cue may itself be a noun: "attacked the claim that".
	return a.has(v, q, hearsay, hearsay) && !a.reads(a.tokens[v], "claims")
}

// has reports whether a token in [from, to) is of both classes.
func (a *article) has(from, to int, c, also class) bool {
	return slices.ContainsFunc(a.tokens[from:to], func(t token) bool { return t.is(c) && t.is(also) && t.mention == 0 })
}

// introducer is the source of what follows a colon without a cue: `Okafor was blunt: "..."`.
func (a *article) introducer(s *sentence) int {
	main := a.mainSubject(s)
	if main < 0 || a.inPair(s, main) || a.has(s.from, s.to, hearsay|naming, hearsay|naming) {
		return nobody
	}
	for i := a.mentions[main].to; i < s.to; i++ {
		if a.tokens[i].is(be) && (a.at(s, i+1).is(past|cue) || a.at(s, i+2).is(cue)) { // was told
			return nobody
		}
	}
	for k := s.first; k < s.last; k++ {
		if m := a.mentions[k]; m.who != nil && m.who.human && m.who != a.mentions[main].who && (m.position != afterPreposition || a.reads(a.at(s, m.lead-1), "from")) {
			return nobody
		}
	}
	return main
}

// carriedSource is the source of a quotation that is a sentence by itself:
// whoever spoke in the sentence before.
func (a *article) carriedSource(n int) int {
	if n == 0 {
		return unsaid
	}
	s, previous := &a.sentences[n], &a.sentences[n-1]
	end := a.tokens[previous.to-1]
	newParagraph := previous.paragraph != s.paragraph
	// A new paragraph after a closing mark may be somebody's reply.
	if newParagraph && end.is(quoted) && a.marked[end.marked].whole {
		return unsaid
	}
	for i := previous.to - 1; i >= previous.from; i-- {
		if t := a.tokens[i]; t.is(quoted) && a.marked[t.marked].whole {
			if (newParagraph || i == previous.to-1 && i == previous.from) && lastSign(a.inside(t)) == '?' {
				return unsaid
			}
			return a.marked[t.marked].source
		}
	}
	if source := a.trailingSource(previous, previous.from); source != unsaid && a.at(previous, previous.to-2).is(cue) {
		return source
	}
	for v := previous.from; v < previous.to; v++ {
		if a.isCue(previous, v, cue|weakCue) && !a.tokens[v].is(participle) {
			source := a.subjectBefore(previous, previous.from, v)
			if main := a.mainSubject(previous); source >= 0 && main >= 0 && a.mentions[main].who == a.mentions[source].who && !a.reads(a.tokens[v], "asked") {
				return source
			}
			return unsaid
		}
	}
	if end.is(colon) || !newParagraph {
		if source := a.introducer(previous); source >= 0 {
			return source
		}
	}
	return unsaid
}

// isSubheading recognises a few words in single marks that fill a paragraph.
func (a *article) isSubheading(m *marked) bool {
	_, double, _ := glyph(a.s[m.outer.Start:])
	return !double && m.outer == a.paragraphs[m.paragraph] && m.End-m.Start < 50
}

// isTitle recognises the name of a work, a slogan, or a term that the writer disowns.
func (a *article) isTitle(s *sentence, q int, spoken bool) bool {
	words := a.inside(a.tokens[q])
	before := a.at(s, q-1)
	if before.is(comma|colon) || a.reads(before, "as") || a.reads(before, "of") || a.reads(before, "called") {
		before = a.at(s, q-2)
	}
	if before.is(naming) || a.at(s, q-1).is(edge|dash|opening) && a.reads(a.at(s, q+1), "by") {
		return true
	}
	capitals, small := 0, 0
	for w := range strings.FieldsSeq(words) {
		if r, _ := utf8.DecodeRuneInString(w); unicode.IsUpper(r) {
			capitals++
		} else if unicode.IsLower(r) && (capitals == 0 || lexicon[w]&(determiner|preposition|conjunction) == 0) {
			small++
			if !before.is(work) {
				return false
			}
		}
	}
	if before.is(work) && !spoken && !startsLower(words) && !a.at(s, q-1).is(colon) {
		return true
	}
	shouted := words == strings.ToUpper(words) || lastSign(words) == '!'
	return small == 0 && (!spoken || capitals > 2 && !shouted)
}

func countWords(s string) int {
	n := 0
	for range strings.FieldsSeq(s) {
		n++
		if n == leastWords {
			break
		}
	}
	return n
}

func firstLetter(s string) rune {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(s, "'‘`\"“[(.… "))
	return r
}

func startsLower(s string) bool    { return unicode.IsLower(firstLetter(s)) }
func startsSentence(s string) bool { return unicode.IsUpper(firstLetter(s)) }

var clauseOpeners = text.WordSet("we you they he she it there this these those the our my their no nobody every everyone if people")

// startsClause recognises a sentence that has only lost its capital: `said that "we must act."`.
func startsClause(s string) bool {
	end := strings.IndexAny(s, " '’")
	return end > 0 && clauseOpeners[s[:end]]
}
