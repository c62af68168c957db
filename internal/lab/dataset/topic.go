package dataset

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text/topic"
)

// bareClaims say what pro means on the topics that UKP, AURC and SemEval only
// name. They hold whatever a user's catalogue makes of those names.
var bareClaims = map[string]string{
	"abortion":               "Abortion should be legal and accessible",
	"cloning":                "Cloning should be allowed",
	"death penalty":          "The death penalty should be used",
	"gun control":            "Gun laws should be stricter",
	"marijuana legalization": "Marijuana should be legal",
	"minimum wage":           "The minimum wage should be raised",
	"nuclear energy":         "Nuclear power should be used",
	"school uniforms":        "Students should wear school uniforms",
	"gay marriage":           "Same-sex marriage should be legal",

	"Legalization of Abortion":         "Abortion should be legal and accessible",
	"Atheism":                          "Atheism is right: there is no god",
	"Climate Change is a Real Concern": "Climate change is a real concern",
	"Feminist Movement":                "Feminism is right",
	"Hillary Clinton":                  "We should support Hillary Clinton",
}

// motions turn a debate's motion into a plain claim.
var motions = strings.NewReplacer(
	"This house believes that ", "", "This house believes in ", "We should support ", "This house believes ", "",
	"This house would ", "We should ", "This house supports ", "We should support ", "This house opposes ", "We should oppose ")

func (r *reading) bareTopic(name string) *topic.Topic { return r.topic(name, bareClaims[name]) }

// topic depends on nothing but its arguments and the catalogue, so that a set
// which is written and read again has the same topics.
func (r *reading) topic(name, claim string) *topic.Topic {
	if t := r.topics[[2]string{name, claim}]; t != nil {
		return t
	}
	phrase := motions.Replace(name)
	if phrase != name {
		first, size := utf8.DecodeRuneInString(phrase)
		phrase = string(unicode.ToUpper(first)) + phrase[size:]
	}
	t := r.Topics.Lookup(phrase)
	if byClaim := r.Topics.Lookup(claim); byClaim != nil && byClaim.Claim == claim {
		t = byClaim
	}
	// Under another claim, the catalogue's sided terms could point the wrong way.
	if t == nil || claim != "" && claim != t.Claim {
		t = topic.Phrase(phrase, claim)
	}
	if t.Name != name {
		renamed := *t
		renamed.Name, t = name, &renamed
	}
	t = cmp.Or(r.topics[[2]string{name, t.Claim}], t)
	r.topics[[2]string{name, claim}], r.topics[[2]string{name, t.Claim}] = t, t
	return t
}

// claimTopic is for a name that is itself the claim or question.
func (r *reading) claimTopic(name string) *topic.Topic {
	if strings.HasPrefix(name, "This house ") {
		return r.topic(name, "")
	}
	return r.topic(name, name)
}
