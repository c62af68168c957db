package quotes

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// marked is a run of words between quotation marks, within one paragraph.
type marked struct {
	text.Span
	// outer includes the marks.
	outer     text.Span
	paragraph int
	// reopens is true where the run before was left open for this one.
	reopens bool

	token int
	// source is the mention that the words are credited to, or nobody, or unsaid.
	source int
	// resumes is true for the second half of a sentence that a cue splits.
	speech, whole, resumes bool
}

// mark is one quotation mark, or an apostrophe that looks like one.
type mark struct {
	start, end    int
	double        bool
	opens, closes bool
	// afterStop is true where punctuation comes before it, which rules out an apostrophe.
	afterStop bool
}

var elisions = text.WordSet("em til till tis twas n cause bout round s")

// mayStartMark holds the first bytes of all marks.
var mayStartMark = [256]bool{'"': true, '\'': true, '`': true, 0xe2: true, 0xc2: true}

// glyph measures the mark that s starts with. Its lean is +1 for the opening
// form, -1 for the closing form and 0 for a straight one.
func glyph(s string) (size int, double bool, lean int) {
	r, size := utf8.DecodeRuneInString(s)
	switch r {
	case '"':
		return size, true, 0
	case '“', '„', '«':
		return size, true, 1
	case '”', '»':
		return size, true, -1
	case '`', '‘':
		lean = 1
	case '’':
		lean = -1
	case '\'':
	default:
		return 0, false, 0
	}
	one := s[:size]
	doubled := strings.HasPrefix(s[size:], one)
	// Of three closing apostrophes, the first ends the inner quotation.
	if !doubled || lean <= 0 && strings.HasPrefix(s[2*size:], one) && !startsWord(s[3*size:]) {
		return size, false, lean
	}
	return 2 * size, true, lean
}

func startsWord(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return text.IsWordRune(r)
}

// appendMarks finds the marks of a paragraph. Their neighbours give their
// direction, since typists often pick the wrong curl.
func appendMarks(marks []mark, s string, p text.Span) []mark {
	for i := p.Start; i < p.End; i++ {
		if !mayStartMark[s[i]] {
			continue
		}
		size, double, lean := glyph(s[i:p.End])
		if size == 0 {
			continue
		}
		m := mark{start: i, end: i + size, double: double}
		before, n := utf8.DecodeLastRuneInString(s[p.Start:i])
		after, k := utf8.DecodeRuneInString(s[m.end:p.End])
		i = m.end - 1
		free := n == 0 || unicode.IsSpace(before) || before == '(' || before == '['
		last := k == 0 || unicode.IsSpace(after)
		m.afterStop = strings.ContainsRune(`.,!?…"”`, before)
		switch {
		case before == '=': // an attribute in left-over markup
			continue
		case !double && text.IsWordRune(before) && text.IsWordRune(after), !double && free && (last || isElision(s[m.end:p.End])):
			continue
		case free && !last:
			m.opens, m.closes = true, lean < 0 && !text.IsWordRune(after)
		case !free && (last || strings.ContainsRune(",;:)?!", after) || text.IsWordRune(before) && !text.IsWordRune(after)):
			m.closes = true
		default:
			m.opens, m.closes = lean >= 0 && k > 0, lean <= 0 && n > 0
		}
		marks = append(marks, m)
	}
	return marks
}

// isElision recognises what follows the apostrophe in '90s and 'em.
func isElision(s string) bool {
	n := 0
	for n < len(s) && isLower(s[n]) {
		n++
	}
	return isDigit(s[0]) || elisions[s[:n]]
}

// findMarked pairs the marks. Quotations inside a quotation stay part of it.
func findMarked(s string, paragraphs []text.Span) []marked {
	var found []marked
	var marks, ahead []mark
	leftOpen := false
	for n, p := range paragraphs {
		marks, ahead = appendMarks(marks[:0], s, p), ahead[:0]
		lookedAhead := false
		for i := 0; i < len(marks); i++ {
			open := marks[i]
			if !open.opens {
				continue
			}
			m := marked{paragraph: n, reopens: leftOpen, source: unsaid}
			k, reopened := closer(s, marks[i:])
			switch leftOpen = reopened; {
			case reopened:
				m.End, m.outer.End = marks[i+k].start, marks[i+k].start
				i += k - 1
			case k > 0:
				m.End, m.outer.End = marks[i+k].start, marks[i+k].end
				i += k
			case n+1 < len(paragraphs) && text.EndsSentence(s[open.end:p.End]):
				next := paragraphs[n+1]
				if !lookedAhead {
					ahead, lookedAhead = appendMarks(ahead, s, next), true
				}
				if len(ahead) == 0 || ahead[0].start != next.Start || !ahead[0].opens || ahead[0].double != open.double {
					continue
				}
				m.End, m.outer.End, leftOpen, i = p.End, p.End, true, len(marks)
			default:
				continue
			}
			words := strings.TrimLeftFunc(s[open.end:m.End], unicode.IsSpace)
			m.Start, m.outer.Start = m.End-len(words), open.start
			m.End = m.Start + len(strings.TrimRightFunc(words, unicode.IsSpace))
			if strings.ContainsFunc(words, text.IsWordRune) {
				found = append(found, m)
			}
		}
	}
	return found
}

// mostInnerMarks bounds the search for a closing mark, so that a text of
// opening marks takes linear time.
const mostInnerMarks = 64

// closer is the index of the mark that ends what marks[0] opens, or 0. With
// reopened, that mark opens the quotation's next paragraph, in a text that has
// lost its line breaks.
func closer(s string, marks []mark) (k int, reopened bool) {
	open, depth := marks[0], 0
	for i, m := range marks[:min(len(marks), mostInnerMarks)] {
		switch {
		case i == 0 || m.double != open.double:
		case m.closes && depth > 0:
			depth--
		case m.closes && (m.double || m.afterStop || !mayBeApostrophe(s[:m.start])):
			return i, false
		case m.closes && k == 0:
			k = i // unless a surer one follows
		case m.closes:
		case k > 0:
			return k, false
		case text.EndsSentence(strings.TrimRightFunc(s[open.end:m.start], unicode.IsSpace)):
			return i, true
		case !m.double:
			return 0, false
		default:
			depth++
		}
	}
	return k, false
}

// mayBeApostrophe recognises the likes of workers' and nothin'.
func mayBeApostrophe(before string) bool {
	return strings.HasSuffix(before, "s") || strings.HasSuffix(before, "in")
}

// lastSign is the last character of s, before any closing marks and brackets.
func lastSign(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text.Tail(s, mostInnerMarks), `'"’”)] `))
	return r
}
