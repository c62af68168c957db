package tunable

import (
	"cmp"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tokenizer"
)

// contexts are what the encoder may read beside a text. "none" is CAM and the
// thesis's setting A, "topic" is TACAM, "term" setting B and "person" setting C.
var contexts = []string{"none", "topic", "claim", "term", "person"}

// The most tokens that are read at once of a text, of each text of a pair, and of the context.
const (
	textTokens    = 96
	pairTokens    = 56
	contextTokens = 32
)

// reading is a sequence and, in the spans task, the token at which each of its words begins.
type reading struct {
	encoder.Sequence
	words []int
}

func (l *Learner) context(s model.Sample) string {
	if l.Context == "none" || s.Topic == nil {
		return ""
	}
	switch l.Context {
	case "topic":
		return s.Topic.Name
	case "claim":
		if len(s.Topic.Find(s.Topic.Claim)) == 0 && s.Topic.Name != s.Topic.Claim {
			return s.Topic.Claim + " (" + s.Topic.Name + ")" // the claim may not name the topic
		}
		return s.Topic.Claim
	}
	term := s.Topic.Name
	if found := s.Topic.Find(s.Text); len(found) > 0 && !strings.EqualFold(term, s.Text[found[0].Start:found[0].End]) {
		term += ", " + s.Text[found[0].Start:found[0].End]
	}
	if l.Context == "person" && s.Person != "" {
		term += ", " + s.Person
	}
	return term
}

// read lays a sample out with the text first, as an entailment checkpoint expects.
// A pair is read in both orders, and a long text of the spans task in pieces.
func (l *Learner) read(s model.Sample) []reading {
	var context []tokenizer.Token
	if words := l.context(s); words != "" {
		context = atMost(l.Encode(words), contextTokens)
	}
	switch {
	case l.task == model.Spans:
		return l.pieces(s.Text, context)
	case l.task == model.Pair && !l.Apart:
		if context != nil {
			context = append(context, l.Encode(":")...)
		}
		a, b := l.Premise(l.task, s.Input, pairTokens), l.Premise(l.task, model.Input{Topic: s.Topic, Text: s.Other}, pairTokens)
		return []reading{l.reading(slices.Concat(context, a), b), l.reading(slices.Concat(context, b), a)}
	}
	return []reading{l.reading(l.Premise(l.task, s.Input, textTokens), context)}
}

func (l *Learner) reading(a, b []tokenizer.Token) reading {
	ids, types, _ := l.Pair(a, b)
	return reading{Sequence: encoder.Sequence{IDs: ids, Types: types}}
}

// pieces cuts a text into nearly equal runs of tokens, which hold all its words.
func (l *Learner) pieces(text string, context []tokenizer.Token) []reading {
	text, starts := respaced(text)
	tokens := l.Encode(text)
	count := max(1, (len(tokens)+textTokens-1)/textTokens)
	size := max(1, (len(tokens)+count-1)/count)
	all := make([]reading, count)
	for i := range all {
		all[i] = l.reading(tokens[min(i*size, len(tokens)):min((i+1)*size, len(tokens))], context)
	}
	for _, start := range starts {
		at, _ := slices.BinarySearchFunc(tokens, start+1, func(t tokenizer.Token, end int) int { return cmp.Compare(t.End, end) })
		at = max(0, min(at, len(tokens)-1))
		all[at/size].words = append(all[at/size].words, 1+at%size) // after the opening token
	}
	return all
}

// respaced spaces a text's words as print does, so that a hard-wrapped or a
// tokenised copy reads the same. It also gives where each word now starts.
func respaced(text string) (string, []int) {
	var out strings.Builder
	var starts []int
	end := 0
	for i, w := range model.Words(text) {
		word := text[w.Start:w.End]
		closing := strings.Contains(",.;:?!)%", word) || word == "n't" || strings.HasPrefix(text[w.Start:], "'s ")
		if i > 0 && w.Start > end && !closing && text[end-1] != '(' && text[end-1] != '$' {
			out.WriteByte(' ')
		}
		starts, end = append(starts, out.Len()), w.End
		out.WriteString(word)
	}
	return out.String(), starts
}

func atMost(tokens []tokenizer.Token, n int) []tokenizer.Token { return tokens[:min(len(tokens), n)] }
