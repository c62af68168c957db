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
	case !longEnough(paragraphs, fewestWords):
		return NoArticle
	}
	return ""
}

// IsEnglish judges a text by the share of the commonest English words in its start.
func IsEnglish(paragraphs []string) bool {
	const enough = 400
	words, common := 0, 0
	for _, p := range paragraphs {
		english, all := text.CountEnglish(p)
		common, words = common+english, words+all
		if words >= enough && common*10 >= words {
			break
		}
	}
	return common > 0 && common*10 >= words
}

// An article has this many words in sentences. A news flash under a headline may have fewer.
const fewestWords, fewestUnderHeadline = 25, 15

// IsRunning reports whether a paragraph is running text, even if its end is lost.
func IsRunning(p string) bool { return text.IsRunning(p) || len(p) > 200 && strings.Contains(p, ". ") }

// longEnough tells an article from a note or an error message. A very short one
// counts only if it quotes somebody, since it could give nothing otherwise.
func longEnough(paragraphs []string, fewest int) bool {
	words, quotes := 0, false
	for _, p := range paragraphs {
		if IsRunning(p) {
			words += strings.Count(p, " ") + 1
		}
		if words >= fewest {
			return true
		}
		quotes = quotes || ReportsSpeech(p)
	}
	return quotes && words >= 6
}

var (
	speechVerb = regexp.MustCompile(`\b(?:said|says|told|tells|added|asked|wrote|writes|argue[ds]|warn(?:ed|s)|replied|declared|explained|insisted|stated)\b`)
	openQuote  = regexp.MustCompile("(?:^|[\\s(>])(?:[\"“‘']|``)\\pL")
)

// ReportsSpeech reports whether a text has both a quotation and a verb of saying.
func ReportsSpeech(s string) bool { return speechVerb.MatchString(s) && openQuote.MatchString(s) }

// isProse reports whether a text is mostly sentences, and no code, markup or table.
func isProse(s string) bool {
	if s = withoutTweets(s); markedStart.MatchString(s) || !mostlyWords(s) {
		return false
	}
	lines := firstLines(s)
	if len(lines) == 0 || mostlyDelimited(lines) || codeShare(lines) > 0.3 {
		return false
	}
	paragraphs := Paragraphs(s)
	all, sentences := 0, 0
	for _, p := range paragraphs {
		if all += len(p); IsRunning(p) {
			sentences += len(p)
		}
	}
	fewest := fewestWords
	if len(paragraphs) > 1 {
		fewest = fewestUnderHeadline
	}
	return 2*sentences > all && longEnough(paragraphs, fewest)
}

// markedStart is how JSON, XML, scripts and TeX begin, whole or broken.
var markedStart = regexp.MustCompile(`^\s*(?:\{|\[\s*[\[{"']|<[?!a-zA-Z]|#!|#include|/\*|\\[a-z]|package \w+;?\r?\n|"""|import [\w.]+;?\r?\n)`)

func mostlyWords(s string) bool {
	symbols, digits := 0, 0
	for i := range len(s) {
		switch c := s[i]; {
		case c >= 'a' && c <= 'z' || c == ' ':
		case c == 0:
			return false
		case c < ' ' && !unicode.IsSpace(rune(c)):
			symbols++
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

// codeShare goes by bytes, so that a scrap of CSS in an article counts for little.
func codeShare(lines []string) float64 {
	some, all := 0, 0
	for _, line := range lines {
		if all += len(line); isCode(line) {
			some += len(line)
		}
	}
	return float64(some) / float64(all)
}

// mostlyDelimited goes by lines, since one long paragraph may have a slip.
func mostlyDelimited(lines []string) bool {
	n := 0
	for _, line := range lines {
		if isDelimited(line) {
			n++
		}
	}
	return n > 1 && 2*n > len(lines)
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
	// A headline may have a comma too, but it has a blank line under it, or goes on
	// after a semicolon.
	first, below, _ := strings.Cut(strings.TrimSpace(s), "\n")
	second, _, _ := strings.Cut(below, "\n")
	headed := strings.TrimSpace(second) == "" || strings.Count(first, ";") == 1 && strings.HasSuffix(strings.TrimSpace(first), ";")
	for i, line := range firstLines(s) {
		if yamlEntry.MatchString(line[:min(len(line), 60)]) {
			return true
		}
		if len(line) > 300 || strings.HasSuffix(line, ".") {
			continue
		}
		cells := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(",;\t|", r) })
		if i > 0 && len(cells) < 2 || slices.ContainsFunc(cells, func(cell string) bool { return len(strings.Fields(cell)) > 3 }) {
			continue
		}
		if i == 0 && !headed && len(cells) > 1 || slices.ContainsFunc(cells, func(cell string) bool {
			return slices.ContainsFunc(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), func(w string) bool { return columnWords[w] })
		}) {
			return true
		}
	}
	return false
}
