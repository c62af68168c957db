package names

import (
	"slices"
	"strings"
	"unicode"

	"ethos/internal/text"
)

// thingWords occur in the titles of places, bodies and events, and hardly in people's.
var thingWords = text.WordSet(`Act Acts Amendment Party University College School Institute Academy Society Association Committee Commission Council Congress Senate
		Assembly Parliament Caucus League Union Federation Foundation Organization Organisation Movement Company Corporation Group Club Center Centre Department
		Ministry Agency Bureau Administration Service Army Navy Force Forces War Wars Revolution Battle Treaty Convention Conference Empire Republic Kingdom States
		United National International American America Americans British European Europe Catholic Democratic Republican Federal Supreme County City Province Island
		Islands River Sea Ocean Mountains Valley Times Journal Review News Magazine Prize Award Medal Museum Library Hospital Cathedral Testament Constitution
		Declaration Project Program Campaign Coalition Alliance Fund Network Front Order Circle Age Ages Era Enlightenment Dynasty World Northern
		Southern Eastern Western Middle Central Ancient Soviet Nazi Germany Africa Asia Carolina Dakota List History God Bible Party's Government State Parenthood
		Office Board Bank Plan Policy Crisis Theory Rights Labour Socialist Communist Liberal Conservative Orthodox Protestant Representatives Anonymous Unknown`)

var thingBrackets = text.WordSet(`film book novel play album song band series magazine newspaper journal state city country company party organization character
		philosophy religion mythology deity god dialogue essay poem opera ship law politics ethics logic river states kingdom uk disambiguation`)

// Words splits a name or a title, without its bracket and punctuation.
func Words(name string) []string {
	name, _, _ = strings.Cut(name, " (")
	return strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '.' || r == ',' || r == '"' })
}

// CouldBePerson judges a title by its shape alone. Whether it is a human's
// is settled later, against the people whom the sources know.
func CouldBePerson(title string) bool {
	const longestTitle = 255 // MediaWiki's own limit
	if len(title) > longestTitle {
		return false
	}
	name, bracket, _ := strings.Cut(title, " (")
	name, _, _ = strings.Cut(name, ", ")
	n, last := 0, ""
	for w := range strings.SplitSeq(name, " ") {
		n, last = n+1, w
		if thingWords[w] || !IsConnector(w) && !IsNameWord(w) {
			return false
		}
	}
	if n > 7 || !IsNameWord(last) || text.HasAnyPrefix(name, "The ", "New ", "North ", "South ", "East ", "West ",
		"Mount ", "Lake ", "Operation ") || text.HasAnySuffix(name, "ism", "ology", "ity", "ists") && n == 1 ||
		n == 1 && name == strings.ToUpper(name) {
		return false
	}
	return bracket == "" || !thingBrackets[strings.ToLower(strings.TrimSuffix(bracket[strings.LastIndexByte(bracket,
		' ')+1:], ")"))]
}

// IsNameWord accepts "Lind", and also "d'Alembert" and "al-Farabi".
func IsNameWord(w string) bool {
	i := strings.IndexFunc(w, unicode.IsUpper)
	return (i == 0 || i > 0 && i <= 4 && !unicode.IsLower(rune(w[i-1]))) &&
		!strings.ContainsAny(w, "0123456789:&!?/") && !strings.HasSuffix(w, "'s")
}

// Surname is the word that prose calls somebody by: "King" for "Martin
// Luther King Jr.", "Augustine" for "Augustine of Hippo".
func Surname(title string) string {
	for _, cut := range []string{" (", ", ", " of ", " the "} {
		title, _, _ = strings.Cut(title, cut)
	}
	for _, w := range slices.Backward(Words(title)) {
		if !IsGeneration(w) && len(w) > 1 {
			return w
		}
	}
	return ""
}

// WithoutPossessive takes the ending off "Lind's" and "Jones'".
func WithoutPossessive(s string) string {
	return strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(s, "'s"), "’s"), "'’")
}

// IsThingWord reports whether a capitalised word belongs in the names of places, bodies and events.
func IsThingWord(word string) bool { return thingWords[word] }
