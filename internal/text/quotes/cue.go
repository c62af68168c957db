package quotes

import "strings"

// A source is the index of a mention, or one of these.
const (
	// nobody is a source that is no one person: a report, a crowd.
	nobody = -1
	// unsaid means that no cue was found.
	unsaid = -2
)

// isCue reports whether token v is a verb of speech in the active voice.
func (a *article) isCue(s *sentence, v int, kinds class) bool {
	t := a.tokens[v]
	if !t.is(kinds) || t.mention != 0 || t.is(capital) && v > s.from {
		return false
	}
	before := a.at(s, v-1)
	if before.is(adverb) {
		before = a.at(s, v-2)
	}
	switch {
	case before.is(determiner|possessive) || a.reads(before, "his"): // his claims
		return false
	case before.is(be) && !t.is(participle):
		return a.reads(t, "quoted")
	case a.reads(t, "asked") || a.reads(t, "told"): // Asked why, Lind said
		return !before.is(edge|subordinator|conjunction) || before.is(conjunction) && v > s.from+1
	case a.reads(t, "went"):
		return a.reads(a.at(s, v+1), "on")
	case a.reads(t, "put") || a.reads(t, "puts"):
		return a.reads(a.at(s, v+1), "it")
	case a.reads(t, "shot") || a.reads(t, "fired"):
		return a.reads(a.at(s, v+1), "back")
	case a.reads(t, "pointed"):
		return a.reads(a.at(s, v+1), "out")
	case a.reads(t, "began") || a.reads(t, "continued") || a.reads(t, "continues") || a.reads(t, "agreed"):
		return !a.reads(a.at(s, v+1), "to") && !a.at(s, v+1).is(participle)
	}
	return true
}

// sourceAfter reads the clause at i that credits the words before it: "said
// Okafor", or "Okafor, a senator, said".
func (a *article) sourceAfter(s *sentence, i int) int {
	if a.reads(a.at(s, i), "as") {
		i++
	}
	if i < s.to && a.isCue(s, i, cue) {
		if a.tokens[i].is(participle) && !a.reads(a.tokens[i], "according") {
			return unsaid
		}
		return a.subjectAfter(s, i)
	}
	if t := a.at(s, i); t.is(conjunction|relative|preposition|subordinator|participle|verb) && t.mention == 0 {
		return unsaid
	}
	aside := false
	for v := i + 1; v < s.to && !a.tokens[v].is(quoted) || a.isNickname(s, v); v++ {
		t := a.tokens[v]
		switch {
		case t.is(comma | opening | dash):
			aside = true
		case a.isCue(s, v, cue) && !t.is(participle) && (!aside || a.tokens[a.beforeAdverbs(s, v)].is(comma|closing|dash)):
			// In `"A," Lind said, "B"` the cue serves both; in `"A," Lind said "B"` it looks ahead.
			return a.subjectBefore(s, i, v)
		case t.is(past|be) && !aside && t.mention == 0 && !t.is(capital|modifier):
			return unsaid
		}
	}
	return unsaid
}

// sourceOfAnyVerb reads a clause at i whose shape makes a cue of a verb that is
// not listed: `"No," Lind grumbled.` and `"No," grumbled Lind.`
func (a *article) sourceOfAnyVerb(s *sentence, i int) int {
	isVerb := func(t token) bool { return t.is(past) && !t.is(hearsay) && strings.HasSuffix(a.word(t), "ed") }
	if isVerb(a.at(s, i)) && a.at(s, i+1).is(capital) {
		return a.subjectAfter(s, i)
	}
	for k := s.first; k < s.last; k++ {
		if m := a.mentions[k]; m.lead == i && m.position == asSubject && isVerb(a.at(s, m.to)) && a.at(s, m.to+1).is(stop|comma) {
			return k
		}
	}
	return unsaid
}

// subjectAfter is the subject that follows the verb at v.
func (a *article) subjectAfter(s *sentence, v int) int {
	i := v + 1
	if a.reads(a.tokens[v], "according") {
		i++
	}
	for k := s.first; k < s.last; k++ {
		if m := a.mentions[k]; m.lead == i && m.position != asOwner && (k+1 == s.last || a.mentions[k+1].lead != i) {
			if a.inPair(s, k) {
				return nobody
			}
			return a.apposed(s, k)
		}
	}
	return nobody
}

// beforeAdverbs is the token before the verb at v and the small words that go with it.
func (a *article) beforeAdverbs(s *sentence, v int) int {
	i := v - 1
	for i > s.from {
		t := a.tokens[i]
		switch {
		case t.is(doubt):
			return i
		case t.is(adverb|auxiliary|be|time) && t.mention == 0, a.reads(t, "on") && a.tokens[i+1].is(time), a.reads(t, "this") && a.tokens[i+1].is(time):
			i--
		case a.reads(t, "to") && i-2 > s.from && a.reads(a.tokens[i-1], "on"): // went on to say
			i -= 3
		case a.reads(t, "as") && a.reads(a.tokens[i-1], "quoted") && a.at(s, i-2).is(be):
			i -= 2
		default:
			return i
		}
	}
	return max(i, s.from)
}

