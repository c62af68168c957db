package tokenizer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxWord is the most bytes that are merged as one word. A longer run is cut,
// which keeps time linear and changes only the tokens at the cuts.
const maxWord = 4096

// byteLevel cuts text into words as GPT-2 does, and words into merged bytes.
type byteLevel struct {
	merger      *merger
	prefixSpace bool // the first word gets a space before it, like any other
	trimOffsets bool // a token's offsets leave out its spaces
}

func (b *byteLevel) encode(tokens []Token, text string) []Token {
	added := 0
	if b.prefixSpace && text != "" && text[0] != ' ' {
		text, added = " "+text, 1
	}
	for at := 0; at < len(text); {
		word := text[at : at+wordLength(text[at:])]
		from := 0
		for _, p := range b.merger.pieces(word) {
			start, _ := charAround(word, from)
			_, end := charAround(word, int(p.end)-1)
			if b.trimOffsets {
				start, end = trimSpaces(word, start, end)
			}
			tokens = append(tokens, Token{p.id, max(0, at+start-added), max(0, at+end-added)})
			from = int(p.end)
		}
		at += len(word)
	}
	return tokens
}

func trimSpaces(word string, start, end int) (int, int) {
	rest := strings.TrimLeft(word[start:end], " ")
	start = end - len(rest)
	return start, start + len(strings.TrimRight(rest, " "))
}

// charAround gives the extent of the character that holds the byte s[i]. An
// invalid byte is a character of its own.
func charAround(s string, i int) (start, end int) {
	for start = i; start >= 0 && start > i-utf8.UTFMax; start-- {
		if _, size := utf8.DecodeRuneInString(s[start:]); start+size > i && utf8.RuneStart(s[start]) {
			return start, start + size
		}
	}
	return i, i + 1
}

type class int

const (
	letter class = iota
	number
	space
	other
)

func classOf(s string) (class, int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case unicode.IsLetter(r):
		return letter, size
	case unicode.IsSpace(r):
		return space, size
	case unicode.IsNumber(r):
		return number, size
	}
	return other, size
}

var contractions = []string{"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}

// wordLength gives the length of the first match in s of GPT-2's pattern, whose
// look-ahead the regexp package cannot express:
//
//	's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
func wordLength(s string) int {
	if s[0] == '\'' {
		for _, contraction := range contractions {
			if strings.HasPrefix(s, contraction) {
				return len(contraction)
			}
		}
	}
	end := 0
	if s[0] == ' ' && len(s) > 1 {
		end = 1
	}
	kind, _ := classOf(s[end:])
	last := 0
	for end < len(s) && end < maxWord {
		next, size := classOf(s[end:])
		if next != kind {
			if kind == space && last > 0 { // The last space is left for the next word.
				return last
			}
			break
		}
		last, end = end, end+size
	}
	return end
}
