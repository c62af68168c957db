package passage

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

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
	if text.IsStopWord(word) {
		return ""
	}
	return text.Stem(word)
}

func partsWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && (r < utf8.RuneSelf || !unicode.Is(unicode.Mn, r))
}
