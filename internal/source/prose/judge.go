package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/text"
)

// The reasons for which a text is no English article.
const (
	NoArticle  = "no article text"
	NotEnglish = "not in English"
)

// Useless is NoArticle or NotEnglish, or "" for a text that is worth mining.
func Useless(paragraphs []string) string {
	switch {
	case len(paragraphs) == 0:
		return NoArticle
	case !IsEnglish(paragraphs):
		return NotEnglish
	case !longEnough(paragraphs):
		return NoArticle
	}
	return ""
}

// commonWords make up about a third of English prose, and under a twentieth of
// its neighbours'. "a", "in", "on" and "no" are left out, being theirs too.
var commonWords = text.WordSet(`the of and to that is was for with it he she they his her their said says be been are were has have had
	not but this from by at as we you our will would must should who which what there when about`)

// IsEnglish judges a text by the share of the commonest English words in its start.
func IsEnglish(paragraphs []string) bool {
	const enough = 400
	words, common := 0, 0
	for _, p := range paragraphs {
		for w := range strings.FieldsFuncSeq(p, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if words++; commonWords[strings.ToLower(w)] {
				common++
			}
		}
		if words >= enough && common*10 >= words {
			break
		}
	}
	return common > 0 && common*10 >= words
}

// longEnough tells an article from a note or an error message. A very short one
// counts only if it quotes somebody, since it could give nothing otherwise.
func longEnough(paragraphs []string) bool {
	words, quotes := 0, false
	for _, p := range paragraphs {
		if EndsSentence(p) {
			words += strings.Count(p, " ") + 1
		}
		if words >= 40 {
			return true
		}
		quotes = quotes || ReportsSpeech(p)
	}
	return quotes && words >= 6
}

var (
	speechVerb = regexp.MustCompile(`\b(?:said|says|told|tells|added|asked|wrote|writes|argue[ds]|warn(?:ed|s)|replied|declared|explained|insisted|stated)\b`)
	openQuote  = regexp.MustCompile("(?:^|[\\s(])(?:[\"“‘']|``)\\pL")
)

// ReportsSpeech reports whether a text has both a quotation and a verb of saying.
func ReportsSpeech(s string) bool { return speechVerb.MatchString(s) && openQuote.MatchString(s) }

// isProse reports whether a text is mostly sentences, and no code, markup or table.
func isProse(s string) bool {
	if markedStart.MatchString(s) || !mostlyWords(s) {
		return false
	}
	lines := firstLines(s)
	if 2*count(lines, isDelimited) >= len(lines) || 3*count(lines, isCode) > len(lines) {
		return false
	}
	paragraphs := Paragraphs(s)
	all, sentences := 0, 0
	for _, p := range paragraphs {
		if all += len(p); EndsSentence(p) || strings.Contains(p, ". ") && len(p) > 200 {
			sentences += len(p)
		}
	}
	return 2*sentences > all && longEnough(paragraphs)
}

// markedStart is how JSON, XML, scripts and TeX begin, whole or broken.
var markedStart = regexp.MustCompile(`^\s*(?:\{|\[\s*[\[{"']|<[?!a-zA-Z]|#!|#include|/\*|\\[a-z]|package \w+;?\r?\n|"""|import [\w.]+;?\r?\n)`)

func mostlyWords(s string) bool {
	symbols, digits := 0, 0
	for i := range len(s) {
		switch c := s[i]; {
		case c >= 'a' && c <= 'z' || c == ' ':
		case c < ' ' && !strings.ContainsRune("\t\n\r\f\v\x1a", rune(c)):
			return false
		case c >= '0' && c <= '9':
			digits++
		// A run of one sign is a rule under a heading.
		case strings.IndexByte(`{}<>=_\|^~`, c) >= 0 && (i == 0 || s[i-1] != c):
			symbols++
		}
	}
	return symbols*100 <= len(s) && digits*5 < len(s)
}

// firstLines are those that a table's header could be among, trimmed.
func firstLines(s string) []string {
	const most = 50
	var lines []string
	for line := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" {
			if lines = append(lines, line); len(lines) == most {
				break
			}
		}
	}
	return lines
}

func count(lines []string, is func(string) bool) (n int) {
	for _, line := range lines {
		if is(line) {
			n++
		}
	}
	return n
}

// isDelimited is true of a line with a separator that no writer would set: a
// tab, a bar, or a comma with a word and no space after it.
func isDelimited(line string) bool {
	for {
		i := strings.IndexAny(line, ",;\t|")
		if i < 0 {
			return false
		}
		rest := strings.TrimPrefix(line[i+1:], `"`)
		if line[i] == '\t' || line[i] == '|' || rest != "" && 'a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z' {
			return true
		}
		line = line[i+1:]
	}
}

var codeStart = regexp.MustCompile(`^(?://|#|--|;|%|\[?\d{4}-\d\d-\d\d[ T]\d|"[^"]{1,30}" ?:|(?:def|func|class|return|import|var|const|let) \w+(?:$|[(:.]| =))`)

func isCode(line string) bool {
	return strings.IndexByte("{};", line[len(line)-1]) >= 0 || codeStart.MatchString(line[:min(len(line), 40)])
}

var (
	columnWords = text.WordSet(`text quote quotes quotation quotetext content statement tweet person speaker author quoteauthor name user username`)
	yamlEntry   = regexp.MustCompile(`^- +\{?["']?[\w ]+["']?:\s`)
)

// couldBeTable reports whether sentences may be the cells of a table: they lie
// under something like a header, or in a YAML list.
func couldBeTable(s string) bool {
	for i, line := range firstLines(s) {
		if yamlEntry.MatchString(line[:min(len(line), 60)]) {
			return true
		}
		if len(line) > 300 {
			continue
		}
		cells := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(",;\t|", r) })
		if slices.ContainsFunc(cells, func(cell string) bool { return len(strings.Fields(cell)) > 3 }) {
			continue
		}
		if i == 0 && len(cells) > 1 || slices.ContainsFunc(cells, func(cell string) bool {
			return slices.ContainsFunc(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), func(w string) bool { return columnWords[w] })
		}) {
			return true
		}
	}
	return false
}
