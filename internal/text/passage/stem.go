package passage

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// unindexed words are in most passages, so they would fill the index and find nothing.
var unindexed = text.WordSet(`a about after all also an and are as at be been but by can could d did do does for from had has have
	he her him his how i if in into is it its just ll m may me more mr must my no not of on or ought our re s said says shall she
	should so t than that the their them there these they this those to us ve was we were what when which who why will with would
	you your`)

// Stemmer reduces words to their stems, and remembers those that it has met.
// It is not safe for concurrent use.
type Stemmer struct {
	known map[string]string
}

// NewStemmer returns a stemmer of English.
func NewStemmer() *Stemmer { return &Stemmer{map[string]string{}} }

// Stems lists a text's words in order, without the commonest. Each is made of
// letters and digits, in lower case and without accents.
func (s *Stemmer) Stems(passage string) []string {
	stems := make([]string, 0, len(passage)/8)
	for word := range strings.FieldsFuncSeq(passage, partsWords) {
		stem, met := s.known[word]
		if !met {
			stem = s.stem(word)
			s.known[word] = stem
		}
		if stem != "" {
			stems = append(stems, stem)
		}
	}
	return stems
}

func (s *Stemmer) stem(word string) string {
	word = strings.Join(strings.FieldsFunc(text.Normalise(word), partsWords), "")
	if unindexed[word] {
		return ""
	}
	return text.Stem(word)
}

func partsWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && (r < utf8.RuneSelf || !unicode.Is(unicode.Mn, r))
}
