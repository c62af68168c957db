package people

import (
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

// statesmen are the occupations of those who speak for a state.
var statesmen = text.WordSet(`politician diplomat statesman stateswoman officeholder president minister monarch king queen
	economist sovereign nobleman royalty pope`)

// fitsSpeech reports whether the name on a transcript is enough to make it p's.
func fitsSpeech(key string, p *corpus.Person, s *corpus.Speaker) bool {
	words := strings.Fields(key)
	// A single name in a label is a surname, and identifies nobody: "SENECA" is not the philosopher.
	if s.File.Turn && (len(words) == 1 || names.IsTitle(words[0], names.Honorific|names.Office)) {
		return false
	}
	// Wikipedia adds an initial or "Jr." where the shorter name is also another's,
	// often that of a relative in the same office, whom dates cannot rule out.
	own := strings.Fields(nameKey(p.Title))
	if len(words) == 2 && len(own) > 2 && own[0] == words[0] && slices.Contains(own[2:], words[1]) ||
		len(own) > 2 && names.IsGeneration(own[len(own)-1]) && !names.IsGeneration(words[len(words)-1]) {
		return false
	}
	if s.Delegation == "" {
		return true
	}
	// Of the ten thousand who have spoken at the United Nations, many share a name
	// with a musician, a footballer or a member of Congress.
	return worksAs(p, statesmen) && (p.Bioguide == "" || s.Delegation == "USA")
}
