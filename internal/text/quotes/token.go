package quotes

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// token is a word or a sign outside quotation marks, or all that is inside a pair.
type token struct {
	// end leaves out a possessive ending and takes in an abbreviation's stop.
	start, end int
	class      class
	// mention is the index of the mention that the token is in, plus one.
	mention int32
	// marked is the index of the marked run, where the class is quoted.
	marked int32
}

func (t token) is(c class) bool { return t.class&c != 0 }

// sentence is the tokens [from, to) and the mentions [first, last).
type sentence struct {
	from, to    int
	first, last int
	paragraph   int
	// heading is true in headlines, whose capitals mean nothing.
	heading bool
}

// at is the token at i, or an edge outside the sentence.
func (a *article) at(s *sentence, i int) token {
	if i < s.from || i >= s.to {
		return token{class: edge}
	}
	return a.tokens[i]
}

func (a *article) word(t token) string { return a.s[t.start:t.end] }

// reads reports whether a token is the word, in any case.
func (a *article) reads(t token, word string) bool {
	return t.end-t.start == len(word) && strings.EqualFold(a.word(t), word)
}

func (a *article) tokenise() {
	narrated := len(a.s)
	for _, m := range a.marked {
		narrated -= m.End - m.Start
	}
	a.tokens = make([]token, 0, narrated/4)
	next := 0
	for n, p := range a.paragraphs {
		from := len(a.tokens)
		for i := p.Start; i < p.End; {
			limit := p.End
			if next < len(a.marked) {
				limit = min(limit, a.marked[next].outer.Start)
			}
			var t token
			switch {
			case i >= limit:
				m := &a.marked[next]
				t = token{start: i, end: m.outer.End, class: quoted, marked: int32(next)}
				m.token, i = len(a.tokens), t.end
				next++
			case a.s[i] <= ' ':
				i++
				continue
			default:
				if t, i = scan(a.s[:limit], i); t.class == edge {
					continue
				}
			}
			a.tokens = append(a.tokens, t)
		}
		a.splitSentences(from, n)
	}
}

// longestWord keeps a run of letters from becoming a name, which every quotation would repeat.
const longestWord = 100

// scan reads the token at i. It gives an edge for a space.
func scan(s string, i int) (t token, next int) {
	t = token{start: i, end: wordEnd(s, i)}
	if t.end == i {
		r, n := utf8.DecodeRuneInString(s[i:])
		t.end, t.class = i+n, signClass(r)
		return t, t.end
	}
	next = t.end
	w := s[i:next]
	if n := len(w); n > 2 && w[n-1] == 's' && (w[n-2] == '\'' || strings.HasSuffix(w, "’s")) {
		w = strings.TrimRight(w[:n-1], "'’")
		t.end = i + len(w)
		t.class = possessive
	} else if w[n-1] == 's' && next < len(s) && (s[next] == '\'' || strings.HasPrefix(s[next:], "’")) {
		_, size := utf8.DecodeRuneInString(s[next:])
		t.class, next = possessive, next+size
	}
	if len(w) > longestWord {
		return t, next
	}
	if t.class |= classify(w); t.is(personal) {
		t.class &^= possessive // he's
	}
	if next == t.end && next < len(s) && s[next] == '.' && t.is(capital) && (t.is(abbreviation) || len(w) == 1 || w[len(w)-2] == '.') {
		if t.end, next = next+1, next+1; len(w) == 1 || w[len(w)-2] == '.' {
			t.class = capital | initial | abbreviation
		}
	} else {
		t.class &^= abbreviation
	}
	return t, next
}

// wordEnd is where the word at i ends. Hyphens, apostrophes and the stops in
// "U.S" and "3.5" join.
func wordEnd(s string, i int) int {
	start := i
	for i < len(s) {
		c := s[i]
		if isLower(c) || isUpper(c) || isDigit(c) {
			i++
			continue
		}
		if c == ' ' {
			break
		}
		r, n := utf8.DecodeRuneInString(s[i:])
		joins := r == '-' || r == '\'' || r == '’' || r == '&' ||
			r == '.' && i > start && (i-start == 1 || s[i-2] == '.' || isDigit(s[i-1]) || i+1 < len(s) && isLower(s[i+1])) ||
			(r == ',' || r == ':') && i > start && isDigit(s[i-1]) && i+1 < len(s) && isDigit(s[i+1])
		if !text.IsWordRune(r) && (i == start || !joins || !startsWord(s[i+n:])) {
			break
		}
		i += n
	}
	return i
}

func signClass(r rune) class {
	switch r {
	case ',':
		return sign | comma
	case '.', '!', '?':
		return sign | stop
	case ':':
		return sign | colon
	case ';', '-', '–', '—':
		return sign | dash
	case '(', '[':
		return sign | opening
	case ')', ']':
		return sign | closing
	}
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
		return edge
	}
	return sign
}

// longestSentence cuts text without stops, so that work within a sentence is bounded.
const longestSentence = 150

// splitSentences divides the tokens of a paragraph, which start at from.
func (a *article) splitSentences(from, paragraph int) {
	whole := sentence{from: from, to: len(a.tokens)}
	capitals, small := 0, 0
	for _, t := range a.tokens[from:] {
		if t.is(capital) {
			capitals++
		} else if !t.is(sign|quoted) && (t.end-t.start > 4 || t.is(verb)) {
			small++
		}
	}
	for i := from; i < whole.to; i++ {
		if i+1 == whole.to || i-from == longestSentence || a.breaksAfter(&whole, i) {
			a.sentences = append(a.sentences, sentence{from: from, to: i + 1, paragraph: paragraph, heading: small == 0 && capitals > 3})
			from = i + 1
		}
	}
}

func (a *article) breaksAfter(p *sentence, i int) bool {
	t, next := a.tokens[i], a.tokens[i+1]
	switch {
	case t.is(stop):
		return !next.is(stop | comma | closing)
	case t.is(abbreviation):
		return next.is(capital) && next.is(personal|determiner) && !next.is(initial) ||
			next.is(quoted) && !t.is(title|honorific) && !a.isNickname(p, i+1)
	case !t.is(quoted) || !next.is(capital|quoted|opening):
		return false
	}
	switch lastSign(a.inside(t)) {
	case '.':
		return true
	case '?', '!', '…':
		// "Why?" Lind asked.
		for k := i + 1; k < i+8 && !a.at(p, k).is(edge|stop|quoted); k++ {
			if a.tokens[k].is(cue) {
				return a.at(p, k+1).is(colon) || a.at(p, k+2).is(quoted) && !a.at(p, k+1).is(stop)
			}
		}
		return true
	}
	return false
}

// inside is the text between the marks of a quoted token.
func (a *article) inside(t token) string {
	m := a.marked[t.marked]
	return a.s[m.Start:m.End]
}
