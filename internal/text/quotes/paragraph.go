package quotes

import (
	"strings"
	"unicode"

	"ethos/internal/text"
)

// longestWrappedLine is the most bytes that a hard-wrapped line has.
const longestWrappedLine = 100

// Paragraphs returns the paragraphs of s, as Find takes them.
func Paragraphs(s string) []text.Span {
	wrapped := isWrapped(s)
	var spans []text.Span
	at, open := 0, false
	for line := range strings.Lines(s) {
		rest := strings.TrimLeftFunc(line, isBlank)
		start := at + len(line) - len(rest)
		at += len(line)
		rest = strings.TrimRightFunc(rest, isBlank)
		switch {
		// A line of SGML or HTML tags parts paragraphs as a blank one does.
		case rest == "" || rest[0] == '<' && strings.IndexByte(rest, '>') == len(rest)-1:
			open = false
		case open && wrapped:
			spans[len(spans)-1].End = start + len(rest)
		default:
			spans, open = append(spans, text.Span{Start: start, End: start + len(rest)}), true
		}
	}
	return spans
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// isWrapped reports whether lines break in mid-sentence more often than they run long.
// Unlike text.WrapWidth it needs no column, so it serves a pasted text of a few short lines.
func isWrapped(s string) bool {
	broken, long, goesOn := 0, 0, false
	for line := range strings.Lines(s) {
		line = strings.TrimSpace(line)
		if len(line) > longestWrappedLine {
			long++
		}
		if goesOn && line != "" && isLower(line[0]) {
			broken++
		}
		goesOn = line != "" && len(line) <= longestWrappedLine
	}
	return broken > long
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
