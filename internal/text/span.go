package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// Overlaps reports whether each span starts before the other ends.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Overlapping finds the first of the spans, which are in order, that meets [start, end).
func Overlapping(spans []Span, start, end int) (Span, bool) {
	i, _ := slices.BinarySearchFunc(spans, start+1, func(s Span, at int) int { return s.End - at })
	if i == len(spans) || spans[i].Start >= end {
		return Span{}, false
	}
	return spans[i], true
}

// OverlapsAny reports whether one of the spans, which are in order, meets [start, end).
func OverlapsAny(spans []Span, start, end int) bool {
	_, found := Overlapping(spans, start, end)
	return found
}

// QuotedSpans finds the double quotation marks that pair up, marks included.
func QuotedSpans(s string) []Span {
	var spans []Span
	open := -1
	for i, r := range s {
		switch {
		case open >= 0 && (r == '"' || r == '”'):
			spans, open = append(spans, Span{Start: open, End: i + utf8.RuneLen(r)}), -1
		case r == '“' || r == '"' && (i == 0 || s[i-1] < '0' || s[i-1] > '9') && !strings.HasPrefix(s[i+1:], " "):
			open = i
		}
	}
	return spans
}

// Unquoted takes off quotation marks that enclose all of s.
func Unquoted(s string) string {
	if q := QuotedSpans(s); len(q) == 1 && q[0].Start == 0 && q[0].End == len(s) {
		return strings.Trim(s, `"“”`)
	}
	return s
}
