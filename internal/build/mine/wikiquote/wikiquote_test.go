package wikiquote

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
)

const (
	economistLead = "'''[[w:Ada Okafor (economist)|Ada Okafor]]''' ([[3 May]] [[1901]] – [[9 June]] [[1980]]) was a Nigerian economist.\n"
	novelistLead  = "'''{{w|Ada Okafor}}''' (born 3 May 1965) is a Nigerian novelist and film director.\n"
	themeLead     = "'''[[w:Censorship|Censorship]]''' is the suppression of speech by a judge.\n== A ==\n"
)

func minedQuotes(tb testing.TB, title, markup string) corpus.MinedPage {
	tb.Helper()
	page, ok := Page(corpus.Page{Site: englishWikiquote, Title: title, Wikitext: markup})
	if !ok || !page.Wikiquote {
		tb.Fatalf("%s is not mined as a Wikiquote page", title)
	}
	return page
}

func TestWikiquoteEntries(t *testing.T) {
	const own, ada = "Ada Okafor", "Ada Okafor (economist)|"
	for _, c := range []struct {
		name, title, markup string
		// want has speaker|text|source|date, then "book" where that is left open, and cautions.
		want []string
	}{
		{"several lines", own, "== Quotes ==\n* No war is holy,<br>and no grave is glad;<br />\n: peace is the only cause I ever had.\n** ''Late Poems'' (1931)",
			[]string{"Ada Okafor|No war is holy,\nand no grave is glad;\npeace is the only cause I ever had.|Late Poems|1931|book"}},
		{"poem tag and indented lines", own, economistLead + "== Quotes ==\r\n* <poem>We sow.\r\nThey reap.</poem>\r\n*: We wait.\r\n** ''Late Poems'' (1931)\r\n",
			[]string{ada + "We sow.\nThey reap.\nWe wait.|Late Poems|1931"}},
		{"quotes about", own, economistLead + "== Quotes about Okafor ==\n* She hated censorship.\n** [[Tomas Lind]], ''Memoirs''\n* She was kind.\n** ''The Courier'' (1950)\n=== 1990s ===\n* She is missed.\n** Obituary (1990)",
			[]string{"Tomas Lind|She hated censorship.|Memoirs|"}},
		{"about, as a subsection and as a title", own, economistLead + "== Quotes ==\n=== About taxes ===\n* Tax land.\n** Speech in Lagos (1950)\n=== About Okafor ===\n* She lies.\n** Speech in Kano (1951)\n== ''About Time'' (1960) ==\n* Time is short.",
			[]string{ada + "Tax land.|Speech in Lagos|1950", ada + "Time is short.|About Time|1960"}},
		{"without a source", own, economistLead + "== Quotes ==\n* One is bare.\n* Two has a remark.\n** On taxes\n* Three has a page.\n** p. 12\n* Four is hearsay.\n** Attributed in ''Wit'' (1970)\n" +
			"* Five is borrowed.\n** Quoting [[Tomas Lind]] in ''Wit'' (1970)\n=== 1950s ===\n* Six has a decade.\n=== Early years (1920–1930) ===\n* Seven has a period.\n" +
			"== Attributed ==\n=== ''Wit'' (1970) ===\n* Eight is doubtful.\n** p. 3\n== Unsourced ==\n* Nine is too.\n** ''Wit'' (1970)\n== External links ==\n* [https://example.org Her papers are here] (1999)", nil},
		{"source in headings", own, economistLead + "== Quotes ==\n=== 1950s ===\n==== ''[[w:Land and Rent|Land and Rent]]'' (1952) ====\n* Rent is theft.\n** Ch. 3, p. 1914\n* Land is life.\n** On farming\n" +
			"===== Preface =====\n* I write in haste.\n'''Unconfirmed:'''\n* I never erred.\n==== To the miners ====\n:<small>Speech at Enugu (4 March 1955)</small>\n* Dig no more.",
			[]string{ada + "Rent is theft.|Land and Rent, Ch. 3, p. 1914|1952", ada + "Land is life.|Land and Rent|1952", ada + "I write in haste.|Land and Rent, Preface|1952", ada + "Dig no more.|To the miners|1955-03-04"}},
		{"dates", own, economistLead + "== Quotes ==\n* One is dated.\n** Letter to Lind (Sept. 3rd, 1940), in ''Letters 1930'' (1999)\n* Two is the same.\n** Ibid.\n* Three is late.\n** As quoted in ''Wit'' (1999)\n" +
			"* Four is cited.\n** {{cite news |title=Okafor speaks |work=The Courier |date=1961-02-03 |url=https://example.org}}\n=== 1930s ===\n* Five is reprinted.\n** As quoted in ''Wit'' (1970)\n=== 1962 ===\n* Six is under a year.\n** Interview with Lind",
			[]string{ada + "One is dated.|Letter to Lind, in Letters 1930 (1999)|1940-09-03", ada + "Two is the same.|Letter to Lind, in Letters 1930 (1999)|1940-09-03", ada + "Three is late.|As quoted in Wit (1999)|",
				ada + "Four is cited.|Okafor speaks, The Courier|1961-02-03", ada + "Five is reprinted.|As quoted in Wit (1970)|", ada + "Six is under a year.|Interview with Lind|1962"}},
		{"translations", own, economistLead + "== Quotes ==\n* ''Die Steuer ist ein Preis.''\n** '''Tax is a price.'''\n*** ''Reden'' (1950)\n** Variant: Taxes are prices.\n* ''Terra omnium.''\n*: The land is for all.\n** ''Reden'' (1950)\n" +
			"* Земля для всех.\n** ''Reden'' (1950)\n** Translation: The earth is ours.\n* ''Pecunia fugit.''\n** On the flight of capital\n** ''Reden'' (1950)\n* ''Unus mundus.''\n*: One world is enough.\n** ''Reden'' (1950)\n* We must pay.\n** ''Wir müssen alle zahlen.''\n** ''Reden'' (1951)\n* ''The sea is all that we have.''\n** ''Reden'' (1952)",
			[]string{ada + "Tax is a price.|Reden (in translation)|1950", ada + "The land is for all.|Reden (in translation)|1950", ada + "The earth is ours.|Reden (in translation)|1950",
				ada + "One world is enough.|Reden (in translation)|1950", ada + "We must pay.|Reden|1951", ada + "The sea is all that we have.|Reden|1952"}},
		{"dialogue", own, economistLead + "== Quotes ==\n* '''Lind:''' Should we ban it?<br>'''Okafor:''' Never.\n** Interview (1950)\n* Q: Is it wrong? A: It is.\n** Interview (1950)\n:'''Lind''': I ask.\n* Remember: taxes buy roads.\n** Interview (1950)",
			[]string{ada + "Remember: taxes buy roads.|Interview|1950"}},
		{"a novelist", own, novelistLead + "== Quotes ==\n* I oppose it.\n** Speech in Lagos (2001)\n* Hang them all.\n** ''The Iron Letter'' (1999), Ch. 2\n* I was young.\n** ''Collected Essays'' (2005)",
			[]string{"Ada Okafor|I oppose it.|Speech in Lagos|2001", "Ada Okafor|Hang them all.|The Iron Letter, Ch. 2|1999|from-work", "Ada Okafor|I was young.|Collected Essays|2005"}},
		{"an economist's play", own, economistLead + "== Quotes ==\n* Hang them all.\n** ''Salt'' (1950), Act II\n* Burn it down.\n** ''[[w:Ash (novel)|Ash]]'' (1951)",
			[]string{ada + "Hang them all.|Salt, Act II|1950|from-work", ada + "Burn it down.|Ash|1951|from-work"}},
		{"theme", "Censorship", themeLead + "[[File:A.jpg|thumb|It is a caption. ~ [[Tomas Lind]]]]\n* One is linked.\n** [[Tomas Lind]], speech in Oslo (2 May 1990)\n* Two is on Wikipedia.\n** Sir [[w:Per Lind (judge)|Per Lind]] in ''On Law'' (1991)\n" +
			"* Three is plain.\n** Mary Vance, \"Against Silence\", ''The Courier'' (3 June 2001)\n* ''Silentium nocet.''\n** '''Silence does harm.'''\n*** {{w|Tomas Lind}}, ''Essays'' (1980)\n* Five is cited.\n** {{cite book|first=Per|last=Lind|authorlink=w:Per Lind (judge)|title=Lectures|year=1992}}",
			[]string{"Tomas Lind|One is linked.|speech in Oslo|1990-05-02", "Per Lind (judge)|Two is on Wikipedia.|On Law|1991|book", "Mary Vance|Three is plain.|\"Against Silence\", The Courier|2001-06-03|book",
				"Tomas Lind|Silence does harm.|Essays (in translation)|1980", "Per Lind (judge)|Five is cited.|Lectures|1992"}},
		{"theme, not one person's", "Censorship", themeLead + "* It has no source.\n** [[Tomas Lind]]\n* It is hearsay.\n** Attributed to [[Tomas Lind]] in ''Wit'' (1970)\n* It is joint.\n** [[Tomas Lind]] and [[Per Lind]], ''Law'' (1991)\n" +
			"* It is a role.\n** [[w:Mary Vance|Mary Vance]] (played by [[Ada Okafor]]), ''Salt'' (1991)\n* It is a hero.\n** Mary Vance, in [[Tomas Lind]]'s ''Salt'' (1991)\n* It is a hero too.\n** [[Mary Vance]], ''Salt'' (1991) by [[Tomas Lind]]\n" +
			"* It is a film.\n** ''[[Salt Road]]'' (1991)\n* It is a paper.\n** Harbour Courier, 3 May 1991\n* It is passed on.\n** [[Tomas Lind]], quoting a judge, ''Law'' (1991)\n* It is listed.\n** [[w:List of Salt characters|Mary Vance]], ''Salt'' (1991)", nil},
		{"theme named like a person", "Jim Crow", "== Quotes ==\n* It must end.\n** [[Tomas Lind]], speech in Oslo (1990)", []string{"Tomas Lind|It must end.|speech in Oslo|1990"}},
		{"film", "Mary Vance", "'''''[[w:Mary Vance|Mary Vance]]''''' is a 1995 film by the director [[Tomas Lind]].\n== Mary ==\n* Guns save lives.\n** Opening scene (1995)", nil},
		{"show without an introduction", "Mary Vance", "== Mary ==\n* Guns save lives.\n** ''Pilot'' (1995)\n== Cast ==\n* [[Ada Okafor]]", nil},
		{"character", "Mary Vance", "'''Mary Vance''' (born 1950) is a fictional judge in the novels of [[Tomas Lind]].\n== Quotes ==\n* Guns save lives.\n** ''Salt'' (1995)", nil},
		{"a novel's page", "Salt Road", "'''''Salt Road''''' is a 1995 novel by the Swedish writer [[Tomas Lind]].\n== Quotes ==\n* Guns save lives.\n** Ch. 2",
			[]string{"Tomas Lind|Guns save lives.|Salt Road, Ch. 2|1995|from-work"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, u := range minedQuotes(t, c.title, c.markup).Utterances {
				line := strings.Join([]string{u.Speaker.Title, u.Text, u.Source, u.Date}, "|")
				if u.Speaker.Title == "" {
					line = u.Speaker.Name + line
				}
				if u.Book {
					line += "|book"
				}
				for _, caution := range u.Cautions {
					line += "|" + string(caution)
				}
				got = append(got, line)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}

func TestWikiquoteDenials(t *testing.T) {
	denials := func(title, markup string) (got []string) {
		page := minedQuotes(t, title, markup)
		if len(page.Utterances) > 0 {
			t.Errorf("%s gives statements: %v", title, page.Utterances)
		}
		for _, d := range page.Denials {
			got = append(got, fmt.Sprint(d.Speaker.Name, "|", d.Verdict, "|", d.Listed, "|", d.Reason, "|", strings.TrimPrefix(d.URL, englishWikiquote)))
		}
		return got
	}
	got := slices.Concat(
		denials("Ada Okafor", "{{Disputed begin}}\n== Disputed ==\n* Debt is a kind of weather.\n{{Disputed end}}\n== Misattributed ==\n* Censorship is the mother of virtue.\n** Variant: Silence makes us good.\n** First in ''Wit'' (1999).\n"+
			"== Quotes about Okafor ==\n=== Misattributed ===\n* She was a fraud.\n** Often attributed to [[Per Lind]]."),
		denials("Censorship", themeLead+"== Misattributed ==\n* Ink is worse than powder.\n** By [[Per Lind]], but misattributed to [[Tomas Lind]].\n* Paper is worse still.\n** [[Per Lind]], ''Law'' (1991)"))
	const why = "Wikiquote lists these words as misattributed. "
	want := []string{
		"Ada Okafor|disputed|Debt is a kind of weather.|Wikiquote lists these words as disputed.|Ada_Okafor#Disputed",
		"Ada Okafor|misattributed|Censorship is the mother of virtue.|" + why + "First in Wit (1999).|Ada_Okafor#Misattributed",
		"Ada Okafor|misattributed|Silence makes us good.|" + why + "First in Wit (1999).|Ada_Okafor#Misattributed",
		"Per Lind|misattributed|She was a fraud.|" + why + "Often attributed to Per Lind.|Ada_Okafor#Misattributed",
		"Tomas Lind|misattributed|Ink is worse than powder.|" + why + "By Per Lind, but misattributed to Tomas Lind.|Censorship#Misattributed",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func BenchmarkWikiquotePage(b *testing.B) {
	markup := themeLead + strings.Repeat("* A nation that fears its own printers has already lost the argument, and no army that it raises will win it back.\n"+
		"** [[Tomas Lind]], \"Against Silence\", in ''[[w:On Law|On Law]]'' (2 May 1990), Ch. 3, p. 12\n", 500)
	b.SetBytes(int64(len(markup)))
	for b.Loop() {
		minedQuotes(b, "Censorship", markup)
	}
}

func TestAnOversizeWikiquoteEntryCostsNoOther(t *testing.T) {
	const cited = "\n** ''Rent'' (1931)\n"
	page := minedQuotes(t, "Ada Okafor", economistLead+"== Quotes ==\n"+
		"* We must act."+strings.Repeat("\n: And so on.", mostEntryLines)+cited+
		"* We must act."+strings.Repeat(" And so on.", longestEntry/10)+cited+
		"* Rents must fall."+cited)
	if len(page.Utterances) != 1 || page.Utterances[0].Text != "Rents must fall." || page.Dropped[dropLongEntry] != 2 {
		t.Errorf("kept %d, dropped %v", len(page.Utterances), page.Dropped)
	}
}
