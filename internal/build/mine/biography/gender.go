package biography

import (
	"strings"

	"ethos/internal/text/wikitext"
)

// Gender is that of a pronoun.
type Gender int

// The genders. NoGender is unknown, or no pronoun.
const (
	NoGender Gender = iota
	Masculine
	Feminine
)

// PronounGender is NoGender for any word but a form of "he" or "she".
func PronounGender(word string) Gender {
	switch word {
	case "he", "He", "his", "His", "him", "himself":
		return Masculine
	case "she", "She", "her", "Her", "herself":
		return Feminine
	}
	return NoGender
}

// Gender is that of the pronouns which a biography clearly prefers. It serves
// only to resolve them, and is never stored.
func (a Article) Gender() Gender {
	const enough = 60
	var n [3]int
	for _, b := range a.Blocks {
		if b.Kind == wikitext.Quote {
			continue
		}
		for w := range strings.SplitSeq(b.Plain, " ") {
			n[PronounGender(w)]++
		}
		if n[Masculine]+n[Feminine] > enough {
			break
		}
	}
	switch {
	case 2*n[Masculine] > 3*n[Feminine]:
		return Masculine
	case 2*n[Feminine] > 3*n[Masculine]:
		return Feminine
	}
	return NoGender
}
