package quotes

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

// A record's offsets, in code points, find its words and its speaker's mention.
func FuzzRecords(f *testing.F) {
	f.Add(report)
	f.Add("👍🏽 Zoë Ångström spoke. " + strings.Repeat("“Ça va, 死刑 is wrong,” she said. ", 20))
	f.Add("``It cannot\nbe done,'' Mr. Lind\nsaid, ``at all.\n\n``And 'no' is no.''")
	f.Fuzz(func(t *testing.T, s string) {
		s = strings.ToValidUTF8(s, "é")
		const offset = 7
		points, found := []rune(strings.Repeat("é", offset)+s), Find(s)
		at := func(r Range) string { return string(points[r.Start:r.End]) }
		words := func(s string) []string {
			return strings.FieldsFunc(s, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		}
		for i, r := range Records(s, offset) {
			q, parts := found[i], r.Parts
			if parts == nil {
				parts = []Range{r.Range}
			}
			var quoted []string
			for _, p := range parts {
				quoted = append(quoted, words(at(p))...)
			}
			if !slices.Equal(quoted, words(r.Text)) || at(r.Range) != s[q.Span().Start:q.Span().End] {
				t.Errorf("%+v finds %q", r, quoted)
			}
			if r.Speaker != "" && at(Range{*r.SpeakerStart, *r.SpeakerEnd}) != s[q.Mention.Start:q.Mention.End] {
				t.Errorf("%+v does not find its mention", r)
			}
			for _, name := range words(r.Speaker) {
				if !strings.Contains(s, name) {
					t.Errorf("the speaker %q is not in the text", r.Speaker)
				}
			}
		}
	})
}
