package retrieve

import (
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

// What a word of the subject counts for where the text lacks it, but has a synonym from the catalogue, another
// term of the same topic, or a title with the word.
const synonymCredit, termCredit, titleCredit = 0.95, 0.5, 0.7

// enoughOfSubject is the least coverage at which words alone put a text on the subject.
const enoughOfSubject = 0.6

// shortSubject is the most words of a subject whose rarest a text must have.
const shortSubject = 3

// match is how a text's words meet a subject.
type match struct {
	// coverage is the share of the subject's weight that the text has.
	coverage float64
	// mentions is true where words alone put the text on the subject.
	mentions bool
	// lexical is the text's relevance by its words, from 0 to 1. It is over a half for exactly the texts that have
	// every word of the subject.
	lexical float64
	// stems are the text's own, sorted and distinct.
	stems []string
}

// setTerm records whether the text has a term of a catalogue topic, which is all or nothing.
func (m *match) setTerm(found bool) {
	m.coverage, m.mentions, m.lexical = 0, found, 0
	if found {
		m.coverage, m.lexical = 1, 1
	}
}

// match reads a text, and the title of the speech or document that it is from.
func (s *subject) match(text, title string) match {
	stems := s.stemmer.Stems(text)
	m := match{stems: slices.Compact(slices.Sorted(slices.Values(stems)))}
	if s.catalogued {
		m.setTerm(len(s.topic.Find(text)) > 0)
		return m
	}
	inTitle := s.stemmer.Stems(title)
	terms := map[*topic.Topic][]topic.Match{}
	var rarest, rarestCredit float64
	met, whole, wholeQuery := 0, len(s.words) > 0, true
	for _, w := range s.words {
		credit := 1.0
		if !slices.Contains(stems, w.Stem) {
			credit = w.creditFromTerms(text, terms)
		}
		if credit > 0 {
			met++
		}
		if slices.Contains(inTitle, w.Stem) {
			credit = max(credit, titleCredit)
		}
		if w.weight > rarest || w.weight == rarest && credit < rarestCredit {
			rarest, rarestCredit = w.weight, credit
		}
		m.coverage += w.weight * credit
		whole = whole && credit >= synonymCredit
		wholeQuery = wholeQuery && (credit >= termCredit || !w.inQuery)
	}
	asked := slices.ContainsFunc(s.words, func(w word) bool { return w.inQuery })
	// "Saving time" is no sign of daylight saving time, but a long claim's rarest word may be a mere turn of phrase.
	telling := rarestCredit > 0 || len(s.words) > shortSubject
	m.mentions = met >= 2 && telling && m.coverage >= enoughOfSubject || met > 0 && asked && wholeQuery
	quality := s.quality(text, stems)
	m.lexical = m.coverage * (1 + quality) / 4
	if whole {
		m.lexical = (1 + quality) / 2
	}
	return m
}

// creditFromTerms is what the word counts for in a text that lacks it. found keeps each topic's matches in the text.
func (w word) creditFromTerms(text string, found map[*topic.Topic][]topic.Match) (credit float64) {
	if w.termOf == nil || !w.names {
		return 0
	}
	if _, looked := found[w.termOf]; !looked {
		found[w.termOf] = w.termOf.Find(text)
	}
	for _, m := range found[w.termOf] {
		if isSynonym(w.termOf, m.Term) {
			return synonymCredit
		}
		credit = termCredit
	}
	return credit
}

// quality orders the texts of equal coverage, from 0 to 1: by BM25, by having the words side by side and as they
// were typed ("tipping", not "tip"), and by passing a verdict of the claim's kind in either direction.
func (s *subject) quality(text string, stems []string) float64 {
	// A text of under shortest stems gains nothing from being shorter, since it has no room for a reason.
	const k1, b, usual, shortest = 0.9, 0.4, 20, 12
	saturation := k1 * (1 - b + b*float64(max(len(stems), shortest))/usual)
	written := writtenWords(text)
	var bm25, typed, adjacent, verdict float64
	for i, w := range s.words {
		n := 0.0
		for _, stem := range stems {
			if stem == w.Stem {
				n++
			}
		}
		bm25 += w.weight * n / (n + saturation)
		if slices.ContainsFunc(written, func(have string) bool { return sameButForNumber(have, w.Written) }) {
			typed += w.weight
		}
		if i > 0 && areAdjacent(stems, s.words[i-1].Stem, w.Stem) {
			adjacent += 1 / float64(len(s.words)-1)
		}
	}
	if slices.ContainsFunc(s.verdicts, func(k corpus.Keyword) bool { return slices.Contains(stems, k.Stem) }) {
		verdict = 1
	}
	return 0.4*bm25 + 0.25*adjacent + 0.15*typed + 0.2*verdict
}

func sameButForNumber(a, b string) bool {
	return strings.TrimSuffix(a, "s") == strings.TrimSuffix(b, "s")
}

// areAdjacent reports whether two stems stand side by side, in either order.
func areAdjacent(stems []string, a, b string) bool {
	for i := 1; i < len(stems); i++ {
		if stems[i-1] == a && stems[i] == b || stems[i-1] == b && stems[i] == a {
			return true
		}
	}
	return false
}
