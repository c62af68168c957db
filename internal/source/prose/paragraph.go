package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Paragraphs splits a text into paragraphs with single spaces. Where the text is
// hard-wrapped, the lines of a paragraph are joined; otherwise each line is one.
func Paragraphs(text string) []string {
	lines := splitLines(text)
	width := wrapWidth(lines)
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
func splitLines(text string) []string {
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return lines
}

// wrapWidth is the column at which lines were broken, or 0 if they were not.
func wrapWidth(lines []string) int {
	const narrowest, widest = 25, 135
	var broken []int
	total, overlong, midSentence := 0, 0, 0
	for i, line := range lines {
		total += len(line)
		switch width := utf8.RuneCountInString(line); {
		case width > widest:
			overlong += len(line)
		case width >= narrowest && i+1 < len(lines) && lines[i+1] != "" && !EndsSentence(line):
			broken = append(broken, width)
			if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(lines[i+1])); unicode.IsLower(first) {
				midSentence++
			}
		}
	}
	// One broken line is enough, unless it is the headline.
	if midSentence == 0 && len(broken) < 2 || overlong*4 > total {
		return 0
	}
	slices.Sort(broken)
	return broken[len(broken)*3/4]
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
	return hadRoom && couldBeHeadline || (hadRoom || indented) && EndsSentence(line)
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

// EndsSentence reports whether a line ends as running text does, and not as a
// heading, a menu entry or a caption.
func EndsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, `)]'’ `))
	return strings.ContainsRune(`.!?…:"”`, last) || strings.HasSuffix(line, "''")
}
