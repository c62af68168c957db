package table

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

func TestListings(t *testing.T) {
	ada := corpus.Speaker{Name: "Ada Okafor"}
	for data, want := range map[string]corpus.Listing{
		"File name;Speaker;Date;Title\r\nrally.txt;Ada Okafor;25/03/2020;Winter rally\r\n": {File: "rally.txt", Speaker: ada, Date: "2020-03-25", Source: "Winter rally"},
		`[{"path":"a/b.txt","name":"Ada Okafor","url":"https://example.org/b"}]`:           {File: "a/b.txt", Speaker: ada, URL: "https://example.org/b"},
		"Year,Session,ISO Code,Country,Name of Person Speaking,Post\n1950,5,NGA,Nigeria,Mrs. Ada OKAFOR,\n": {
			File: "NGA_05_1950.txt", Speaker: corpus.Speaker{Name: "Ada Okafor", Delegation: "NGA"},
		},
	} {
		items, err := read(t, data, source.Options{})
		if err != nil || len(items) != 1 {
			t.Fatalf("%s: %v, %v", data, items, err)
		}
		if diff := cmp.Diff(&want, items[0].Listing); diff != "" {
			t.Errorf("%s: %s", data, diff)
		}
	}
	if _, err := read(t, "speaker,transcript\nAda Okafor,We must raise the wage.\n", source.Options{}); err == nil {
		t.Error("a column of texts was taken for file names")
	}
}

func TestDelegate(t *testing.T) {
	for cell, want := range map[string]string{
		" Lieutenant General Tomas S. LIND, MP": "Tomas S. Lind",
		"Mr; Tomas Lind,":                       "Tomas Lind",
		"Tomas R. Lind, Jr":                     "Tomas R. Lind Jr.",
		"Ada Bint A1 Okafor":                    "Ada Bint Al Okafor",
		"Mr.LIND ":                              "Lind (Ruritania)",
		"de Lind":                               "de Lind (Ruritania)",
		"His Majesty King Tomas II":             "King Tomas II (Ruritania)",
		"Mr. Tomas L1ND":                        "",
		"Mr.":                                   "",
	} {
		if got := delegate(cell, "Ruritania "); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestAccountHolders(t *testing.T) {
	for data, want := range map[string][]corpus.Account{
		"name,twitter,twitter_id,mastodon,bluesky\nAda Okafor,@RepOkafor,77,@ada@example.social,did:plc:abc\n": {
			{Network: "twitter", ID: "77", Handle: "RepOkafor"}, {Network: "mastodon", Handle: "ada@example.social"}, {Network: "bluesky", ID: "did:plc:abc"},
		},
		"person,account\nAda Okafor,77\n":                                       {{Network: "twitter", ID: "77"}},
		"person,account\nAda Okafor,https://x.com/RepOkafor\n":                  {{Network: "twitter", Handle: "RepOkafor"}},
		"person,account\nAda Okafor,https://example.social/@ada\n":              {{Network: "mastodon", Handle: "ada@example.social"}},
		"person,account\nAda Okafor,https://bsky.app/profile/ada.example.org\n": {{Network: "bluesky", Handle: "ada.example.org"}},
	} {
		items, err := read(t, data, source.Options{})
		if err != nil || len(items) != 1 {
			t.Fatalf("%s: %v, %v", data, items, err)
		}
		if diff := cmp.Diff(&corpus.Person{Name: "Ada Okafor", Accounts: want, Expert: true}, items[0].Person); diff != "" {
			t.Errorf("%s: %s", data, diff)
		}
	}
	expect(t, "rounded id", "name,twitter_id\nAda Okafor,1.3E+18\n", source.Options{}, "bad 2")
}

func TestArticlesAreNotTheirAuthorsWords(t *testing.T) {
	body := strings.Repeat(`""We must raise the wage for all of the workers,"" Tomas Lind said. `, 12)
	data := "title,publication,author,date,content\nWage vote,The Courier,Ada Okafor,2020-03-25,\"" + body + "\"\n"
	items, err := read(t, data, source.Options{})
	if err != nil || len(items) != 1 || items[0].Document == nil || items[0].Document.Source != "The Courier" || items[0].Document.Date != "2020-03-25" {
		t.Errorf("got %+v, %v", items, err)
	}
	if items, err = read(t, data, source.Options{SpeakerColumn: "author"}); err != nil || len(items) != 1 || items[0].Utterance == nil {
		t.Errorf("with --speaker-column: %+v, %v", items, err)
	}
}
