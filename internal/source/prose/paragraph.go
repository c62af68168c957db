package prose

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// Paragraphs splits a text into paragraphs with single spaces. Where the text is
// hard-wrapped, the lines of a paragraph are joined; otherwise each line is one.
func Paragraphs(content string) []string {
	lines := splitLines(content)
	width := text.WrapWidth(lines)
	var paragraphs []string
	start := 0
	for i, line := range lines {
		if line == "" {
			start = i + 1
			continue
		}
		if width == 0 || i+1 == len(lines) || endsParagraph(line, lines[i+1], width, len(paragraphs) == 0) {
			if p := OneLine(strings.Join(lines[start:i+1], " ")); p != "" {
				paragraphs = append(paragraphs, p)
			}
			start = i + 1
		}
	}
	return paragraphs
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// splitLines keeps a line's indent, and leaves a blank line empty.
func splitLines(content string) []string {
	if strings.Contains(content, "\r") {
		content = lineEnds.Replace(content)
	}
	lines := strings.Split(content, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return lines
}

var bullet = regexp.MustCompile(`^\s*[*•] `)

// endsParagraph judges the end of a line in hard-wrapped text.
func endsParagraph(line, next string, width int, couldBeHeadline bool) bool {
	content := strings.TrimSpace(next)
	if content == "" || bullet.MatchString(next) {
		return true
	}
	if first, _ := utf8.DecodeRuneInString(content); unicode.IsLower(first) {
		return false
	}
	word, _, _ := strings.Cut(content, " ")
	hadRoom := utf8.RuneCountInString(line)+1+len(word) < width
	indented := len(next)-len(content) > len(line)-len(strings.TrimSpace(line))
	return hadRoom && couldBeHeadline || (hadRoom || indented) && text.IsRunning(line)
}

// OneLine turns each run of white space into one space, and takes out soft
// hyphens and spaces without width.
func OneLine(s string) string {
	if s = strings.TrimSpace(s); !strings.Contains(s, "  ") && !hasOddSpace(s) {
		return s
	}
	for _, unseen := range []string{"\u00ad", "\u200b", "\ufeff"} {
		s = strings.ReplaceAll(s, unseen, "")
	}
	return strings.Join(strings.Fields(s), " ")
}

func hasOddSpace(s string) bool {
	for _, r := range s {
		if r < ' ' || r > '~' && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)) {
			return true
		}
	}
	return false
}
