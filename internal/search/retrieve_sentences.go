package search

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/passage"
)

const (
	// judged is the most sentences that the model is given for a query.
	judged = 240
	// What a sentence keeps of its relevance where it only follows a mention, where
	// its document has no other, and where it opens on something said before.
	besideShare, passingShare, danglingShare = 0.5, 0.8, 0.8
	// unreasonedShare is what it keeps of its turn at the model where no word hints
	// at an argument, and nextShare what it keeps for each of its document's before it.
	unreasonedShare, nextShare = 0.6, 0.93
)

var (
	reasoning = regexp.MustCompile(`(?i)\b(?:because|therefore|thus|should|must|ought|would|cannot|argu\w+|believ\w+|warn\w*|claim\w*|` +
		`critics?|opponents?|supporters?|proponents?|advocates?|evidence|stud(?:y|ies)|risks?|harm\w*|benefit\w*|protect\w*|prevent\w*|` +
		`reduc\w+|increas\w+|caus\w+|leads? to|threat\w*|costs?|danger\w*|unfair|unjust|wrong|violat\w+)\b`)
	dangling = regexp.MustCompile(`^\W*(?:He|She|It|They|This|That|These|Those|His|Her|Its|Their|Such)\b`)
)

// candidate is a sentence that is worth the model's time.
type candidate struct {
	text string
	in   *corpus.Passage
	// relevance is how surely it is on the subject and stands alone, up to 1.
	relevance float64
	turn      float64
}

// candidates chooses the sentences of some passages that could be arguments on a
// subject. It does not matter where the passages are from, or in what order.
func candidates(about *subject, passages []corpus.Passage) []candidate {
	mentioning := map[string]int{}
	for _, p := range passages {
		mentioning[documentOf(p)]++
	}
	var all []candidate
	for i, p := range passages {
		dwells := mentioning[documentOf(p)] > 1 || about.mention(p.Title) > 0
		all = append(all, nearMentions(about, &passages[i], dwells)...)
	}
	all = distinct(all)

	byTurn := func(a, b candidate) int { return cmp.Or(cmp.Compare(b.turn, a.turn), cmp.Compare(a.text, b.text)) }
	slices.SortFunc(all, byTurn)
	before := map[string]float64{}
	for i, c := range all {
		all[i].turn *= math.Pow(nextShare, before[documentOf(*c.in)])
		before[documentOf(*c.in)]++
	}
	slices.SortFunc(all, byTurn)
	return all[:min(len(all), judged)]
}

// documentOf is the same for the versions of one page.
func documentOf(p corpus.Passage) string { return cmp.Or(p.URL, p.Document) }

// nearMentions takes the sentences that mention a subject. Where the document
// dwells on it, the sentence after each is taken too, since a reason often follows.
func nearMentions(about *subject, p *corpus.Passage, dwells bool) (found []candidate) {
	sentences := passage.Sentences(p.Text)
	mentions, several := about.mentionsIn(p.Text, sentences), 0
	for _, m := range mentions {
		if m > 0 {
			several++
		}
	}
	for i, s := range sentences {
		c := candidate{text: s, in: p, relevance: mentions[i]}
		if !dwells && several < 2 {
			c.relevance *= passingShare
		} else if c.relevance == 0 && i > 0 && strings.Contains(p.Text, sentences[i-1]+" "+s) && reasoning.MatchString(s) {
			c.relevance = besideShare * mentions[i-1]
		}
		if c.relevance == 0 || !passage.IsProse(s) {
			continue
		}
		c.relevance *= about.asAsked(s)
		if dangling.MatchString(s) {
			c.relevance *= danglingShare
		}
		if c.turn = c.relevance; !reasoning.MatchString(s) {
			c.turn *= unreasonedShare
		}
		found = append(found, c)
	}
	return found
}

// asAsked is 1 for a sentence with all of the query's own words, and a half for
// one with none: "software patents" asks for less than intellectual property.
func (s *subject) asAsked(sentence string) float64 {
	if len(s.asked) == 0 {
		return 1
	}
	stems, shared := s.stemmer.Stems(sentence), 0
	for _, stem := range s.asked {
		if slices.Contains(stems, stem) {
			shared++
		}
	}
	return (1 + float64(shared)/float64(len(s.asked))) / 2
}

// mentionsIn is mention for each of a passage's sentences. A weak term may be
// confirmed, or denied, by another of them.
func (s *subject) mentionsIn(whole string, sentences []string) []float64 {
	mentions := make([]float64, len(sentences))
	if s.weights != nil {
		for i, sentence := range sentences {
			mentions[i] = s.mention(sentence)
		}
		return mentions
	}
	matches, end := s.topic.Find(whole), 0
	for i, sentence := range sentences {
		start := end + strings.Index(whole[end:], sentence)
		end = start + len(sentence)
		for _, m := range matches {
			if start <= m.Start && m.End <= end {
				mentions[i] = 1
			}
		}
	}
	return mentions
}

// distinct keeps the best-sourced copy of each sentence.
func distinct(all []candidate) (kept []candidate) {
	slices.SortFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.in.Merit(), a.in.Merit()), cmp.Compare(a.in.Date, b.in.Date), cmp.Compare(b.turn, a.turn),
			cmp.Compare(a.in.URL, b.in.URL), cmp.Compare(a.in.Source, b.in.Source), cmp.Compare(a.in.Document, b.in.Document),
			cmp.Compare(a.in.Text, b.in.Text), cmp.Compare(a.text, b.text))
	})
	texts := make([]string, len(all))
	for i, c := range all {
		texts[i] = c.text
	}
	for i, best := range text.NearDuplicates(texts) {
		if best == i {
			kept = append(kept, all[i])
		}
	}
	return kept
}
