// Package claim reads the grammar of a query: whether it can be answered yes or no, what its denial is, and
// whether two wordings say the same. It needs no model, so it also serves a store that works offline. Where the
// grammar leaves any doubt, two claims count as different, and a model reads the query as it was worded.
package claim

import (
	"slices"
	"strings"
	"unicode"

	"ethos/internal/text"
)

// Form is the grammatical kind of a query.
type Form int

const (
	// Phrase names a subject: "harbour tolls".
	Phrase Form = iota
	// Unclear is a few words that may be a statement or a phrase: "guns save lives", "voting rights act".
	Unclear
	// Proposal is an imperative: "ban harbour tolls".
	Proposal
	// Sentence is a statement or a yes-or-no question.
	Sentence
	// Open is a question that has no yes or no: "How should waste be stored?"
	Open
)

var (
	formsOfBe     = text.WordSet(`am is are was were`)
	formsOfDo     = text.WordSet(`do does did`)
	formsOfHave   = text.WordSet(`has have had`)
	modals        = text.WordSet(`should must ought shall can could would will may might`)
	questionWords = text.WordSet(`how what which why who whom whose when where whats whos`)
	imperatives   = text.WordSet(`abolish allow ban cancel close cut decriminalise decriminalize defund end expand impeach
		increase keep legalise legalize lower nationalise nationalize oppose outlaw privatise privatize prohibit raise reduce
		regulate repeal require scrap stop`)
)

// headNouns end a name of up to longestName words, whatever it starts with: "cancel culture", "voting rights act".
var headNouns = text.WordSet(`act amendment ban bill culture movement`)

const longestName = 4

func isArticle(word string) bool { return articles[word] }

// longestPhrase is the most words of a phrase. A longer query is read as worded, whatever the tagger makes of it.
const longestPhrase = 6

// bare is a word in lower case, without the punctuation around it.
func bare(word string) string {
	return strings.ToLower(strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}

// bareWords splits a claim into bare words, with its contractions expanded.
func bareWords(claim string) []string {
	var words []string
	for word := range strings.FieldsSeq(expandContractions(claim)) {
		if word = bare(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func isAuxiliary(word string) bool {
	if word == "May" {
		return false // a month or a name
	}
	word = bare(word)
	return formsOfBe[word] || formsOfDo[word] || formsOfHave[word] || modals[word]
}

// FormOf tells what kind of query a text is.
func FormOf(query string) Form {
	words := bareWords(query)
	switch {
	case len(words) < 2:
		return Phrase
	case isOpen(query, words):
		return Open
	case slices.ContainsFunc(words[:len(words)-1], isAuxiliary) && (len(words) > 2 || strings.HasSuffix(query, "?")):
		return Sentence
	case len(words) <= longestName && headNouns[words[len(words)-1]] && !slices.ContainsFunc(words, isArticle):
		return Phrase
	case imperatives[words[0]] && !joins(words[1]):
		return Proposal
	case len(words) > longestPhrase || hasFiniteVerb(words):
		return Unclear
	}
	return Phrase
}

// isOpen reports whether a question opens with a question word, or offers alternatives.
func isOpen(query string, words []string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(words[0], "’", "'"), "'")
	if text.IsPreposition(first) {
		first = words[1] // "To what extent ..."
	}
	if !questionWords[first] {
		return alternatives(query) != nil
	}
	if (first == "when" || first == "where") && !isAuxiliary(words[1]) && !strings.Contains(words[0], "'") {
		return false // "When guns are banned, crime rises"
	}
	// "WHO should be reformed" and "What we eat harms us" are statements.
	return !strings.HasPrefix(strings.TrimSpace(query), "WHO ") && (!pronouns[words[1]] || strings.HasSuffix(query, "?"))
}

// hasFiniteVerb looks for the verb of a short statement, such as "Vaccines cause autism". The tagger often takes
// that for a noun, so a word in -s inside the query counts too: English compounds seldom have a plural there.
func hasFiniteVerb(words []string) bool {
	if slices.Contains(words[1:], "never") || slices.Contains(words[1:], "always") {
		return true
	}
	for i, word := range words[:len(words)-1] {
		inflected := strings.HasSuffix(word, "s") && len(word) > 3 && !strings.ContainsAny(word[len(word)-2:], "'’ui") &&
			!strings.HasSuffix(word, "ss")
		if inflected && len(words) > 2 && !joins(words[i+1]) && !slices.ContainsFunc(words[:i], joins) {
			return true
		}
	}
	finite := func(tag string) bool { return tag == "VBZ" || tag == "VBP" || tag == "VBD" }
	tags := text.Tags(words)
	// The tagger takes the past tense in "The scheme saved jobs" for a participle.
	past := slices.Index(tags[:len(tags)-1], "VBN")
	return slices.ContainsFunc(tags[1:], finite) || past > 1 && !joins(words[past+1])
}

// joins reports whether a word is a preposition or a conjunction, neither of which follows a verb that needs an object.
func joins(word string) bool { return text.IsPreposition(word) || word == "and" || word == "or" }

// Of is the claim that a query makes. That of a phrase is in favour of the thing that it names.
func Of(query string) string {
	query = strings.Join(strings.Fields(query), " ")
	switch FormOf(query) {
	case Phrase:
		return "We should support " + strings.TrimRight(query, "?")
	case Proposal:
		verb, object, _ := strings.Cut(query, " ")
		return "We should " + strings.ToLower(verb) + " " + strings.TrimRight(object, "?!")
	}
	return query
}
