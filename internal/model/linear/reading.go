package linear

import (
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// Placeholders for masked words.
const (
	termMask    = "<term>"
	personMask  = "<person>"
	pronounMask = "<pronoun>"
	partyMask   = "<party>"
)

// maxMentions bounds the work on a long text, since each mention reads all of it.
const maxMentions = 12

// A reading is a text with its topic's terms, its person and its cues marked.
type reading struct {
	tokens   []token
	mentions []mention
	// loose is set where the only mentions are words too ambiguous to be terms.
	loose bool
}

// A mention is one of the topic's terms in a text, as a single token.
type mention struct {
	at int
	// term is the stems of the words, so that inflections count as one term.
	term string
	side corpus.Label
	attitude
}

// read prepares a text for the model.
func read(task model.Task, in model.Input) reading {
	tokens := tokenise(in.Text)
	matches := in.Topic.Find(in.Text)
	loose := len(matches) == 0 && len(in.Topic.SearchOnly) > 0
	if loose {
		// The caller named the topic, so a word such as "guns" may well mean it.
		matches = (&topic.Topic{Terms: in.Topic.SearchOnly, Not: in.Topic.Not}).Find(in.Text)
	}
	r := maskTerms(tokens, matches)
	r.loose, r.mentions = loose, r.mentions[:min(len(r.mentions), maxMentions)]
	maskPeople(r.tokens, task, in.Person)
	markCues(r.tokens)
	for i := range r.mentions {
		r.mentions[i].attitude = attitudeTo(r.tokens, r.mentions[i].at)
	}
	return r
}

// maskTerms makes one token of each match. The matches are in text order.
func maskTerms(tokens []token, matches []topic.Match) reading {
	r := reading{tokens: make([]token, 0, len(tokens))}
	for i := 0; i < len(tokens); {
		t := tokens[i]
		for len(matches) > 0 && matches[0].End <= t.start {
			matches = matches[1:]
		}
		if len(matches) == 0 || t.end <= matches[0].Start {
			r.tokens = append(r.tokens, t)
			i++
			continue
		}
		var words []string
		for ; i < len(tokens) && tokens[i].start < matches[0].End; i++ {
			words = append(words, tokens[i].stem)
		}
		r.mentions = append(r.mentions, mention{at: len(r.tokens), term: strings.Join(words, " "), side: matches[0].Side})
		t.mask(termMask, classTerm)
		r.tokens = append(r.tokens, t)
	}
	return r
}

// maskPeople hides party, gender and the name of an evidence sentence's
// person, none of which may decide a side. It marks whose view counts: the
// speaker's in a statement, and the person's in evidence.
func maskPeople(tokens []token, task model.Task, person string) {
	pronouns := classOther
	if task == model.Evidence {
		pronouns = classSelf
		maskName(tokens, person)
	}
	for i := range tokens {
		switch t := &tokens[i]; t.word {
		case "he", "she", "his", "her", "him", "himself", "herself":
			t.mask(pronounMask, pronouns)
		case "republican", "republicans", "gop", "democrat", "democrats", "dem", "dems":
			t.mask(partyMask, classOther)
		case "democratic":
			if t.capital {
				t.mask(partyMask, classOther)
			}
		}
	}
}

// maskName masks each run of the person's names, unless it is part of somebody
// else's: "Ada Lind" is not Ada Okafor.
func maskName(tokens []token, person string) {
	person, _, _ = strings.Cut(person, " (")
	var names []string
	for _, t := range tokenise(person) {
		if t.class == "" {
			names = append(names, t.word)
		}
	}
	isName := func(i int) bool { return tokens[i].capital && slices.Contains(names, tokens[i].word) }
	for i := 0; i < len(tokens); i++ {
		start := i
		for i < len(tokens) && isName(i) {
			i++
		}
		firstNameOfAnother := i == start+1 && len(names) > 1 && tokens[start].word == names[0] &&
			i < len(tokens) && tokens[i].capital && tokens[i].class == ""
		for j := start; j < i && !firstNameOfAnother; j++ {
			tokens[j].mask(personMask, classSelf)
		}
	}
}
