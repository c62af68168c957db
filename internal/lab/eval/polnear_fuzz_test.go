package eval

import (
	"testing"
	"unicode/utf8"
)

// Whatever the standoff says, a span that is taken lies on whole characters of the article.
func FuzzBrat(f *testing.F) {
	f.Add("T1\tSource 0 3\tZoë\nT2\tContent 9 16;17 25\t\nE1\tAttribution:T3 Content:T2 Source:T1\n", "Zoë said “Raise the wage.”")
	f.Add("T1\tContent 3 1\nE1\tContent2:T1", "abc")
	f.Fuzz(func(t *testing.T, standoff, article string) {
		attributions, err := parseBrat(standoff, article)
		if _, scoreErr := scorePolNeAR(map[string]string{"a.txt": article, "a_1.ann": standoff}); (err == nil) != (scoreErr == nil) {
			t.Errorf("parsing gives %v, and scoring %v", err, scoreErr)
		}
		for _, a := range attributions {
			for _, s := range append(a.source, a.content...) {
				if utf8.ValidString(article) && !utf8.ValidString(article[s.Start:s.End]) {
					t.Errorf("%v cuts a character of %q", s, article)
				}
			}
		}
	})
}
