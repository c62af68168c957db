// Package names knows how people's names are written in English: their honorifics, particles and degrees, and the
// key under which two spellings of a name are equal.
package names

import (
	"strings"
	"unicode/utf8"

	"ethos/internal/text"
)

var degrees = text.WordSet(`phd md mba esq dds dphil edd psyd msw lcsw rn cpa mp obe mbe cbe frs jd mph`)

// Letters that Unicode does not take apart into a base and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ß", "ss", "æ", "ae", "ı", "i")

// Key folds a name for look-ups: no case, accents, punctuation, honorifics or
// degrees, and initials run together. "Jr." and a title's bracket stay, since
// they tell people apart.
func Key(name string) string {
	if name = text.Normalise(name); utf8.RuneCountInString(name) < len(name) {
		name = plainLetters.Replace(name)
	}
	words := strings.Fields(name)
	out := words[:0] // never ahead of the word that is being read
	initials := false
	for _, w := range words[honorificCount(words):] {
		initial := utf8.RuneCountInString(w) == 1
		if initial && (initials || len(out) > 0 && out[len(out)-1] == "ph") {
			out[len(out)-1] += w
		} else {
			out = append(out, w)
		}
		initials = initial
	}
	for len(out) > 2 && degrees[out[len(out)-1]] {
		out = out[:len(out)-1]
	}
	return strings.Join(out, " ")
}

// honorificCount counts the opening words that are no part of the name. Two
// words always remain: "Dr. Seuss" is a name, and "Sen. Lind" is not any Lind.
func honorificCount(words []string) int {
	n := 0
	for len(words)-n > 2 && IsTitle(words[n], Honorific) {
		// Mrs. John Smith is not John Smith.
		if words[n] == "mrs" && mensNames[words[n+1]] {
			break
		}
		n++
	}
	return n
}

// IsDegree reports whether s is letters that follow a name, such as "Ph.D.".
func IsDegree(s string) bool {
	return degrees[strings.ReplaceAll(text.Normalise(s), " ", "")]
}

// IsGivenName reports whether word is a widespread first name.
func IsGivenName(word string) bool {
	word = text.Normalise(word)
	return mensNames[word] || womensNames[word]
}

// IsCommon reports whether many people bear the name with this key.
func IsCommon(key string) bool {
	first, last, _ := strings.Cut(key, " ")
	return (mensNames[first] || womensNames[first]) && commonSurnames[last]
}

// Unbracketed is a title without the bracket that tells namesakes apart.
func Unbracketed(title string) string {
	name, _, _ := strings.Cut(title, " (")
	return name
}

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
