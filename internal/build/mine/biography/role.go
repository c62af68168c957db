package biography

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

var (
	// Copula matches the "is a" of a definition.
	Copula  = regexp.MustCompile(` (?:is|was) (?:an? |the |one of the )?`)
	roleEnd = regexp.MustCompile(`[;:(]|,? (?:who|whose|whom|which|that|best|known|noted|famous|serving|currently|widely|often|and is|and was|since) `)
)

// LeadRole is what the first sentence says that its subject is: "American politician who ...".
func LeadRole(lead string) string {
	lead = text.Flatten(lead)
	m := Copula.FindStringIndex(lead)
	if m == nil || m[0] > 600 {
		return ""
	}
	start := m[1]
	if strings.Contains(lead[m[0]:m[1]], "one of") {
		start -= len("one of the ")
	}
	if text.HasAnyPrefix(lead[start:], "born ", "known ") {
		return ""
	}
	role := strings.ToValidUTF8(lead[start:min(len(lead), start+500)], "")
	if spans := text.Sentences(role); len(spans) > 0 {
		role = role[:spans[0].End]
	}
	if end := roleEnd.FindStringIndex(role); end != nil {
		role = role[:end[0]]
	}
	return strings.TrimRight(role, "., ")
}

// ShortRole cuts a role to the length of a caption, at a comma if it can.
func ShortRole(role string) string {
	const longest = 120
	if len(role) <= longest {
		return role
	}
	if i := strings.LastIndex(role[:longest], ", "); i > 0 {
		return role[:i]
	}
	return role[:max(0, strings.LastIndexByte(role[:longest], ' '))] + "…"
}

var (
	occupationWords = text.WordSet(`academic activist actor actress architect artist astronaut astronomer athlete attorney author banker bishop
		broadcaster businessman businessperson businesswoman cardinal chemist cleric coach comedian commentator composer columnist critic dentist diplomat
		director dramatist economist editor educator emperor engineer entrepreneur essayist executive explorer farmer filmmaker footballer friar geographer
		historian inventor journalist judge jurist king lawyer linguist lobbyist logician mathematician monk musician mystic naturalist novelist nun nurse
		officer orator painter pastor philanthropist philosopher photographer physician physicist playwright poet politician polymath pope preacher priest
		producer professor psychiatrist psychoanalyst publisher queen rabbi rancher revolutionary scholar scientist screenwriter sculptor singer soldier
		songwriter statesman surgeon teacher theologian theorist translator writer`)
	officeWords = text.WordSet(`senator congressman congresswoman governor mayor legislator`)
)

// OccupationsIn picks the words for occupations out of a description.
func OccupationsIn(s string) []string {
	var found []string
	words := text.LowerWords(s)
	for i, w := range words {
		if officeWords[w] || w == "representative" && i > 0 && (words[i-1] == "s" || words[i-1] == "states") {
			w = "politician"
		}
		// "son of King Philip" is somebody else's occupation.
		if (occupationWords[w] || strings.HasSuffix(w, "ologist")) && (i == 0 || !text.IsPreposition(words[i-1])) &&
			!slices.Contains(found, w) {
			found = append(found, w)
		}
	}
	return found
}

// IsOccupation reports whether a word in lower case names an occupation.
func IsOccupation(word string) bool { return occupationWords[word] }
