package evidence

import (
	"slices"
	"strings"
	"unicode"

	"ethos/internal/build/mine/biography"
	"ethos/internal/text"
)

// group finds the list that ms[k] is in: "Marx, Engels and Lenin".
func (s sentenceTokens) group(ms []mention, k int) (first, last int) {
	joined := func(a, b mention) bool {
		return b.from-a.to <= 2 && !s[a.to-1].possessive &&
			!slices.ContainsFunc(s[a.to:b.from], func(t token) bool { return t.text != "," && t.text != "and" }) &&
			(b.pronoun == "" || b.from-a.to == 1 && s[a.to].text == "and")
	}
	const longestList = 20
	first, last = k, k
	for first > 0 && k-first < longestList && joined(ms[first-1], ms[first]) &&
		!s.opensWithPhrase(ms[first-1], ms[first]) {
		first--
	}
	for last+1 < len(ms) && last-k < longestList && joined(ms[last], ms[last+1]) &&
		!s.opensWithPhrase(ms[last], ms[last+1]) {
		last++
	}
	return first, last
}

// isSubject reports whether ms[k] is the subject of a clause, and so somebody whose
// view the sentence could give. In "He voted against Obama's plan", Obama is not.
func (s sentenceTokens) isSubject(ms []mention, k int) bool {
	first, last := s.group(ms, k)
	after := ms[last].to
	if s.at(after).text == "(" {
		after += slices.IndexFunc(s[after:], func(t token) bool { return t.text == ")" }) + 1
	}
	if s.relativeClause(after) {
		return true
	}
	if before := s.governor(ms[first].from); text.IsPreposition(before) {
		return first == 0 && len(ms) == last+1 &&
			(before == "by" || before == "like" || ms[0].from <= 2 && (before == "for" || s[0].text == "According"))
	}
	next := s.at(after)
	if s[ms[last].to-1].possessive {
		return first == 0
	}
	return first == 0 || next.text != "" && unicode.IsLower(rune(next.text[0])) && isVerbLike(next.text)
}

// opensWithPhrase reports whether a is the end of an opening phrase and b the
// subject after it, as in "Unlike Marx, Bakunin ...".
func (s sentenceTokens) opensWithPhrase(a, b mention) bool {
	return b.from == a.to+1 && s[a.to].text == "," && text.IsPreposition(s.governor(a.from)) &&
		s.at(b.to).text != "," && s.at(b.to).text != "and"
}

// governor is the word before a name and its description: "against" in "against former President Obama".
func (s sentenceTokens) governor(i int) string {
	for i--; i >= 0; i-- {
		w := s[i].lower()
		_, relative := relatives[w]
		describes := text.StartsUpper(s[i].text) && !text.IsPreposition(w) || w == "the" || w == "former" ||
			w == "fellow" || relative || biography.IsOccupation(w)
		if !describes {
			return w
		}
	}
	return ""
}

var auxiliaries = text.WordSet(`is was are were has had have did does would could will became took held made led gave found`)

func isVerbLike(w string) bool {
	return personalVerbs[w] || auxiliaries[w] || strings.HasSuffix(w, "ed")
}

// holder is somebody whose view the terms in the bytes [from, to) may give.
type holder struct {
	title    string
	from, to int
}

// scopeOf gives a person other than the page's subject only their own part of a
// sentence that has several people: from their description to the next clause.
func (s sentenceTokens) scopeOf(ms []mention, k int) holder {
	h := holder{title: ms[k].title, to: s[len(s)-1].end}
	first, last := s.group(ms, k)
	if first > 0 {
		i := ms[first].from
		for i > ms[first-1].to && ms[first].from-i < 6 && text.IsWordRune(rune(s[i-1].text[0])) &&
			!text.IsPreposition(s[i-1].text) && !isVerbLike(s[i-1].text) {
			i--
		}
		h.from = s[i].start
	}
	for n := last + 1; n < len(ms); n++ {
		if before := s.at(ms[n].from - 1).text; ms[n].title != "" && ms[n].title != h.title && clauseOpeners[before] &&
			s.isSubject(ms, n) {
			h.to = s[ms[n].from].start
			break
		}
	}
	return h
}

var clauseOpeners = text.WordSet(`, ; but while whereas although though and`)
