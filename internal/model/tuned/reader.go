package tuned

import (
	"cmp"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tokenizer"
	"ethos/internal/text"
)

// The most tokens that are read of a text and of a claim. A post fits whole.
const (
	textTokens  = 88
	claimTokens = 48
)

// Reader turns an input into a sequence, as a premise and a hypothesis: the form
// in which an entailment checkpoint has already learnt agreement and denial.
type Reader struct{ *tokenizer.Tokenizer }

// Sequence pairs the text with claim, which need not be the topic's own. For
// evidence the person is named too: the thesis's setting C.
func (r Reader) Sequence(task model.Task, in model.Input, claim string) encoder.Sequence {
	if len(in.Topic.Find(claim)) == 0 {
		claim += " (" + in.Topic.Name + ")" // "Everything is material" must lead to "materialist"
	}
	if task == model.Evidence {
		claim = cmp.Or(in.Person, "The person") + " believes: " + claim
	}
	hypothesis := r.Encode(claim)
	ids, types, _ := r.Pair(r.Premise(task, in, textTokens), hypothesis[:min(len(hypothesis), claimTokens)])
	return encoder.Sequence{IDs: ids, Types: types}
}

// Premise is the text's tokens: at most limit, around the topic's terms and the person.
func (r Reader) Premise(task model.Task, in model.Input, limit int) []tokenizer.Token {
	words := strings.Join(strings.Fields(text.WithoutLinks(in.Text, " ")), " ")
	premise := r.Encode(words)
	if len(premise) <= limit {
		return premise
	}
	var terms, person []int
	if in.Topic != nil {
		for _, m := range in.Topic.Find(words) {
			terms = append(terms, tokenAt(premise, m.Start))
		}
	}
	if task == model.Evidence {
		for _, at := range mentions(words, in.Person) {
			person = append(person, tokenAt(premise, at))
		}
	}
	start := window(len(premise), limit, terms, person)
	return premise[start : start+limit]
}

func tokenAt(tokens []tokenizer.Token, offset int) int {
	at, _ := slices.BinarySearchFunc(tokens, offset+1, func(t tokenizer.Token, end int) int { return t.End - end })
	return min(at, len(tokens)-1)
}

// mentions are the offsets of a person's surname or, failing that, of the pronouns.
func mentions(sentence, person string) []int {
	names := strings.Fields(person)
	var named, pronouns []int
	offset := 0
	for word := range strings.SplitSeq(sentence, " ") {
		if len(names) > 0 && strings.Contains(word, names[len(names)-1]) {
			named = append(named, offset)
		} else if slices.Contains([]string{"he", "she", "his", "her"}, strings.ToLower(word)) {
			pronouns = append(pronouns, offset)
		}
		offset += len(word) + 1
	}
	if len(named) > 0 {
		return named
	}
	return pronouns
}

// window gives the start of the size tokens to read, as the thesis picks them:
// with both the person and a term if possible, then with the most of either. Of
// the first run of equally good windows it takes the middle one, so that the
// term has words on both sides.
func window(length, size int, terms, person []int) int {
	if len(terms) == 0 {
		return 0
	}
	within := func(positions []int, start int) int {
		from, _ := slices.BinarySearch(positions, start)
		to, _ := slices.BinarySearch(positions, start+size)
		return to - from
	}
	best, first, last := -1, 0, 0
	for start := 1 - size; start < length; start++ {
		score := within(terms, start)
		if named := within(person, start); named > 0 && score > 0 {
			score += named + len(terms)
		}
		if score > best {
			best, first, last = score, start, start
		} else if score == best && last == start-1 {
			last = start
		}
	}
	return min(max((first+last)/2, 0), length-size)
}
