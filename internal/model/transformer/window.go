package transformer

import (
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/nn/tokenizer"
	"ethos/internal/text"
)

// premise is the text's tokens: at most limit, around the topic's terms and the person.
func (m *Model) premise(task model.Task, in model.Input, limit int) []tokenizer.Token {
	words := strings.Join(strings.Fields(text.WithoutLinks(in.Text, " ")), " ")
	premise := m.Tokenizer.Encode(words)
	if len(premise) <= limit {
		return premise
	}
	var terms, person []int
	if in.Topic != nil {
		for _, match := range in.Topic.Find(words) {
			terms = append(terms, tokenAt(premise, match.Start))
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

// tokenAt is the index of the token that holds a byte of the text.
func tokenAt(tokens []tokenizer.Token, offset int) int {
	at, _ := slices.BinarySearchFunc(tokens, offset+1, func(t tokenizer.Token, end int) int { return t.End - end })
	return max(0, min(at, len(tokens)-1))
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
