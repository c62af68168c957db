package gpo

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"ethos/internal/text"
	"ethos/internal/text/names"
)

var (
	smallWords = text.WordSet("a an and as at by for from in of on or the to with")
	letterRun  = regexp.MustCompile(`[\pL\d]+(?:'S\b)?`)
	brokenWord = regexp.MustCompile(`(\pL+)- ?(\pL+)`)
	ordinal    = regexp.MustCompile(`^\d+(?:ST|ND|RD|TH)$`)
	postalCode = regexp.MustCompile(`, [A-Z]{2}$`)
	afterColon = regexp.MustCompile(`: [a-z]`)
)

// longestAcronym is the length up to which a word that cannot be pronounced stays in capitals.
const longestAcronym = 5

// casing returns a function that respells a heading in capitals. The running text shows which words are acronyms.
func casing(lines []line) func(string) string {
	counts := sync.OnceValue(func() map[string]int {
		uses := map[string]int{}
		for _, l := range lines {
			if !isShouted(l.text) {
				for word := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return !unicode.IsLetter(r) }) {
					uses[word]++
				}
			}
		}
		return uses
	})
	plainUses := func(word string) int { return counts()[names.MixedCase(word)] + counts()[strings.ToLower(word)] }
	mend := func(broken string) string {
		if m := brokenWord.FindStringSubmatch(broken); plainUses(m[1]+m[2]) > 0 && plainUses(m[2]) == 0 {
			return m[1] + m[2]
		}
		return broken
	}
	respell := func(written string) string {
		word, possessive := strings.CutSuffix(written, "'S")
		isAcronym := counts()[word] > plainUses(word) || word == "CEO" || word == "US" ||
			plainUses(word) == 0 && len(word) <= longestAcronym && !strings.ContainsAny(word[1:], "AEIOUY")
		switch {
		case len(word) > 1 && smallWords[strings.ToLower(written)] || ordinal.MatchString(word):
			return strings.ToLower(written)
		case !isAcronym:
			word = names.MixedCase(word)
		}
		if possessive {
			word += "'s"
		}
		return word
	}
	return func(s string) string {
		if !isShouted(s) {
			return s
		}
		state := postalCode.FindString(s)
		s = brokenWord.ReplaceAllStringFunc(strings.TrimSuffix(s, state), mend)
		s = strings.ReplaceAll(letterRun.ReplaceAllStringFunc(s, respell), " A ", " a ")
		return capitalised(afterColon.ReplaceAllStringFunc(s, strings.ToUpper)) + state
	}
}

func capitalised(s string) string {
	if s != "" && s[0] >= 'a' && s[0] <= 'z' {
		return strings.ToUpper(s[:1]) + s[1:]
	}
	return s
}
