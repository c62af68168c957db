package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

func TestStatementSchemas(t *testing.T) {
	ada := corpus.Speaker{Name: "Ada"}
	account := func(id, handle string) corpus.Speaker {
		return corpus.Speaker{Account: corpus.Account{Network: "twitter", ID: id, Handle: handle}}
	}
	post := func(user string) corpus.Words {
		return corpus.Words{Text: "A &amp; B", Kind: corpus.Post, Source: "Twitter", URL: "https://twitter.com/" + user + "/status/1311853262681841664", Date: "2020-10-21"}
	}
	guessed := corpus.Utterance{
		Speaker: corpus.Speaker{Name: "Bo O'Neil", Wikidata: []string{"Q1", "Q2"}, Guessed: true, Probability: 0.7},
		Words:   corpus.Words{Text: "Yes.", Kind: corpus.News, Source: "Quotebank", URL: "http://example.org/a", Date: "2020-01-16"},
	}
	for data, want := range map[string]corpus.Utterance{
		"person,text,source,url,kind\nAda,Yes.,The Courier,https://example.org/a,Speech\n": {
			Speaker: ada, Words: corpus.Words{Text: "Yes.", Kind: corpus.Speech, Source: "The Courier", Cited: true, URL: "https://example.org/a"},
		},
		"person,text,source,url\nAda,Yes.,N/A,javascript:alert(1)\n": {
			Speaker: ada, Words: corpus.Words{Text: "Yes.", Kind: corpus.Quotation, Source: "mine.csv"},
		},
		"user,text,source,kind\nAda,Yes.,Twitter for iPhone,tweet\n": {
			Speaker: ada, Words: corpus.Words{Text: "Yes.", Kind: corpus.Post, Source: "mine.csv"},
		},
		"quote,author,category\nYes.,Ada,Civil Rights\n": {
			Speaker: ada, Words: corpus.Words{Text: "Yes.", Kind: corpus.Quotation, Source: "mine.csv"},
		},
		"quote,author,category\nYes.,Ada,\"life, misattributed-to-ada\"\n": {
			Speaker: ada, Words: corpus.Words{Text: "Yes.", Kind: corpus.Quotation, Source: "Quotes-500K", Cautions: []corpus.Caution{corpus.Disputed}},
		},
		"quoteID,quotation,speaker,qids,date,numOccurrences,probas,urls\n" +
			`1,Yes.,Bo O'Neil,"['Q1', 'Q2']",2020-01-16 09:04:36,5,"[[""Bo O'Neil"", '0.7'], ['None', '0.3']]","['http://example.org/a', 'http://example.org/b']"`: guessed,
		`{"quoteID":"1","quotation":"Yes.","speaker":"Bo O'Neil","qids":["Q1","Q2"],"date":"2020-01-16 09:04:36","numOccurrences":5,` +
			`"probas":[["Bo O'Neil","0.7"],["None","0.3"]],"urls":["http:\/\/example.org\/a"]}`: guessed,
		`{"quoteID":"1","quotation":"Yes.","speaker":"Ada","date":1579176013000,"numOccurrences":1,"id":"Q1","party_label":"R"}`: {
			Speaker: corpus.Speaker{Name: "Ada", Wikidata: []string{"Q1"}, Guessed: true},
			Words:   corpus.Words{Text: "Yes.", Kind: corpus.News, Source: "Quotebank", Date: "2020-01-16"},
		},
		`[{"id":"1311853262681841664","screen_name":"RepAda","user_id":"77","time":"2020-10-21T22:19:25-04:00","link":"https://example.org","text":"A &amp; B","source":"Buffer"}]`: {
			Speaker: account("77", "RepAda"), Words: post("RepAda"),
		},
		"id|user|created_at|text|lang|label|retweet_count\n1311853262681841664|77|Wed Oct 21 15:38:55 +0000 2020|A &amp; B|es|D|4\n": {
			Speaker: account("77", ""), Lang: "es", Words: post("i/web"),
		},
		"created_at,text,url,replies,retweets,user\n10/21/20 12:41,A &amp; B,https://twitter.com/RepAda/status/1311853262681841664,1,2,RepAda\n": {
			Speaker: corpus.Speaker{Name: "@RepAda", Account: account("", "RepAda").Account}, Words: post("RepAda"),
		},
	} {
		items, err := read(t, data, source.Options{})
		if err != nil || len(items) != 1 {
			t.Fatalf("%s: %+v, %v", data, items, err)
		}
		if diff := cmp.Diff(&want, items[0].Utterance); diff != "" {
			t.Errorf("%s: %v\n%s", data, items[0].Bad, diff)
		}
	}
}

func TestRowsSplitAtASemicolon(t *testing.T) {
	for cells, want := range map[[3]string]bool{
		{"Law is a river", "it bends.", "Ada Okafor, The Garden"}:        true,
		{"Law is a river", "I swim in it", "Ada Okafor"}:                 true,
		{"Law is a river", "it bends and it floods.", ""}:                true,
		{"Law is a river.", "ada okafor", "Law, Rivers"}:                 false,
		{"Law is a river", "ada okafor", "law, rivers"}:                  false,
		{"Law is a river", "Tomas van der Lind Jr.", "Law, Life Is A"}:   false,
		{"Law is a river.", "Ada Okafor, Who owns the water?", "rivers"}: false,
	} {
		if got := splitAtSemicolon(cells[0], cells[1], cells[2], true); got != want {
			t.Errorf("%q: %v", cells, got)
		}
	}
}

