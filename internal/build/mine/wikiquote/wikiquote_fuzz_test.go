package wikiquote

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"ethos/internal/text/wikitext"
)

// Whatever a page holds, its statements are its own words, with a speaker, a source and a real date.
func FuzzWikiquote(f *testing.F) {
	f.Add("== Quotes ==\n=== ''Rent'' (1931) ===\n* \"Rents must fall,\n: and wages rise.\"\n** Ch. 4, p. 7\n* It cannot be done.\n** Ibid.")
	f.Add("* ''La paix est à nous.''\n** '''The peace is ours.'''\n*** [[Tomas Lind]], speech in Oslo (3 May 1950)\n; 1930s\n* Q: Why? Lind: No.")
	f.Add("== Misattributed ==\n* War is good for us.\n** Often attributed to [[w:Tomas Lind|Lind]]\n** Variants: War is so good. / It is a war.")
	f.Add("== Quotes about Okafor ==\n* She was right.\n** Eva J. Lind, {{cite book|title=Lives|date=Sept. 31, 1990}}, as quoted in \"The Times\"")
	f.Fuzz(func(t *testing.T, markup string) {
		markup = strings.ToValidUTF8(markup, "é")
		for title, lead := range map[string]string{"Ada Okafor": economistLead, "Censorship": themeLead, "Rent": ""} {
			var prose strings.Builder
			for _, b := range wikitext.ParseWikiquote(lead + markup).Blocks {
				prose.WriteString(b.Plain + "\n")
			}
			page := minedQuotes(t, title, lead+markup)
			for _, u := range page.Utterances {
				_, err := time.Parse(time.DateOnly[:min(len(u.Date), len(time.DateOnly))], u.Date)
				if err != nil || u.Speaker.Name == "" || u.Source == "" || !utf8.ValidString(u.Text+u.Source+u.Work+u.Speaker.Name) {
					t.Errorf("kept %+v", u)
				}
				for line := range strings.Lines(u.Text) {
					if !strings.Contains(prose.String(), line) {
						t.Errorf("%q is not on the page", line)
					}
				}
			}
			for _, d := range page.Denials {
				if d.Speaker.Title == "" || d.Listed == "" || !utf8.ValidString(d.Listed+d.Reason) {
					t.Errorf("denied %+v", d)
				}
			}
		}
	})
}
