package people

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/corpus"
	"ethos/internal/text"
)

// statecraft are the occupations of those who speak for a state.
var statecraft = text.WordSet(`politician diplomat statesman stateswoman officeholder president minister monarch king queen
	economist sovereign nobleman royalty pope`)

// fitsSpeech reports whether the name on a transcript is enough to make it p's.
func fitsSpeech(key string, p *corpus.Person, s *corpus.Speaker) bool {
	words := strings.Fields(key)
	// A label's single name is a surname: "Mr. Lind" is no redirect's, and "SENECA" no Roman.
	if s.File.Turn && (len(words) == 1 || honorifics[words[0]] || words[0] == "chairman") {
		return false
	}
	// Wikipedia adds an initial or "Jr." where the shorter name is also another's,
	// often that of a relative in the same office, whom dates cannot rule out.
	own := strings.Fields(nameKey(p.Title))
	if len(words) == 2 && len(own) > 2 && own[0] == words[0] && slices.Contains(own[2:], words[1]) ||
		len(own) > 2 && generations[own[len(own)-1]] && !generations[words[len(words)-1]] {
		return false
	}
	if s.Delegation == "" {
		return true
	}
	// Of the ten thousand who have spoken at the United Nations, many share a name
	// with a musician, a footballer or a member of Congress.
	return worksAs(p, statecraft) && (p.Bioguide == "" || s.Delegation == "USA")
}

var generations = text.WordSet("jr sr ii iii iv")

// FitsTitle reports whether somebody with this first name can be called Mr., Ms.
// or whatever title is.
func FitsTitle(title, firstName string) bool {
	switch firstName = text.Normalise(firstName); text.Normalise(title) {
	case "mr":
		return !womensNames[firstName]
	case "mrs", "ms", "miss":
		return !mensNames[firstName]
	}
	return true
}

var (
	capitals = regexp.MustCompile(`(?:Ma?c)?\p{Lu}[\p{Lu}\pM]+`)
	numeral  = regexp.MustCompile(`^X{0,2}(?:I{1,3}|IV|VI{0,3}|IX)$`)
)

// MixedCase respells the words of a name that are in capitals. Two capitals
// before a surname in mixed case are initials.
func MixedCase(name string) string {
	words := strings.Fields(name)
	shouted := name == strings.ToUpper(name)
	for i, w := range words {
		if i > 0 && numeral.MatchString(w) && w != "XI" || len(w) == 2 && i == 0 && len(words) > 1 && !shouted && !strings.ContainsAny(w, "AEIOU") {
			continue
		}
		words[i] = capitals.ReplaceAllStringFunc(w, func(run string) string {
			letters := []rune(strings.ToLower(run))
			letters[0] = unicode.ToUpper(letters[0])
			if strings.HasPrefix(run, "Mac") {
				letters[3] = unicode.ToUpper(letters[3])
			} else if strings.HasPrefix(string(letters), "Mc") && len(letters) > 2 {
				letters[2] = unicode.ToUpper(letters[2])
			}
			return string(letters)
		})
	}
	return strings.Join(words, " ")
}
