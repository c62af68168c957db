package linear

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// A token is a word or a mark of punctuation.
type token struct {
	word       string // in lower case
	stem       string
	class      class
	start, end int // bytes in the text
	capital    bool
}

// mask replaces a token with a placeholder, so that nothing is learned from
// which word it was.
func (t *token) mask(placeholder string, c class) {
	t.word, t.stem, t.class = placeholder, placeholder, c
}

var contractions = map[string]string{"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "'s", "t": "not"}

// negated maps what comes before the "'t" of a negation, where dropping its
// "n" does not give the verb.
var negated = map[string]string{"can": "can", "won": "will", "shan": "shall", "ain": "is"}

// tokenise splits a text into words and punctuation. It opens contractions, so
// that every negation is "not", and splits hashtags at their capitals.
func tokenise(s string) []token {
	tokens := make([]token, 0, len(s)/5+1)
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		end := wordEnd(s, i+size)
		switch {
		case isWordRune(r):
			tokens = appendWord(tokens, s, i, end)
		case r == '@' && end > i+size:
			tokens = append(tokens, token{word: "<user>", class: classOther, start: i, end: end})
		case r == '#' && end > i+size:
			tokens = appendHashtag(tokens, s, i+size, end)
		case (r == '\'' || r == '’') && endsWordAt(tokens, i) && contractions[strings.ToLower(s[i+size:end])] != "":
			tokens = appendContraction(tokens, strings.ToLower(s[i+size:end]), i, end)
		default:
			end = i + size
			if word, c := punctuation(r); c != "" && !isInnerDot(tokens, s, i) {
				tokens = append(tokens, token{word: word, class: c, start: i, end: end})
			}
		}
		i = end
	}
	for i := range tokens {
		tokens[i].stem = text.Stem(tokens[i].word)
	}
	return tokens
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func wordEnd(text string, from int) int {
	if n := strings.IndexFunc(text[from:], func(r rune) bool { return !isWordRune(r) }); n >= 0 {
		return from + n
	}
	return len(text)
}

func endsWordAt(tokens []token, offset int) bool {
	return len(tokens) > 0 && tokens[len(tokens)-1].end == offset && tokens[len(tokens)-1].class == ""
}

// isInnerDot reports whether the byte at i is the dot of an initial, as in
// "U.S." or "Roe v. Wade", or of a number.
func isInnerDot(tokens []token, text string, i int) bool {
	if text[i] != '.' || !endsWordAt(tokens, i) {
		return false
	}
	last := tokens[len(tokens)-1]
	return last.end-last.start == 1 || i+1 < len(text) && '0' <= text[i+1] && text[i+1] <= '9'
}

func appendWord(tokens []token, text string, start, end int) []token {
	first, _ := utf8.DecodeRuneInString(text[start:])
	t := token{word: strings.ToLower(text[start:end]), start: start, end: end, capital: unicode.IsUpper(first)}
	switch {
	case t.word == "cannot":
		return append(tokens, token{word: "can", start: start, end: start + 3}, token{word: "not", start: start + 3, end: end})
	case len(t.word) == 4 && strings.Trim(t.word, "0123456789") == "":
		t.word = "<year>"
	}
	return append(tokens, t)
}

func appendHashtag(tokens []token, text string, start, end int) []token {
	from, lower := start, false
	for i, r := range text[start:end] {
		if lower && !unicode.IsLower(r) {
			tokens = appendWord(tokens, text, from, start+i)
			from = start + i
		}
		lower = unicode.IsLower(r)
	}
	return appendWord(tokens, text, from, end)
}

func appendContraction(tokens []token, suffix string, start, end int) []token {
	word, verb := contractions[suffix], &tokens[len(tokens)-1]
	switch {
	case suffix == "t" && negated[verb.word] != "":
		verb.word = negated[verb.word]
	case suffix == "t":
		verb.word = strings.TrimSuffix(verb.word, "n")
	case suffix == "s" && (verb.word == "it" || verb.word == "that" || verb.word == "there"):
		word = "is"
	}
	return append(tokens, token{word: word, start: start, end: end})
}

func punctuation(r rune) (string, class) {
	switch r {
	case '.', '!', '?', ';', ':':
		return string(r), classStop
	case '\n', '…':
		return ".", classStop
	case ',', '(', ')', '—', '–':
		return ",", classComma
	case '"', '“', '”':
		return `"`, classQuote
	case '&':
		return "and", classAnd
	}
	return "", ""
}
