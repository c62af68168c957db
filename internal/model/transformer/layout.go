package transformer

import (
	"cmp"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tokenizer"
)

// Layout says how an input becomes a sequence. The text comes first, as the premise, and its context second, as the
// hypothesis: the form in which an entailment checkpoint has already learnt agreement and denial.
type Layout struct {
	// Context is Catalogue or one of Contexts.
	Context string `json:"context,omitempty"`
	// TextTokens is the most tokens that are read of a text at once. 0 is the context's default.
	TextTokens int `json:"text_tokens,omitempty"`
	// Apart reads the texts of a pair one at a time, and compares their sides.
	Apart bool `json:"apart,omitempty"`
}

// The contexts of stance models. Both begin "PERSON believes: " for evidence.
const (
	// Catalogue is the claim, with the topic's name added where the claim has none of its terms.
	Catalogue = ""
	// Verbatim is the claim or question exactly as it is worded.
	Verbatim = "verbatim"
)

// Contexts are what a learner may read beside a text. "none" is CAM and the thesis's setting A, "topic" is TACAM,
// "term" setting B and "person" setting C.
var Contexts = []string{"none", "topic", "claim", "term", "person", Verbatim}

// pairTokens is the most tokens of each text of a pair that is read together.
const pairTokens = 56

func (l Layout) valid() bool {
	return l.TextTokens >= 0 && (l.Context == Catalogue || slices.Contains(Contexts, l.Context))
}

// limits are the most tokens of a text and of its context.
func (l Layout) limits() (text, context int) {
	switch l.Context {
	case Catalogue:
		return cmp.Or(l.TextTokens, 88), 48
	case Verbatim:
		return cmp.Or(l.TextTokens, 224), 64
	}
	return cmp.Or(l.TextTokens, 96), 32
}

func (l Layout) context(task model.Task, in model.Input) string {
	t := in.Topic
	switch {
	case l.Context == "none" || t == nil:
		return ""
	case l.Context == "topic":
		return t.Name
	case l.Context == "term" || l.Context == "person":
		words := t.Name
		if found := t.Find(in.Text); len(found) > 0 && !strings.EqualFold(words, in.Text[found[0].Start:found[0].End]) {
			words += ", " + in.Text[found[0].Start:found[0].End]
		}
		if l.Context == "person" && in.Person != "" {
			words += ", " + in.Person
		}
		return words
	}
	claim := t.Claim
	if (l.Context == Catalogue || l.Context == "claim" && t.Name != claim) && len(t.Find(claim)) == 0 {
		claim += " (" + t.Name + ")" // "Everything is material" must lead to "materialist"
	}
	if l.Context != "claim" && task == model.Evidence {
		claim = cmp.Or(in.Person, "The person") + " believes: " + claim
	}
	return claim
}

// Encoding is a sequence and, in the spans task, the token at which each of its words begins.
type Encoding struct {
	encoder.Sequence
	Words []int
}

// Encode lays an input out. A pair is encoded in both orders, and a long text of the spans task in pieces.
func (m *Model) Encode(task model.Task, in model.Input) []Encoding {
	task = cmp.Or(m.Task, task)
	textTokens, contextTokens := m.Layout.limits()
	var context []tokenizer.Token
	if words := m.Layout.context(task, in); words != "" {
		context = m.Tokenizer.Encode(words)
		context = context[:min(len(context), contextTokens)]
	}
	switch {
	case task == model.Spans:
		return m.pieces(in.Text, textTokens, context)
	case task == model.Pair && !m.Layout.Apart:
		if context != nil {
			context = append(context, m.Tokenizer.Encode(":")...)
		}
		a := m.premise(task, in, pairTokens)
		b := m.premise(task, model.Input{Topic: in.Topic, Text: in.Other}, pairTokens)
		return []Encoding{m.join(slices.Concat(context, a), b), m.join(slices.Concat(context, b), a)}
	}
	return []Encoding{m.join(m.premise(task, in, textTokens), context)}
}

func (m *Model) join(a, b []tokenizer.Token) Encoding {
	ids, types, _ := m.Tokenizer.Pair(a, b)
	return Encoding{Sequence: encoder.Sequence{IDs: ids, Types: types}}
}

// pieces cuts a text into nearly equal runs of at most limit tokens, which hold all its words.
func (m *Model) pieces(text string, limit int, context []tokenizer.Token) []Encoding {
	text, starts := respaced(text)
	tokens := m.Tokenizer.Encode(text)
	count := max(1, (len(tokens)+limit-1)/limit)
	size := max(1, (len(tokens)+count-1)/count)
	all := make([]Encoding, count)
	for i := range all {
		all[i] = m.join(tokens[min(i*size, len(tokens)):min((i+1)*size, len(tokens))], context)
	}
	for _, start := range starts {
		at := tokenAt(tokens, start)
		all[at/size].Words = append(all[at/size].Words, 1+at%size) // after the opening token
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
