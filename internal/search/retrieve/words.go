package retrieve

import (
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/text"
	"ethos/internal/text/passage"
)

// filler words are in many claims and say nothing of the subject. The stemmer drops the commonest itself.
var filler = text.WordSet(`actually again against all always am any anyone aren because being both cannot couldn
	didn doesn doing don done each either enough even ever every everyone far favor favour few fewer get gets
	getting go goes going got hadn hasn haven having idea instead isn itself least less let likely mainly make
	makes made making many might most mostly much mustn need needed needs neither never nobody none nor nothing
	now often only oppose other others out over own people possible rather really same shouldn some still such
	support themselves then thing things through too true false up very wasn weren whether while without won wouldn
	yet`)

// verdicts are the words in which a claim judges its subject, in families that hold both directions. A claim is
// searched with the whole family, so that "ban" and "allow" find the same texts.
var verdicts = [][]string{
	strings.Fields(`ban allow legal illegal legalize legalise prohibit permit outlaw forbid forbidden`),
	strings.Fields(`repeal abolish keep kept scrap retain`),
	strings.Fields(`raise lower increase reduce cut decrease higher boost expand`),
	strings.Fields(`good bad better worse harm help hurt benefit improve worsen damage`),
	strings.Fields(`right wrong justified unjustified fair unfair mistake`),
	strings.Fields(`fail failure succeed success effective ineffective`),
	strings.Fields(`safe unsafe dangerous`),
	strings.Fields(`cause lead led prevent`),
	strings.Fields(`require mandatory compulsory voluntary optional`),
	strings.Fields(`strengthen weaken stronger weaker tighten loosen`),
}

// attributive verdicts are part of the subject where they stand before a noun: "legal aid".
var attributive = text.WordSet(`legal illegal right fair safe higher lead voluntary mandatory compulsory`)

// nouns share a stem with a verdict and are none.
var nouns = text.WordSet(`rights goods benefits damages leading allowance allowances`)

// verdictFamily returns all the words of the family that a word is in, or nil.
func verdictFamily(stemmer *passage.Stemmer, word corpus.Keyword) []corpus.Keyword {
	if nouns[word.Written] {
		return nil
	}
	for _, family := range verdicts {
		members := keywords(stemmer, strings.Join(family, " "))
		if slices.Contains(corpus.Stems(members), word.Stem) {
			return members
		}
	}
	return nil
}

var (
	// irregular contractions change their verb.
	irregular = strings.NewReplacer("can't", "can", "cannot", "can", "won't", "will", "shan't", "shall")
	negation  = regexp.MustCompile(`(?i)n't\b| (?:not|never|no longer)\b`)
)

func withoutNegation(claim string) string {
	return negation.ReplaceAllString(irregular.Replace(strings.ToLower(strings.ReplaceAll(claim, "’", "'"))), "")
}

// writtenWords parts a text where the stemmer does.
func writtenWords(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !text.IsWordRune(r) })
}

// keywords lists the words of a phrase that an index holds.
func keywords(stemmer *passage.Stemmer, phrase string) (found []corpus.Keyword) {
	for _, written := range writtenWords(phrase) {
		for _, stem := range stemmer.Stems(written) {
			found = append(found, corpus.Keyword{Written: written, Stem: stem})
		}
	}
	return found
}
