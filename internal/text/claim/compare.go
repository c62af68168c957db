package claim

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

// Meaning is a claim without its wording: voice, articles, the order of a question and the choice among a few
// synonyms. Two claims with one Key are the same claim if they are equally Negative, and else each other's reverse.
type Meaning struct {
	Key      string
	Negative bool
	// Subject is set where the claim only approves or disapproves of a thing: "Zoos should be banned".
	Subject string
	// Measure is true where the claim is to allow, ban, keep or abolish something.
	Measure bool
}

// predicate is one of a pair of opposites that leave nothing between them. "Raise" and "lower" are no such
// pair, since one may want neither.
type predicate struct {
	name     string
	negative bool
}

var predicates = func() map[string]predicate {
	all := map[string]predicate{}
	for name, sides := range map[string][2]string{
		"allow": {
			"allow allowed legal legalise legalised legalize legalized permit permitted",
			"ban banned forbid forbidden illegal outlaw outlawed prohibit prohibited",
		},
		"keep":    {"keep kept retain retained", "abolish abolished end ended repeal repealed scrap scrapped"},
		"support": {"support supported", "oppose opposed"},
		"good":    {"good", "bad"},
		"right":   {"right justified acceptable", "wrong unjustified unacceptable"},
		"true":    {"true", "false"},
		"require": {"compulsory mandatory require required", "optional voluntary"},
		"raise":   {"raise raised increase increased higher", ""},
		"lower":   {"cut lower lowered reduce reduced", ""},
	} {
		for i, words := range sides {
			for word := range strings.FieldsSeq(words) {
				all[word] = predicate{name, i == 1}
			}
		}
	}
	return all
}()

var (
	attitudes = text.WordSet(`support good right`)
	measures  = text.WordSet(`allow keep`)
	articles  = text.WordSet(`a an the`)
	// With one of these, a negation is no exact reverse: "Some speech should not be censored".
	quantifiers  = text.WordSet(`some sometimes all any always only and or can may might could often most many`)
	opening      = regexp.MustCompile(`(?i)^(?:do you (?:think|agree|believe)|is it true|i (?:think|believe))(?: that)? `)
	asksAttitude = regexp.MustCompile(`(?i)^do you (support|oppose) `)
	closing      = regexp.MustCompile(`(?i),? (?:yes )?or (?:not|no)\??$`)
)

// longestSubject is the most words of a thing that a claim only approves of.
const longestSubject = 4

// MeaningOf reduces a statement or a yes-or-no question.
func MeaningOf(claim string) Meaning {
	claim = closing.ReplaceAllString(opening.ReplaceAllString(expandContractions(claim), ""), "")
	words := bareWords(asksAttitude.ReplaceAllString(claim, "we should $1 "))
	words = slices.DeleteFunc(words, func(w string) bool { return articles[w] })
	whole := Meaning{Key: strings.Join(words, " ")}
	if slices.ContainsFunc(words, func(w string) bool { return subordinators[w] }) {
		return whole
	}
	mood, rest, negations := "", []string{}, 0
	for i, word := range words {
		switch {
		case word == "should" || word == "must" || word == "ought":
			mood = "should"
		case word == "would": // a question has it first
			mood += " would"
		case word == "was" || word == "were" || word == "did":
			mood += " past"
		case word == "not" && i > 0 && (isAuxiliary(words[i-1]) || isAuxiliary(words[0])):
			negations++
		case word == "to" && i > 0 && words[i-1] == "ought", word == "be", formsOfBe[word], formsOfDo[word]:
		default:
			rest = append(rest, word)
		}
	}
	verb, rest := takePredicate(words, rest)
	p, known := predicates[verb]
	if !known {
		p.name = strings.TrimSuffix(strings.TrimSuffix(verb, "d"), "e") // "use" and "used"
	}
	m := Meaning{Key: mood + "|" + p.name + "|" + strings.Join(rest, " "), Negative: p.negative != (negations == 1)}
	if negations > 1 || len(rest) == 0 || slices.Contains(rest, "not") {
		return whole
	}
	if m.Negative && slices.ContainsFunc(rest, func(w string) bool { return quantifiers[w] }) {
		return whole
	}
	if slices.Contains(words, "would") { // a forecast approves of nothing
		return m
	}
	m.Measure = measures[p.name] && mood == "should" // "Are zoos legal?" asks for a fact
	if (attitudes[p.name] || m.Measure) && len(rest) <= longestSubject && (rest[len(rest)-1] == words[len(words)-1]) == isActive(words) &&
		!slices.ContainsFunc(rest, func(w string) bool { return text.IsPreposition(w) || quantifiers[w] || isAuxiliary(w) }) {
		m.Subject = strings.Join(rest, " ")
	}
	return m
}

// isActive reports whether a claim is of the form "we should" or "should we".
func isActive(words []string) bool {
	return len(words) > 3 && slices.Contains(words[:2], "we") && slices.ContainsFunc(words[:2], isAuxiliary)
}

// takePredicate takes the word that says what is to be done, or what a thing is, out of a claim's content
// words. It returns "" if it cannot tell which that is.
func takePredicate(words, content []string) (string, []string) {
	if isActive(words) && len(content) > 2 {
		return content[1], content[2:]
	}
	if len(content) < 2 {
		return "", content
	}
	at := len(content) - 1
	if be := slices.Index(words, "be"); be >= 0 && be+1 < len(words) {
		at = slices.Index(content, words[be+1])
	} else if _, known := predicates[content[at]]; !known || !slices.ContainsFunc(words, func(w string) bool { return formsOfBe[w] }) {
		return "", content
	}
	if at < 0 {
		return "", content
	}
	verb := content[at]
	return verb, slices.Delete(slices.Clone(content), at, at+1)
}