// subjectBefore is the subject of the verb at v, among the tokens from start.
func (a *article) subjectBefore(s *sentence, start, v int) int {
	if a.reads(a.tokens[v], "according") {
		return a.subjectAfter(s, v)
	}
	if v == s.from {
		if a.tokens[v].is(participle) {
			return a.mainSubject(s)
		}
		return a.subjectAfter(s, v) // Said Okafor: "..."
	}
	i := a.beforeAdverbs(s, v)
	t := a.tokens[i]
	ongoing := a.tokens[v].is(participle) && !a.tokens[v-1].is(be) && !a.reads(a.at(s, v-2), "quoted")
	switch {
	case t.is(doubt):
		return nobody
	case ongoing && a.reads(t, "as"): // quoted Okafor as saying
		return a.mentionAt(s, i-1)
	case ongoing && (t.is(comma|conjunction|subordinator|dash|quoted) || a.reads(t, "by") || a.reads(t, "statement")), !ongoing && t.is(conjunction):
		return a.sharedSubject(s, i)
	case ongoing:
		return nobody
	case a.reads(t, "who"):
		return a.antecedentOfWho(s, i)
	case t.is(comma | dash):
		return a.subjectBeforeAside(s, start, i)
	case t.is(closing):
		for i > start && !a.tokens[i].is(opening) {
			i--
		}
		i--
	}
	k := a.mentionAt(s, i)
	if k >= 0 && a.mentions[k].position != afterPreposition {
		m := a.mentions[k]
		if m.position == asOwner || a.inPair(s, k) || a.at(s, m.lead-1).is(doubt) || m.kind == aPronoun && m.position == asObject {
			return nobody
		}
		return k
	}
	// Ada Okafor of the Harbour Institute said
	for ; i >= start && !a.tokens[i].is(sign|quoted|verb|relative|participle); i-- {
		if k := a.mentionAt(s, i); k >= 0 && a.mentions[k].position == asSubject && a.at(s, a.mentions[k].to).is(preposition) && !a.inPair(s, k) {
			return k
		}
	}
	return nobody
}

// antecedentOfWho is the mention just before the "who" at i. In "an aide to
// Lind who said", it could be either.
func (a *article) antecedentOfWho(s *sentence, i int) int {
	if i--; a.at(s, i).is(comma) {
		i--
	}
	k := a.mentionAt(s, i)
	if k > s.first && a.mentions[k].position == afterPreposition && a.mentions[k-1].kind == aRole && a.mentions[k-1].to == a.mentions[k].lead-1 {
		return nobody
	}
	return k
}

// subjectBeforeAside is the subject in "Okafor, who chairs the panel, said",
// where the aside ends at token end.
func (a *article) subjectBeforeAside(s *sentence, start, end int) int {
	found := nobody
	for k := s.last - 1; k >= s.first; k-- {
		m := a.mentions[k]
		if m.to > end || m.position != asSubject || m.kind == aPronoun {
			continue
		}
		if m.lead < start {
			break
		}
		i := a.after(s, m)
		if a.at(s, i).is(preposition) {
			for i < end && !a.tokens[i].is(sign|verb) {
				i++
			}
		}
		if i >= end || !a.tokens[i].is(comma|dash) {
			continue
		}
		// A place in a dateline, or an adverb with a capital, is no subject.
		if (m.kind == aThing || m.kind == aName && !m.who.human) && found >= 0 && a.mentions[found].kind == aName && a.mentions[found].who.human && m.to-m.from == 1 {
			continue
		}
		if found = a.apposed(s, k); a.inPair(s, k) {
			return nobody
		}
		if a.at(s, m.lead-1).is(conjunction | subordinator) {
			break
		}
	}
	return found
}

// sharedSubject is the subject of the clause before token i, which a verb after "and" or a participle shares.
func (a *article) sharedSubject(s *sentence, i int) int {
	main := a.mainSubject(s)
	for v := i - 1; v >= s.from; v-- {
		if a.isCue(s, v, cue|weakCue) && !a.tokens[v].is(participle) {
			if a.at(s, v-1).is(quoted) {
				return a.subjectAfter(s, v)
			}
			k := a.subjectBefore(s, s.from, v)
			if k >= 0 && main >= 0 && a.mentions[k].who != a.mentions[main].who {
				return nobody // either clause could be meant
			}
			return k
		}
	}
	if main >= 0 && a.inPair(s, main) {
		return nobody
	}
	return main
}

// sourceBefore finds the cue that leads to token q, and returns it with its subject.
func (a *article) sourceBefore(s *sentence, q int) (source, v int) {
	for v := q - 1; v >= s.from; v-- {
		if !a.isCue(s, v, cue|weakCue) {
			continue
		}
		if a.at(s, v-1).is(quoted) && !a.tokens[v].is(participle) && lastSign(a.inside(a.tokens[v-1])) == ',' {
			return a.subjectAfter(s, v), v
		}
		source := a.subjectBefore(s, s.from, v)
		// In "Lind said he wanted to call it", the verb with a subject is further back.
		if before := a.tokens[a.beforeAdverbs(s, v)]; source == nobody && !before.is(doubt) && a.hasNoSubject(before, a.tokens[v]) {
			continue
		}
		return source, v
	}
	return unsaid, -1
}

// hasNoSubject reports whether a cue is only a noun, an infinitive or a participle within a clause.
func (a *article) hasNoSubject(before, t token) bool {
	return before.is(preposition) || t.is(participle) && t.is(weakCue)
}

// trailingSource reads a cue at the end of a sentence, after token q: "..., Okafor said."
func (a *article) trailingSource(s *sentence, q int) int {
	for i := q; i < s.to-1; i++ {
		if t := a.tokens[i]; t.is(comma) || t.is(quoted) && lastSign(a.inside(t)) == ',' {
			if source := a.sourceAfter(s, i+1); source != unsaid {
				return source
			}
		}
	}
	return unsaid
}
