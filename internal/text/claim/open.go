package claim

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

var (
	// twoClauses is "Should zoos close, or should they stay?", and twoEndings "Are zoos good or bad?".
	twoClauses = regexp.MustCompile(`(?i)^(.+?),? or ((?:should|is|are|do|does|can|will) .+?)\??$`)
	twoEndings = regexp.MustCompile(`(?i)^(.+?) ((?:an? )?[\pL-]+),? or ((?:an? )?[\pL-]+)\??$`)
)

// alternatives splits a question that offers two answers into a yes-or-no question for each.
func alternatives(query string) []string {
	words := strings.Fields(query)
	if len(words) == 0 || !isAuxiliary(words[0]) {
		return nil
	}
	query = strings.Join(words, " ")
	if m := twoClauses.FindStringSubmatch(query); m != nil {
		return []string{question(m[1]), question(m[2])}
	}
	m := twoEndings.FindStringSubmatch(query)
	if m == nil || strings.EqualFold(m[3], "not") || strings.EqualFold(m[3], "no") {
		return nil
	}
	if text.IsPreposition(bare(m[1][strings.LastIndex(m[1], " ")+1:])) {
		return nil // "... in cases of rape or incest"
	}
	return []string{question(m[1] + " " + m[2]), question(m[1] + " " + m[3])}
}

// Implied lists the yes-or-no questions that an open question holds: each of its alternatives, or what a "why"
// takes for granted.
func Implied(query string) []string {
	words := strings.Fields(query)
	if len(words) > 2 && bare(words[0]) == "why" {
		rest := strings.Join(words[1:], " ")
		if !isAuxiliary(strings.Fields(expandContractions(rest))[0]) {
			rest = strings.TrimRight(rest, "?") // "Why zoos are cruel"
			return slices.DeleteFunc([]string{capitalise(rest)}, func(s string) bool { return FormOf(s) != Sentence })
		}
		if plain := expandContractions(rest); contraction.MatchString(words[1]) {
			rest = Negate(plain) // "Why can't felons vote?" takes for granted that they cannot
		}
		return []string{question(rest)}
	}
	return alternatives(query)
}

func question(s string) string { return capitalise(strings.TrimRight(s, "? ")) + "?" }

func capitalise(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
