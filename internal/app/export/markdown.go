package export

import (
	"regexp"
	"strings"
	"unicode"
)

// markdownSyntax is what CommonMark, GitHub or Pandoc would act on, anywhere or
// at the start of a line. That includes a bare address.
var markdownSyntax = regexp.MustCompile("`|" + `[\\*_\[\]<>&~|$#@^]|:[/a-z+]|(?i:www)\.|^[-+=:]|^\d+[.)]`)

// markdownLine is a text that stays text, on one line.
func markdownLine(text string) string { return markdownEscape(strings.Join(strings.Fields(text), " ")) }

func markdownEscape(line string) string {
	line = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, line)
	return markdownSyntax.ReplaceAllStringFunc(line, func(syntax string) string {
		at := strings.IndexFunc(syntax, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return syntax[:at] + `\` + syntax[at:]
	})
}

var lineBreak = regexp.MustCompile(`\r\n?|\n`)

// markdownQuote is one paragraph of a block quote, with its line breaks.
func markdownQuote(text string) string {
	lines := lineBreak.Split("“"+text+"”", -1)
	for i, line := range lines {
		lines[i] = "> " + markdownEscape(strings.TrimSpace(line)) // an indent would start code
	}
	return strings.Join(lines, "\\\n")
}
