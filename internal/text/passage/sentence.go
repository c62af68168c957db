package passage

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// A shorter sentence has no room for a reason, and a longer one is a list or
// has lost its stops.
const fewestWords, mostWords = 7, 80

// Sentences lists a passage's sentences, verbatim. None crosses a paragraph's end.
func Sentences(passage string) []string {
	var all []string
	for paragraph := range strings.SplitSeq(passage, "\n") {
		for _, s := range text.Sentences(paragraph) {
			all = append(all, paragraph[s.Start:s.End])
		}
	}
	return all
}

var (
	// boilerplate is what a site says about itself, and what stands around an article.
	boilerplate = regexp.MustCompile(`(?i)\b(?:click (?:here|on|the)|all rights reserved|(?:we|this (?:web)?site) uses? cookies|` +
		`(?:our|the site's) (?:privacy policy|terms of|newsletter)|follow .{1,40} on (?:twitter|facebook|instagram)|` +
		`(?:sign up|subscribe) (?:for|to) (?:our|the .{0,30}newsletter)|getty images|ap photo|contributed to this (?:report|article|story)|` +
		`this (?:article|story|post) (?:was|has been|first|originally)|views expressed (?:here|in this|are)|enable javascript|ISBN)\b|` +
		`^\W*(?:read more|read also|related|see also|watch|listen|photo|image|video|caption|source|advertisement|correction|update|editor['’]s note)\s*[:|-]|` +
		`^\W*(?:retrieved|archived from|posted (?:by|on|in)|copyright (?:\(c\) )?\d)|https?://|www\.|\w@\w|©| \| |\((?:pictured|left|right|above|below)\)`)
	listMark = regexp.MustCompile(`^(?:\(?\d{1,3}[.)]|\(?[a-zA-Z]\)) `)
)

const openingMarks, closingMarks = "\"“‘'`«", "\"”’'»)] "

// IsProse reports whether a sentence is a whole statement of running text, and
// no heading, list item, fragment, question or boilerplate.
func IsProse(sentence string) bool {
	words := strings.Fields(sentence)
	if len(words) < fewestWords || len(words) > mostWords {
		return false
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(sentence, openingMarks))
	body := strings.TrimRight(sentence, closingMarks)
	switch {
	case !unicode.IsUpper(first) && !unicode.IsDigit(first) && !isBrand(words[0]), listMark.MatchString(sentence):
		return false
	case !strings.HasSuffix(body, ".") && !strings.HasSuffix(body, "!"), strings.HasSuffix(body, ".."), strings.HasSuffix(body, ". ."):
		return false
	case strings.Count(sentence, "(") != strings.Count(sentence, ")"):
		return false
	}
	lower, separators := 0, 0
	for _, word := range words {
		if r, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, openingMarks+"([")); unicode.IsLower(r) {
			lower++
		}
		if strings.HasSuffix(word, ",") || strings.HasSuffix(word, ";") {
			separators++
		}
	}
	isHeading, isList := 3*lower < len(words), separators >= 5 && 4*separators > len(words)
	return !isHeading && !isList && !boilerplate.MatchString(sentence) && !text.IsForeign(sentence) && text.HasVerb(sentence)
}

// isBrand is true of a word like "eBay", which starts a sentence in lower case.
func isBrand(word string) bool {
	return len(word) > 2 && unicode.IsLower(rune(word[0])) && word[1] >= 'A' && word[1] <= 'Z'
}
