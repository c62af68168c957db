// Package passage cuts documents into passages, and passages into the stems
// that index them and the sentences that could be arguments.
package passage

import (
	"regexp"
	"strings"

	"ethos/internal/text"
)

// A passage ends with the paragraph that brings it to enough bytes. A paragraph
// of more than most bytes is cut.
const enough, most = 500, 1500

// Cut divides a text that has a paragraph a line. So has each passage.
func Cut(s string) []string {
	var passages, open []string
	size := 0
	end := func() {
		if size > 0 {
			passages = append(passages, strings.Join(open, "\n"))
		}
		open, size = open[:0], 0
	}
	for line := range strings.Lines(s) {
		for rest := strings.TrimSpace(line); rest != ""; {
			n := firstPart(rest)
			open, size = append(open, strings.TrimSpace(rest[:n])), size+n
			if rest = strings.TrimSpace(rest[n:]); size >= enough {
				end()
			}
		}
	}
	end()
	return passages
}

// sureEnd is a sentence's end that no abbreviation can be taken for. The
// segmenter would find more, but is too slow to run on all that is read.
var sureEnd = regexp.MustCompile(`( \p{Ll}{4,}[.!?]["”']{0,2}) ["“\x60]{0,2}\p{Lu}`)

// firstPart measures how much of a paragraph goes into one passage.
func firstPart(paragraph string) int {
	if len(paragraph) <= most {
		return len(paragraph)
	}
	window := paragraph[enough:most]
	if at := sureEnd.FindStringSubmatchIndex(window); at != nil {
		return enough + at[3]
	}
	if at := strings.LastIndexByte(window, ' '); at >= 0 {
		return enough + at
	}
	return enough + len(text.Head(paragraph[enough:], most-enough))
}
