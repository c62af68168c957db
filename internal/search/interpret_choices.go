package search

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/claim"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// mostChoices is the most claims that are offered in place of an open question.
const mostChoices = 6

var (
	// proposal is a whole short sentence that says what should be done.
	proposal = regexp.MustCompile(`^\p{Lu}[\pL\d’' -]{1,60} (?:should|must|ought to) [\pL\d’' -]{8,90}\.$`)
	// dependent are words that a sentence cannot be understood by, away from its speaker and its context.
	dependent = text.WordSet(`i me my he she it its they them their his her this that these those such also but and so`)
)

// choices lists claims that would answer an open question: those that it implies, the proposals that statements
// on its subject make, and the claims of the catalogue topics that it names.
func (v *view) choices(ctx context.Context, question string) ([]string, error) {
	choices, asked := claim.Implied(question), stems(question)
	if len(choices) == 0 {
		statements, err := v.retrieve(ctx, topic.Phrase(question, ""), store.Filter{})
		if err != nil {
			return nil, err
		}
		for _, s := range statements {
			for _, sentence := range passage.Sentences(s.Text) {
				if isProposal(sentence) && covers(stems(sentence), asked) && len(choices) < mostChoices-2 {
					choices = appendClaim(choices, strings.TrimSuffix(sentence, "."))
				}
			}
		}
	}
	near := slices.DeleteFunc(v.topics.Near(question, mostChoices), func(t *topic.Topic) bool {
		return !covers(asked, stems(t.Name)) // Near allows for misspellings, and takes "policy" for "police"
	})
	if t, _ := v.topics.Interpret(question); t != nil {
		near = []*topic.Topic{t}
	}
	for _, t := range near {
		choices = appendClaim(choices, t.Claim)
	}
	return choices[:min(len(choices), mostChoices)], nil
}

func isProposal(sentence string) bool {
	return proposal.MatchString(sentence) &&
		!slices.ContainsFunc(text.LowerWords(sentence), func(w string) bool { return dependent[w] })
}

// covers reports whether a sentence has at least half of a question's stems.
func covers(sentence, question []string) bool {
	shared := 0
	for _, stem := range question {
		if slices.Contains(sentence, stem) {
			shared++
		}
	}
	return 2*shared >= len(question)
}

// appendClaim adds a claim unless the list has it in other words.
func appendClaim(claims []string, added string) []string {
	meaning := claim.MeaningOf(added)
	if slices.ContainsFunc(claims, func(c string) bool { return claim.MeaningOf(c) == meaning }) {
		return claims
	}
	return append(claims, added)
}
