package build

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

// wikiExport is an export of titles and their markup, all revised in one year.
func wikiExport(sitename string, year int, pages ...string) string {
	out := "<mediawiki><siteinfo><sitename>" + sitename + "</sitename><base>https://" + strings.ToLower(sitename) + ".example.org/wiki/Main_Page</base></siteinfo>"
	for page := range slices.Chunk(pages, 2) {
		out += fmt.Sprintf("<page><title>%s</title><ns>0</ns><revision><timestamp>%d-01-01T00:00:00Z</timestamp><text>%s</text></revision></page>", page[0], year, html.EscapeString(page[1]))
	}
	return out + "</mediawiki>"
}

var blocklistInputs = map[string]string{
	"wikipedia.xml": wikiExport("Wikipedia", 2020,
		"Ada Okafor", "'''Ada Okafor''' was a Nigerian economist.\n[[Category:1901 births]][[Category:1980 deaths]]",
		"Per Lind", "'''Per Lind''' is a Swedish judge.\n[[Category:1950 births]]",
		"Tomas Lind (historian)", "'''Tomas Lind''' was a Swedish historian.\n[[Category:1900 births]][[Category:1970 deaths]]"),
	"wikiquote.xml": wikiExport("Wikiquote", 2024,
		"Ada Okafor", "'''[[w:Ada Okafor|Ada Okafor]]''' (1901 – 1980) was a teacher.\n== Quotes ==\n* A good harbour is worth ten ships to a poor and distant country.\n** Speech in Lagos (1950)\n"+
			"== Disputed ==\n* Debt is a kind of weather.\n== Misattributed ==\n* Censorship is the mother of virtue.\n** By Mirela Vance.\n* A good harbour is worth twenty ships to a poor and distant country.",
		"Per Lind", "#REDIRECT [[Tomas Lind]]",
		"Tomas Lind", "'''[[w:Tomas Lind (historian)|Tomas Lind]]''' (1900 – 1970) was a historian.",
		"Salt Vance", "'''Salt Vance''' is a fictional judge.",
		"Ink", "== A ==\n* Ink is cheap.\n** [[Per Lind]], ''On Paper'' (1999)\n* Ink is dear.\n** [[Salt Vance]], ''Salt'' (1999)\n* Ink is wet.\n** [[w:Per Lind|Per Lind]], ''On Law'' (1999)"),
	"quotes.csv": "speaker,text,url\n" +
		"Ada Okafor,\"Censorship, my friends, is the mother of virtue!\",\n" +
		"Okafor,Censorship is the mother of virtue.,https://example.org/poster\n" +
		"Mirela Vance,Censorship is the mother of virtue.,\n" +
		"Ada Okafor,Censorship is not the mother of virtue.,\n" +
		"Ada Okafor,Debt is just a kind of weather.,\n" +
		"Ada Okafor,A good harbour is worth ten ships to a poor and distant country.,\n",
}

func TestWikiquoteBlocklist(t *testing.T) {
	dir := t.TempDir()
	for name, content := range blocklistInputs {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	built := func(names ...string) (s *store.Store, report Report) {
		s, err := store.Create(t.Context(), filepath.Join(t.TempDir(), "test.db"))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = s.Close() })
		for _, name := range names {
			if report, err = Run(t.Context(), s, Options{Inputs: []string{filepath.Join(dir, name)}, Model: "linear"}); err != nil || len(report.Failures) > 0 {
				t.Fatal(err, report.Failures)
			}
		}
		return s, report
	}
	contents := func(s *store.Store) (lines []string, digest string) {
		shown, err := store.Collect(s.Statements(t.Context(), store.Filter{}))
		if err != nil {
			t.Fatal(err)
		}
		withheld, err := store.Collect(s.Withheld(t.Context(), store.Filter{}))
		if err != nil {
			t.Fatal(err)
		}
		blocked, err := store.Collect(s.Blocklist(t.Context(), store.Filter{}))
		if err != nil {
			t.Fatal(err)
		}
		for kind, all := range map[string][]corpus.Statement{"shown": shown, "withheld": withheld} {
			for _, st := range all {
				lines = append(lines, fmt.Sprintf("%s %s|%s|%s|%v|%s", kind, st.Person, st.Text, st.Date, st.Cautions, st.Doubt.Verdict))
			}
		}
		slices.Sort(lines)
		return lines, corpus.Digest(shown, withheld, blocked)
	}

	s, report := built("wikipedia.xml", "quotes.csv", "wikiquote.xml")
	got, digest := contents(s)
	want := []string{
		"shown Ada Okafor|A good harbour is worth ten ships to a poor and distant country.|1950|[]|",
		"shown Ada Okafor|Censorship is not the mother of virtue.||[]|",
		"shown Ada Okafor|Debt is just a kind of weather.||[disputed]|disputed",
		"shown Mirela Vance|Censorship is the mother of virtue.||[]|",
		"shown Per Lind|Ink is wet.|1999|[]|",
		"shown Tomas Lind (historian)|Ink is cheap.||[]|",
		"withheld Ada Okafor|Censorship, my friends, is the mother of virtue!||[]|misattributed",
		"withheld Okafor|Censorship is the mother of virtue.||[]|misattributed",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if report.Unresolved[dropMisattributed] != 2 || report.Stats.Withheld != 2 {
		t.Errorf("the build counts %v and %d withheld, want 2", report.Unresolved, report.Stats.Withheld)
	}
	ada, err := store.Collect(s.People(t.Context(), store.Filter{People: []string{"Ada Okafor"}}))
	if err != nil || len(ada) != 1 || ada[0].Description != "Nigerian economist" {
		t.Errorf("the newer Wikiquote page displaces the biography: %v %v", ada, err)
	}

	reversed, _ := built("wikiquote.xml", "quotes.csv", "wikipedia.xml")
	if lines, other := contents(reversed); other != digest {
		t.Errorf("another order gives\n%s", strings.Join(lines, "\n"))
	}

	if _, err := Forget(t.Context(), s, []string{filepath.Join(dir, "wikiquote.xml")}); err != nil {
		t.Fatal(err)
	}
	without, _ := built("wikipedia.xml", "quotes.csv")
	lines, forgotten := contents(s)
	if _, never := contents(without); forgotten != never {
		t.Errorf("forgetting Wikiquote leaves\n%s", strings.Join(lines, "\n"))
	}
}
