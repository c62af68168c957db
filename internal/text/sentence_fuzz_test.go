package text

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// Sentences are in order, cut no character, and leave out nothing but spaces.
func FuzzSentences(f *testing.F) {
	f.Add("Sen. J. Lind said “No. Never!” (See p. 4.) É vero?\u00a0Yes… The U.S. The end\n")
	f.Add("a.” ” .)\u2003死刑。 Mr.\tX. . . . \u0085B.")
	f.Add("It is é." + strings.Repeat("\u00a0 ", 20) + "So é is" + strings.Repeat(" ", 17) + "it. And é too." + strings.Repeat("\n", 30))
	f.Fuzz(func(t *testing.T, s string) {
		s = strings.ToValidUTF8(s, "é")
		end := 0
		for _, span := range Sentences(s) {
			sentence := s[span.Start:span.End]
			if sentence == "" || sentence != strings.TrimSpace(sentence) || !utf8.ValidString(sentence) || strings.TrimSpace(s[end:span.Start]) != "" {
				t.Fatalf("%v is out of place in %q", span, s)
			}
			end = span.End
		}
		if strings.TrimSpace(s[end:]) != "" {
			t.Errorf("%q is lost", s[end:])
		}
	})
}

// The groups of copies do not depend on order, and a text is a copy of itself.
func FuzzCopies(f *testing.F) {
	f.Add("We must not raise the minimum wage this year. #Jobs", "raise the minimum wage this year", "We must not raise the minimum wa…")
	f.Add("It costs 1,000.50 & half way is no way at all.", "it costs 1000.50 and halfway is no way", "https://t.co/a")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		forward, backward := NearDuplicates([]string{a, b, c, a}), NearDuplicates([]string{c, b, a})
		slices.Reverse(backward)
		for i := range 3 {
			if j := (i + 1) % 3; (forward[i] == forward[j]) != (backward[i] == backward[j]) || forward[3] != 0 {
				t.Errorf("the groups are %v, and %v in reverse", forward, backward)
			}
		}
		if x, y := NewSaying(a), NewSaying(b); len(x.words) > 0 && x.Similarity(y) > x.Similarity(x) {
			t.Errorf("%q is more like %q than like itself", a, b)
		}
	})
}
