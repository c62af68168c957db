package text

import (
	"slices"
	"strings"
	"unicode"
)

// sureVerbs are forms that are nearly always verbs, in Normalise's spelling.
// They answer for most texts without the tagger.
var sureVerbs = WordSet(`am is are was were be been being have has had do does did
	can cannot could shall should will would must ought im ive youre youve youll weve theyre theyve hes shes
	thats theres whats heres lets isnt arent wasnt werent dont doesnt didnt cant wont couldnt shouldnt wouldnt
	hasnt havent aint make makes made get gets got go goes went take takes took give gives gave come comes came
	know knows knew think thinks say says said see sees want wants need needs believe believes become becomes
	keep keeps let tell tells bring brings deserve deserves protect protects oppose opposes defend defends
	kill kills save saves destroy destroys hurts fails saved abolish repeal legalize legalise defund enact
	harms helps creates violates threatens thank join learn requires require provides allows prevents reduces leads
	belongs exists depends remains seems begins happens`)

// openingVerbs are verbs at the head of a sentence, where the tagger takes a
// capitalised imperative for a name.
var openingVerbs = WordSet(`ban end stop support raise vote pass build secure close cut tax fight stand act fund
	expand reject resist respect love live trust fear choose free lower restore reform impeach deport`)

// doubleVerbs are nouns as often as verbs. They are verbs after their subject:
// "Vaccines work", "Gun control works".
var doubleVerbs = WordSet(`work works matter matters cost costs cause causes hurt harm help fail lie lies count
	counts end ends mean means rule rules win wins pay pays benefit benefits increase increases`)

// objectOpeners show that a word in -s before them is a verb, which the tagger
// often takes for a plural: "The tariff taxes our farmers".
var objectOpeners = WordSet("a an the our your their his her my us them me every each all any no its")

// HasVerb reports whether an English text holds a verb.
func HasVerb(s string) bool {
	for w := range strings.FieldsSeq(s) {
		if sureVerbs[w] {
			return true
		}
	}
	words := strings.Fields(Normalise(s))
	if slices.ContainsFunc(words, func(w string) bool { return sureVerbs[w] }) {
		return true
	}
	if len(words) == 0 {
		return false
	}
	if openingVerbs[words[0]] {
		return true
	}
	for i, w := range words[1:] {
		takesObject := i+2 < len(words) && objectOpeners[words[i+2]] && len(w) > 4 && strings.HasSuffix(w, "s") &&
			!strings.HasSuffix(w, "ss")
		mayBeSubject := words[i] == "all" || !englishMarkers[words[i]] && !sharedMarkers[words[i]]
		if (doubleVerbs[w] || takesObject) && mayBeSubject {
			return true
		}
	}
	// Headline and shouted case mislead the tagger, so it gets a second look in lower case.
	isVerb := func(tag string) bool { return strings.HasPrefix(tag, "VB") || tag == "MD" }
	written := strings.FieldsFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isApostrophe(r)
	})
	return slices.ContainsFunc(Tags(written), isVerb) || slices.ContainsFunc(Tags(words), isVerb) ||
		slices.ContainsFunc(written, func(w string) bool {
			return strings.EqualFold(w, "it's") || strings.EqualFold(w, "it’s")
		})
}
