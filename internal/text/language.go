package text

import (
	"slices"
	"strings"
	"unicode"
)

// Function words that belong to English alone, and to its neighbours alone.
var (
	englishMarkers = WordSet(`the of and to is are that for it with this be we you our not have has had at from by
		they their my your he she his her should must would who which what when there but or an about been were said
		says all than if love`)
	// sharedMarkers are as common in English, and also words of French, German or Italian.
	sharedMarkers  = WordSet(`on i was will`)
	foreignMarkers = WordSet(`el la los las del que para por con una un es y en de su sus se al lo como mas pero
		esta este estos hoy nuestro nuestra nuestros nuestras sobre todos gracias tu si ya hay estoy estamos
		debemos les le des et est une pour dans nous vous pas qui du ne je il
		der und ist nicht das ein eine ich zu mit den sie wir
		che di non della nao uma os um em da yang dan tidak itu`)
)

// IsForeign reports whether a text is plainly not English: most of its letters
// are not Latin, or function words of other languages outnumber English ones.
func IsForeign(s string) bool {
	latin, other := 0, 0
	for _, r := range s {
		if r < unicode.MaxASCII || unicode.Is(unicode.Latin, r) {
			if unicode.IsLetter(r) {
				latin++
			}
		} else if unicode.IsLetter(r) && !unicode.Is(unicode.Common, r) {
			other++
		}
	}
	if other > latin {
		return true
	}
	english, foreign := 0, 0
	i := -1
	for written := range strings.FieldsSeq(s) {
		i++
		w := strings.ToLower(strings.TrimFunc(written, unicode.IsPunct))
		switch {
		case englishMarkers[w] || sharedMarkers[w]:
			english++
		// A capital inside a sentence marks a name: Las Vegas, El Paso.
		case foreignMarkers[w] && (i == 0 || !unicode.IsUpper(rune(written[0]))):
			foreign++
		}
	}
	return foreign >= 2 && foreign > english
}

// IsForeignTag reports whether a language tag names a language other than
// English. "und", "zxx" and the private codes from "qaa" name none.
func IsForeignTag(tag string) bool {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	private := len(code) == 3 && code[0] == 'q'
	return !private && !slices.Contains([]string{"", "en", "eng", "english", "und", "zxx"}, code)
}

// CountEnglish counts the words of a text, and those among them that mark it as English. They are about a third of
// English prose, and under a twentieth of its neighbours'.
func CountEnglish(s string) (english, words int) {
	for w := range strings.FieldsFuncSeq(s, func(r rune) bool { return !unicode.IsLetter(r) }) {
		words++
		if englishMarkers[strings.ToLower(w)] {
			english++
		}
	}
	return english, words
}
