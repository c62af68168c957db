package passage

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// Passages and their sentences hold a text's characters, all and in order.
func FuzzCut(f *testing.F) {
	f.Add("Wages must rise soon. “É vero,” she said.\r\n\n", uint8(1))
	f.Add("Wages must rise soon. Why? ", uint8(200))
	f.Add("死刑👍", uint8(255))
	f.Fuzz(func(t *testing.T, unit string, times uint8) {
		s := strings.Repeat(strings.ToValidUTF8(unit[:min(len(unit), 100)], "é"), int(times))
		var sentences []string
		for _, p := range Cut(s) {
			if p == "" || len(p) > 2*enough+most || !utf8.ValidString(p) {
				t.Errorf("a passage is %q", p)
			}
			sentences = append(sentences, Sentences(p)...)
		}
		unspaced := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := unspaced(strings.Join(sentences, "")); got != unspaced(s) {
			t.Errorf("%q became %q", s, got)
		}
	})
}
