package text

import (
	"regexp"
	"slices"
	"testing"
)

// The two scans stand in for patterns, which are too slow for every statement of a store.
func FuzzScansAgreeWithTheirPatterns(f *testing.F) {
	for _, s := range []string{"One. Two?!” three\n\nfour.)x 3.5. ", "We won! #vote #2020_a, #été", "#a b#c ## d. #e.\n#f", ".\n\n a"} {
		f.Add(s)
	}
	gap := regexp.MustCompile(`[.!?]+["”’)]?\s+|\n+`)
	f.Fuzz(func(t *testing.T, s string) {
		var got []string
		for _, sentence := range roughSentences(s) {
			got = append(got, sentence)
		}
		if want := gap.Split(s, -1); !slices.Equal(got, want) {
			t.Errorf("%q: sentences %q, want %q", s, got, want)
		}
		end := lastPlainWordEnd(s)
		if got, want := s[:end]+closingTags.ReplaceAllString(s[end:], "$1"), closingTags.ReplaceAllString(s, "$1"); got != want {
			t.Errorf("%q: %q without its closing tags, want %q", s, got, want)
		}
	})
}
