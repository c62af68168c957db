package claim

import (
	"regexp"
	"strings"

	"ethos/internal/text"
)

// frameWords ask for a debate, or for somebody's view of it, and say nothing of the claim.
var frameWords = text.WordSet(`a an the s of on about over regarding for against and or versus vs what who where is are do does
	did best main argument arguments case debate debates pros cons pro con anti issue policy policies laws view views opinion
	opinions stance stances position positions quote quotes quotation quotations statement statements say says said think
	thinks believe believes feel feels stand stands support supports oppose opposes favor favors favour favours`)

// IsFrame reports whether a text has only words that ask for a debate, as in "what are the arguments for".
func IsFrame(words string) bool {
	for _, word := range text.LowerWords(words) {
		if !frameWords[word] {
			return false
		}
	}
	return !strings.ContainsAny(words, "0123456789")
}

var (
	asksForDebate = regexp.MustCompile(`(?i)^(?:(?:what are )?(?:the )?(?:best |main )?(?:arguments?|case|debate|pros and cons|` +
		`views|opinions|quotes) (?:for and against|for|against|of|on|about|over) (.+?)|(.+?):? (?:debate|arguments|pros and cons))\??$`)
	asksForView = regexp.MustCompile(`(?i)^(?:what|where) (?:does|did|do) (.+?) (?:think|say|believe|stand) (?:about|of|on) (.+?)\??$`)
)

// Unframe is the subject of a query that asks for the debate on it, or for somebody's view of it. Of any other
// query it is the whole.
func Unframe(query string) (subject, speaker string) {
	query = strings.Join(strings.Fields(query), " ")
	if m := asksForView.FindStringSubmatch(query); m != nil {
		return m[2], m[1]
	}
	if m := asksForDebate.FindStringSubmatch(query); m != nil && (m[1] != "" || FormOf(query) < Proposal) {
		return m[1] + m[2], ""
	}
	return query, ""
}
