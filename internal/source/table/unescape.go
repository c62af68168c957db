package table

import (
	"io"
	"regexp"

	"golang.org/x/text/transform"
)

// escapedPairs matches the start of the Same Side shared task's CSV, with or
// without labels: by a column of its own, or by a quote that it has escaped.
var escapedPairs = regexp.MustCompile(`(?i)^[^\n\t]*\b(argument1_id\b|debate_id\b|argument1"?,(?s:.*)\\"[^"])`)

// IsEscaped reports whether a table that starts with head escapes its quotes with backslashes.
func IsEscaped(head []byte) bool { return escapedPairs.Match(head) }

// Unescaped returns the content of a table that starts with head. The Same Side
// shared task's CSV, which escapes with backslashes, comes as ordinary CSV.
func Unescaped(head []byte, r io.Reader) io.Reader {
	if IsEscaped(head) {
		return transform.NewReader(r, unescaper{})
	}
	return r
}

// unescaper rewrites \" as "" and \\ as \, which gives ordinary CSV.
type unescaper struct{ transform.NopResetter }

func (unescaper) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for ; nSrc < len(src); nSrc++ {
		escape := src[nSrc] == '\\'
		switch last := nSrc+1 == len(src); {
		case nDst+2 > len(dst):
			return nDst, nSrc, transform.ErrShortDst
		case escape && last && !atEOF:
			return nDst, nSrc, transform.ErrShortSrc
		case escape && !last && src[nSrc+1] == '"':
			dst[nDst] = '"'
			nDst, nSrc = nDst+1, nSrc+1
		case escape && !last && src[nSrc+1] == '\\':
			nSrc++
		}
		dst[nDst] = src[nSrc]
		nDst++
	}
	return nDst, nSrc, nil
}