func TestPeopleSchemas(t *testing.T) {
	accounts := []corpus.Account{{Network: "twitter", ID: "1330278736554582016", Handle: "RepAda"}}
	for data, want := range map[string]corpus.Person{
		"bioguide\tname\twikidata\tenwiki_2018\tenwiki_latest\tbirthday\tparty\ttwitter\ttwitter_id\n" +
			"O1\tAda B. Okafor\tQ1\tAda Okafor\tAda Okafor (politician)\t1965-07-22\tX\tRepAda\t1330278736554582016\n": {
			Name: "Ada Okafor (politician)", Title: "Ada Okafor (politician)", OtherTitles: []string{"Ada Okafor"}, Aliases: []string{"Ada B. Okafor"},
			Wikidata: "Q1", Bioguide: "O1", Accounts: accounts, Born: 1965, Occupations: politician(),
		},
		"en_curid\tname\tbirthyear\toccupation\n1\tTomas Lind\t-384\tSOCIAL ACTIVIST\n": {Name: "Tomas Lind", Born: -384, Occupations: []string{"activist"}},
		"- id:\n    bioguide: O1\n  name:\n    first: Adaeze\n    middle: B.\n    nickname: Ada\n    last: Okafor\n  bio:\n    birthday: 1965-07-22\n  terms:\n  - type: rep\n": {
			Name: "Adaeze B. Okafor", Aliases: []string{"Adaeze Okafor", "Ada Okafor"}, Bioguide: "O1", Born: 1965, Occupations: politician(),
		},
		"# Note: read this\n- id:\n    bioguide: O1\n  social:\n    twitter: RepAda\n    twitter_id: 1330278736554582016\n": {Bioguide: "O1", Accounts: accounts, Occupations: politician()},
		"last_name,first_name,full_name,bioguide_id,wikipedia_id\nOkafor,Ada,Ada Okafor,O1,Ada Okafor\n":                    {Name: "Ada Okafor", Title: "Ada Okafor", Bioguide: "O1", Occupations: politician()},
		`[{"id":{"bioguide":"O1"},"name":"Ada Okafor","type":"member","accounts":[{"id":"1330278736554582016","screen_name":"RepAda"}]}]`: {
			Name: "Ada Okafor", Bioguide: "O1", Accounts: accounts, Occupations: politician(),
		},
		`[{"name":"Tomas Lind","link":"https://en.wikipedia.org/wiki/Tom%C3%A1s_Lind_(poet)","bio":"Tomás Lind (8 October 1801 – 11 May 1868) was a poet.","description":"poet"}]`: {
			Name: "Tomás Lind (poet)", Title: "Tomás Lind (poet)", Aliases: []string{"Tomas Lind"}, Born: 1801, Died: 1868, Description: "poet",
		},
	} {
		want.Expert = true
		items, err := read(t, data, source.Options{})
		if err != nil || len(items) != 1 {
			t.Fatalf("%s: %+v, %v", data, items, err)
		}
		if diff := cmp.Diff(&want, items[0].Person); diff != "" {
			t.Errorf("%s: %s", data, diff)
		}
	}
}

func TestOtherSchemas(t *testing.T) {
	for data, want := range map[string]corpus.Item{
		`[{"id":{},"name":"Tea Caucus","type":"caucus","accounts":[{"id":"9","screen_name":"Tea"}]}]`: {
			Line: 1, Entity: &corpus.Entity{Accounts: []corpus.Account{{Network: "twitter", ID: "9", Handle: "Tea"}}},
		},
		"redirect\ttarget\nOkafor, Ada\tAda Okafor\n": {Line: 2, Redirect: &corpus.Redirect{From: "Okafor, Ada", To: "Ada Okafor"}},
		"person,topic,stance\nAda,atheism,Con\n":      {Line: 2, Seed: &corpus.Seed{Person: "Ada", Topic: "atheism", Stance: corpus.Con, Origin: "mine.csv"}},
	} {
		items, err := read(t, data, source.Options{})
		if diff := cmp.Diff([]corpus.Item{want}, items); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", data, err, diff)
		}
	}
}

func TestReadSeeds(t *testing.T) {
	seeds, err := ReadSeeds(t.Context(), save(t, "Person;Topic;Stance\nAda;atheism;maybe\nBo;atheism;for\n"), source.Options{SpeakerColumn: "who"})
	if err != nil || len(seeds.Items) != 2 {
		t.Fatal(seeds, err)
	}
	if it := seeds.Items[0]; it.Line != 2 || !strings.Contains(fmt.Sprint(it.Bad), `the stance "maybe"`) {
		t.Error(it)
	}
	if diff := cmp.Diff(&corpus.Seed{Person: "Bo", Topic: "atheism", Stance: corpus.Pro, Origin: "mine.csv"}, seeds.Items[1].Seed); diff != "" {
		t.Error(diff)
	}

	ibm := "Label,Concept,Category,URL\nP,Atheism,Category:Invented_atheists,\n-,Atheism,Books,\n?,Atheism,Others,\nC,Atheism,Invented critics,\n"
	seeds, err = ReadSeeds(t.Context(), save(t, ibm), source.Options{})
	want := []CategoryStance{{"Invented atheists", "Atheism", corpus.Pro}, {"Invented critics", "Atheism", corpus.Con}}
	if diff := cmp.Diff(want, seeds.Categories); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}

	if _, err := ReadSeeds(t.Context(), save(t, "name,text\nAda,Yes.\n"), source.Options{}); !strings.Contains(fmt.Sprint(err), "person, topic and stance") {
		t.Error(err)
	}
}
