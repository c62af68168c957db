// Package tokenizer cuts text into the tokens of BERT-like models (WordPiece),
// RoBERTa-like models (byte-level BPE) and DeBERTa-v3 (Unigram), with the ids
// and offsets that Hugging Face's tokenizers library gives.
package tokenizer

// Token is one entry of the vocabulary, found at text[Start:End]. Offsets never
// cut a character, so the tokens that share a character overlap. Where the
// model trims spaces from offsets, a token of spaces alone has Start == End.
// Under Unigram, the first token of a word includes the space before it.
type Token struct {
	ID         int32
	Start, End int
}

// Tokenizer is a model's vocabulary and rules. It is safe for concurrent use.
type Tokenizer struct {
	model        model
	single, pair template
}

// model is one algorithm for cutting text.
type model interface {
	// encode appends the tokens of text.
	encode(tokens []Token, text string) []Token
}

// template lays out a model's input.
type template []slot

// slot is a special token or, with a negative id, the place of a sequence.
type slot struct{ id, typeID int32 }

const (
	sequenceA = -1
	sequenceB = -2
)

// Encode cuts a text into tokens and adds no special ones. A text that spells a
// special token, such as "[SEP]", stays plain text. The result is never nil.
func (t *Tokenizer) Encode(text string) []Token {
	return t.model.encode(make([]Token, 0, len(text)/4+1), text)
}

// Pair lays out two sequences with the model's special tokens, and gives their
// ids, their type ids and the index of b's first token. With a nil b it lays out
// a alone, and firstOfB is len(ids).
func (t *Tokenizer) Pair(a, b []Token) (ids, types []int32, firstOfB int) {
	layout := t.pair
	if b == nil {
		layout = t.single
	}
	size := len(a) + len(b) + len(layout)
	ids, types = make([]int32, 0, size), make([]int32, 0, size)
	for _, s := range layout {
		tokens := []Token{{ID: s.id}}
		switch s.id {
		case sequenceA:
			tokens = a
		case sequenceB:
			tokens, firstOfB = b, len(ids)
		}
		for _, token := range tokens {
			ids, types = append(ids, token.ID), append(types, s.typeID)
		}
	}
	if b == nil {
		firstOfB = len(ids)
	}
	return ids, types, firstOfB
}
