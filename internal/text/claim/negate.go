package claim

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
)

var (
	contraction = regexp.MustCompile(`(?i)\b(?:cannot|(\w+)n['’]t)\b`)
	irregular   = map[string]string{"": "can", "ca": "can", "Ca": "Can", "wo": "will", "Wo": "Will", "sha": "shall"}
	// subordinators open a clause whose verb is not the sentence's own.
	subordinators = text.WordSet(`who that which if when because whose where whether unless`)
	pronouns      = text.WordSet(`i we you it they he she there`)
)

// Negate words the denial of a claim, for a model to read beside the claim: a text cannot agree with both. The
// result is not always good English, and is never shown.
func Negate(claim string) string {
	words := strings.Fields(expandContractions(claim))
	if len(words) < 2 {
		return "Not " + claim
	}
	at := mainVerb(words)
	switch {
	case at < 0:
		return "It is not true that " + strings.Join(words, " ")
	case bare(words[at-1]) == "not" || bare(words[at-1]) == "never":
		return strings.Join(slices.Delete(words, at-1, at), " ")
	case at+1 < len(words) && (bare(words[at]) == "not" || bare(words[at]) == "never"):
		return strings.Join(slices.Delete(words, at, at+1), " ")
	}
	return strings.Join(slices.Insert(words, at, "not"), " ")
}

// expandContractions writes "shouldn't" as "should not". A negation that opens a question asks for a yes, as in
// "Shouldn't zoos be banned?", so it negates nothing and is dropped.
func expandContractions(claim string) string {
	expanded := contraction.ReplaceAllStringFunc(strings.TrimSpace(claim), func(word string) string {
		verb := contraction.FindStringSubmatch(word)[1]
		if whole, ok := irregular[verb]; ok {
			verb = whole
		}
		return verb + " not"
	})
	words := strings.Fields(expanded)
	if len(words) < 3 || !isAuxiliary(words[0]) || bare(words[1]) != "not" {
		return expanded
	}
	if bare(words[0]) == "do" && !strings.HasSuffix(expanded, "?") && !pronouns[bare(words[2])] {
		return expanded // "Do not ban zoos"
	}
	return strings.Join(slices.Delete(words, 1, 2), " ")
}

// mainVerb is the index of the word that "not" would stand before, or -1 in a statement without an auxiliary.
func mainVerb(words []string) int {
	if isAuxiliary(words[0]) {
		return afterSubject(words)
	}
	for i, word := range words[:len(words)-1] {
		if subordinators[bare(word)] {
			break
		}
		// "Cities have grown" takes a "not" and "Cities have rights" does not, so neither gets one here.
		if isAuxiliary(word) && !formsOfHave[bare(word)] {
			return i + 1
		}
	}
	return -1
}

// afterSubject is the index of the first word after a question's subject, as well as the tagger can tell.
func afterSubject(words []string) int {
	if len(words) < 3 {
		return 1
	}
	if pronouns[bare(words[1])] {
		return 2
	}
	lower := make([]string, len(words))
	for i, word := range words {
		lower[i] = bare(word)
	}
	if at := slices.IndexFunc(lower[2:], func(w string) bool { return w == "be" || w == "been" || w == "not" }); at >= 0 {
		return at + 2
	}
	opensPredicate := []string{"VB", "VBP", "RB"}
	if formsOfBe[lower[0]] || formsOfHave[lower[0]] {
		opensPredicate = []string{"JJ", "JJR", "RBR", "VBN", "VBD", "DT", "RB"}
	}
	tags := text.Tags(lower)
	for i := 2; i < len(words); i++ {
		if slices.Contains(opensPredicate, tags[i]) && (strings.HasPrefix(tags[i-1], "NN") || tags[i-1] == "VBG") {
			return i
		}
	}
	if formsOfBe[lower[0]] {
		return len(words) - 1
	}
	return max(2, len(words)-2)
}
