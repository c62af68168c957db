package claims

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

var (
	auxiliaries = text.WordSet("should must is are was were can will would")
	// complicating words, before the auxiliary, show that it may not be the main verb, or that "not" after it would
	// not give the reverse: "Some taxes are not fair" does not deny "Some taxes are fair".
	complicating = text.WordSet(`that which who what how why if when while because although whether since after before
		say says said show shows think believe means suggest suggests has have had do does did may might could ought
		some many most few all every everyone any only both even also still just`)
	// negative words, anywhere, would make a second "not" hard to read.
	negative = text.WordSet("not no never nothing nobody none neither nor cannot but rather hardly")
	// unsteady words do not keep their sense straight after "not": "is not also", "must not always".
	unsteady = text.WordSet("also still just only even often always sometimes already usually probably now")
	// commonOpeners lose their capital in a question. Any other first word may be a name.
	commonOpeners = text.WordSet("the a an we it there our you people governments government children students this")
	// severalClauses matches the punctuation of anything but one simple sentence.
	severalClauses = regexp.MustCompile(`[?!:;(“"]|\. |n['’]t\b`)
)

// longestSubject is the most words before the auxiliary.
const longestSubject = 6

// sentence is a simple statement, cut at its auxiliary verb: "We | should | not | ban cars".
type sentence struct {
	subject, auxiliary string
	negated            bool
	rest               string
}

// parse takes only statements that are safe to negate and to turn into a question by rule.
func parse(claim string) (s sentence, ok bool) {
	words := strings.Fields(strings.TrimSuffix(claim, "."))
	lower := strings.Fields(strings.ToLower(strings.Join(words, " ")))
	at := slices.IndexFunc(lower, func(w string) bool { return auxiliaries[w] })
	if at < 1 || at > longestSubject || severalClauses.MatchString(claim) {
		return s, false
	}
	s = sentence{subject: strings.Join(words[:at], " "), auxiliary: lower[at]}
	after := at + 1
	if after < len(words) && lower[after] == "not" {
		s.negated = true
		after++
	}
	if after == len(words) || unsteady[lower[after]] || strings.Contains(s.subject, ",") {
		return s, false
	}
	s.rest = strings.Join(words[after:], " ")
	// In "Free will is real", "will" is no auxiliary.
	if auxiliaries[lower[after]] || s.auxiliary == "will" && lower[at-1] == "free" {
		return s, false
	}
	has := func(words []string, set map[string]bool) bool {
		return slices.ContainsFunc(words, func(w string) bool { return set[strings.Trim(w, ",")] })
	}
	return s, !has(lower[:at], complicating) && !has(lower[:at], negative) && !has(lower[after:], negative)
}

// antonyms are the verbs of motions whose reverse has a word of its own.
var antonyms = map[string]string{
	"ban": "allow", "prohibit": "allow", "abolish": "keep", "legalize": "ban", "legalise": "ban",
	"support": "oppose", "oppose": "support",
}

// opposites words the reverse of a claim, or returns nil where no rule is safe.
func opposites(claim string) []string {
	s, ok := parse(claim)
	if !ok {
		return nil
	}
	if s.negated {
		return []string{s.subject + " " + s.auxiliary + " " + s.rest}
	}
	negation := s.auxiliary + " not"
	switch s.auxiliary {
	case "can":
		negation = "cannot"
	case "must":
		negation = "should not"
	}
	all := []string{s.subject + " " + negation + " " + s.rest}
	verb, object, _ := strings.Cut(s.rest, " ")
	if antonym := antonyms[strings.ToLower(verb)]; antonym != "" && s.auxiliary == "should" && object != "" {
		all = append(all, s.subject+" should "+antonym+" "+object)
	}
	return all
}

// question words a claim as a yes-or-no question, or leaves it alone. A negated claim stays a statement, since "yes"
// to "Should we not ban cars?" can be read both ways.
func question(claim string) string {
	s, ok := parse(claim)
	if !ok || s.negated {
		return claim
	}
	if first, _, _ := strings.Cut(s.subject, " "); commonOpeners[strings.ToLower(first)] {
		s.subject = strings.ToLower(s.subject[:1]) + s.subject[1:]
	}
	return strings.ToUpper(s.auxiliary[:1]) + s.auxiliary[1:] + " " + s.subject + " " + s.rest + "?"
}
