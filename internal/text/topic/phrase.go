package topic

import (
	"slices"
	"strings"
)

var (
	// claimVerbs make a phrase a sentence.
	claimVerbs = set("is are was were should must ought can cannot does do has have")
	// actions start a phrase that is a proposal: "ban zoos".
	actions  = set("ban abolish legalize legalise allow repeal raise lower reduce increase expand keep require")
	articles = set("a an the")
)

// Phrase makes a topic of words that are not in the catalogue. Without a claim,
// the topic is in favour of the thing, unless the phrase is itself a claim, a
// question or a proposal. Its terms are then the things that the sentence names.
func Phrase(phrase, claim string) *Topic {
	phrase = strings.Join(strings.Fields(phrase), " ")
	t := &Topic{Name: phrase, Claim: "We should support " + phrase}
	subjects := []string{phrase}
	first, others, several := strings.Cut(phrase, " ")
	switch first = strings.ToLower(first); {
	case isSentence(phrase):
		t.Claim = phrase
		if runs := contentRuns(phrase); len(runs) > 0 {
			subjects = runs
		}
	case several && actions[first]:
		t.Claim, subjects[0] = "We should "+first+" "+others, others
	}
	if claim = strings.TrimSpace(claim); claim != "" {
		t.Claim = claim
	}
	for _, s := range subjects {
		t.Terms = append(t.Terms, termsFor(s)...)
	}
	m := newMatcher([]*Topic{t}, inText)
	t.own = func() *matcher { return m }
	return t
}

func isSentence(phrase string) bool {
	ws := words(phrase)
	return strings.HasSuffix(phrase, "?") ||
		len(ws) > 2 && slices.ContainsFunc(ws[:len(ws)-1], func(w string) bool { return claimVerbs[w] })
}

// termsFor returns a subject without its article, and its singular.
func termsFor(subject string) []string {
	if first, others, ok := strings.Cut(subject, " "); ok && articles[strings.ToLower(first)] {
		subject = others
	}
	// Typed capitals say nothing, unless they make a short word an acronym.
	if len(subject) > 5 || subject != strings.ToUpper(subject) {
		subject = strings.ToLower(subject)
	}
	ss := spans(subject)
	if len(ss) == 0 {
		return nil
	}
	last := ss[len(ss)-1]
	return slices.Compact([]string{subject[:last.end], subject[:last.start] + singular(subject[last.start:last.end])})
}
