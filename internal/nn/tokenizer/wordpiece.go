package tokenizer

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// bertNormaliser holds the switches of BERT's normaliser.
type bertNormaliser struct {
	clean, splitChinese, stripAccents, lowercase bool
}

// wordPiece cuts each word into the longest pieces that the vocabulary has.
type wordPiece struct {
	bertNormaliser
	first, later map[string]int32 // later pieces are keyed without their prefix
	longest      int              // bytes in the longest piece
	maxChars     int              // a longer word is unknown
	unknown      int32
}

func newWordPiece(
	vocabulary map[string]int32, n bertNormaliser, unknown, prefix string, maxChars int,
) (*wordPiece, error) {
	id, ok := vocabulary[unknown]
	if !ok {
		return nil, fmt.Errorf("the vocabulary lacks the unknown token %q", unknown)
	}
	w := &wordPiece{bertNormaliser: n, first: vocabulary, later: map[string]int32{}, maxChars: maxChars, unknown: id}
	for piece, id := range vocabulary {
		w.longest = max(w.longest, len(piece))
		if rest, ok := strings.CutPrefix(piece, prefix); ok {
			w.later[rest] = id
		}
	}
	return w, nil
}

// char is a character of a normalised word.
type char struct {
	at         int // in the word
	start, end int // of the character that it came from, in the text
}

// wordScanner gathers normalised characters into words, and words into tokens.
type wordScanner struct {
	*wordPiece
	tokens []Token
	word   []byte
	chars  []char
}

func (w *wordPiece) encode(tokens []Token, text string) []Token {
	s := wordScanner{w, tokens, make([]byte, 0, 64), make([]char, 0, 32)}
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		end := start + size
		switch {
		case w.clean && isDropped(r):
		case w.splitChinese && isChinese(r):
			s.endWord()
			s.decompose(r, start, end)
			s.endWord()
		default:
			s.decompose(r, start, end)
		}
		start = end
	}
	s.endWord()
	return s.tokens
}

func (s *wordScanner) decompose(r rune, start, end int) {
	if r < utf8.RuneSelf || !s.stripAccents {
		s.fold(r, start, end)
		return
	}
	for _, part := range norm.NFD.String(string(r)) {
		if !unicode.Is(unicode.Mn, part) {
			s.fold(part, start, end)
		}
	}
}

func (s *wordScanner) fold(r rune, start, end int) {
	switch {
	case unicode.IsSpace(r):
		s.endWord()
	case isPunctuation(r):
		s.endWord()
		s.add(r, start, end)
		s.endWord()
	case !s.lowercase:
		s.add(r, start, end)
	case r == 'İ': // The one letter whose lower case is two characters.
		s.add('i', start, end)
		s.add('\u0307', start, end)
	default:
		s.add(unicode.ToLower(r), start, end)
	}
}

func (s *wordScanner) add(r rune, start, end int) {
	if len(s.chars) > s.maxChars { // An overlong word becomes one unknown token, so only its end is needed.
		s.chars[len(s.chars)-1].end = end
		return
	}
	s.chars = append(s.chars, char{len(s.word), start, end})
	s.word = utf8.AppendRune(s.word, r)
}

func (s *wordScanner) endWord() {
	if len(s.chars) == 0 {
		return
	}
	before := len(s.tokens)
	if len(s.chars) > s.maxChars || !s.cut() {
		s.tokens = append(s.tokens[:before], Token{s.unknown, s.chars[0].start, s.chars[len(s.chars)-1].end})
	}
	s.word, s.chars = s.word[:0], s.chars[:0]
}

// cut appends the word's pieces, and reports whether they cover it.
func (s *wordScanner) cut() bool {
	pieces := s.first
	for from := 0; from < len(s.chars); pieces = s.later {
		to, end := len(s.chars), len(s.word)
		for ; to > from; to, end = to-1, s.chars[to-1].at {
			piece := s.word[s.chars[from].at:end]
			if len(piece) > s.longest {
				continue
			}
			if id, ok := pieces[string(piece)]; ok {
				s.tokens = append(s.tokens, Token{id, s.chars[from].start, s.chars[to-1].end})
				break
			}
		}
		if to == from {
			return false
		}
		from = to
	}
	return true
}

// isDropped reports whether BERT drops a character. Invalid UTF-8 is dropped too.
func isDropped(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r'
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co)
}

// isPunctuation counts ASCII's symbols, such as $ and +, as BERT does.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}

func isChinese(r rune) bool { return r >= 0x3400 && unicode.Is(chinese, r) }

// chinese has the ranges of the tokenizers library, which are not quite Unicode's blocks.
var chinese = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x3400, Hi: 0x4DBF, Stride: 1}, {Lo: 0x4E00, Hi: 0x9FFF, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1}, {Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1}, {Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}

// Uncased returns BERT's uncased tokenizer for a list of pieces, of which the first stands for an unknown word.
// A piece's id is its place in the list. There are no special tokens.
func Uncased(pieces []string) (*Tokenizer, error) {
	if len(pieces) == 0 {
		return nil, errors.New("the vocabulary is empty")
	}
	ids := make(map[string]int32, len(pieces))
	for id, piece := range pieces {
		ids[piece] = int32(id)
	}
	m, err := newWordPiece(ids, bertNormaliser{true, true, true, true}, pieces[0], defaultPrefix, defaultMaxChars)
	if err != nil {
		return nil, err
	}
	return &Tokenizer{m, template{{id: sequenceA}}, template{{id: sequenceA}, {id: sequenceB}}}, nil
}
