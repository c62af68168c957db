package topic

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// What is left of a query is the user's own words, and a respelt one names a topic.
func FuzzQuery(f *testing.F) {
	for _, seed := range []string{"What does Theresa May (politician) think of guns?", "deth penalty", "İ abortoin Ⱥ #ProLife", "ban the zoos", "Ulysses S. Grant on AI"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		query = strings.ToValidUTF8(query[:min(len(query), 1000)], "é")
		c := Builtin()
		found, rest := c.Interpret(query)
		if found == nil && rest != "" || !utf8.ValidString(rest) || slices.ContainsFunc(strings.Fields(rest), func(w string) bool { return !strings.Contains(query, w) }) {
			t.Errorf("%q leaves %q", query, rest)
		}
		if respelt := c.Respell(query, func(string) int { return 0 }); respelt != "" {
			if meant, _ := c.Interpret(respelt); meant == nil || !utf8.ValidString(respelt) {
				t.Errorf("%q became %q, which names no topic", query, respelt)
			}
		}
		own := Phrase(query, "")
		for _, m := range own.Find(query) {
			if !utf8.ValidString(own.Claim+m.Term) || !utf8.ValidString(query[m.Start:m.End]) {
				t.Errorf("%+v cuts a character of %q", m, query)
			}
		}
	})
}
