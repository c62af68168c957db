package tokenizer

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// The pieces of a byte-level model spell the text again, byte for byte.
func FuzzPiecesSpellTheText(f *testing.F) {
	f.Add("The café's  死刑\n\u00a0\u00ad 👍🏽 12 ")
	tok := roberta(f, false)
	pieces, _ := byteVocabulary()
	// GPT-2's alphabet: a printable byte stands for itself, and the others take the characters from U+0100 on.
	byteOf, next := map[rune]byte{}, rune(0x100)
	for b := range rune(256) {
		if b > ' ' && b < 0x7f || b > 0xa0 && b != 0xad {
			byteOf[b] = byte(b)
		} else {
			byteOf[next], next = byte(b), next+1
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		var spelt strings.Builder
		for _, token := range tok.Encode(text) {
			for _, r := range pieces[token.ID] {
				spelt.WriteByte(byteOf[r])
			}
		}
		if utf8.ValidString(text) && spelt.String() != text {
			t.Errorf("%q is spelt %q", text, spelt.String())
		}
	})
}
