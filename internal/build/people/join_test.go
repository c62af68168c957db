package people

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
)

func quote(name, date, work string) corpus.Utterance {
	return corpus.Utterance{Speaker: corpus.Speaker{Name: name}, Words: corpus.Words{Kind: corpus.Quotation, Date: date, Work: work}}
}

func guess(name string, ids ...string) corpus.Utterance {
	return corpus.Utterance{Speaker: corpus.Speaker{Name: name, Wikidata: ids, Guessed: true}, Words: corpus.Words{Kind: corpus.News, Date: "2020-02-01"}}
}

func post(name, id, handle string) corpus.Utterance {
	return corpus.Utterance{Speaker: corpus.Speaker{Name: name, Account: twitter(id, handle)[0]}, Words: corpus.Words{Kind: corpus.Post}}
}

func TestJoin(t *testing.T) {
	d := NewDirectory(records{
		{Title: "Ada Okafor", Wikidata: "Q1", Born: 1950, Aliases: []string{"Ada Levin", "Ada Ngozi Okafor"}, Accounts: twitter("7", "ada")},
		{Title: "Tomas Lind", Wikidata: "Q2", Born: 1800, Died: 1868},
		{Name: "Ivo Brandt", Born: 1943, Occupations: []string{"film director"}},
		{Name: "Elin Voss", Born: 1729},
		{Title: "Bo Quist (footballer)"},
		{Title: "Una Reyl"}, {Title: "Una Reyl (singer)"},
		{Name: "Adam Johnson", Born: 1987, Occupations: []string{"musician"}},
		{Name: "Rui Falk", Born: 1987, Occupations: []string{"soccer player"}},
		{Name: "Marta", Born: 1986},
		{Title: "Xanthos", Born: 300, Aliases: []string{"Saint Xanthos"}}, {Name: "Xánthos", Born: 1954, Occupations: []string{"soccer player"}},
	}, []corpus.Entity{{Accounts: twitter("9", "party")}, {Title: "Velvet Engine"}},
		[]corpus.Redirect{{From: "Ada B. Okafor", To: "Ada Okafor"}, {From: "Ben Okafor", To: "Ada Okafor"}}, nil)

	type said struct {
		u        corpus.Utterance
		name, by string
	}
	for name, all := range map[string][]said{
		"ids": {
			{guess("A. Okafor", "Q1"), "Ada Okafor", "wikidata"},
			{post("", "7", "renamed"), "Ada Okafor", "account"},
			{post("", "", "ADA"), "Ada Okafor", "account"},
			{corpus.Utterance{Speaker: corpus.Speaker{Title: "Una Reyl"}}, "Una Reyl", "title"},
			{quote("Bo Quist (footballer)", "", ""), "Bo Quist (footballer)", "title"},
		},
		"accounts of others": {
			{post("", "9", ""), "", organisationAccount},
			{post("", "6", "ada"), "", unknownAccount},
			{post("Ada Okafor", "8", "parody"), "Ada Okafor (unidentified, @parody)", ""},
		},
		"a name that nothing speaks against": {
			{quote("Sen. Ada Okafor", "2020", ""), "Ada Okafor", "name"},
			{quote("Ada B. Okafor", "", ""), "Ada Okafor", "name"},
			{quote("Tomas Lind", "1868-01", ""), "Tomas Lind", "name"},
			{quote("Xanthos", "", ""), "Xanthos", "name"},
			{guess("Ivo Brandt", "Q5"), "Ivo Brandt", "name"},
		},
		"outside a life": {
			{quote("Tomas Lind", "2020-02-01", ""), "Tomas Lind (unidentified)", ""},
			{guess("Tomas Lind", "Q2"), "Tomas Lind (unidentified)", ""},
			{quote("Elin Voss", "2020", ""), "Elin Voss (unidentified)", ""},
			{quote("Ada Okafor", "1951", ""), "Ada Okafor (unidentified)", ""},
		},
		"one id guessed for a shared name": {
			{guess("Ada Okafor", "Q1", "Q9"), "Ada Okafor (unidentified)", ""},
			{guess("Ada Okafor", "Q1"), "Ada Okafor (unidentified)", ""},
			{post("", "7", ""), "Ada Okafor", "account"},
		},
		"aliases": {
			{quote("Ada Ngozi Okafor", "", ""), "Ada Okafor", "name"},
			{quote("Ada Levin", "", ""), "Ada Levin", ""},
			{quote("Saint Xanthos", "", ""), "Saint Xanthos", ""},
		},
		"another id": {{guess("Ada Okafor", "Q9"), "Ada Okafor (unidentified)", ""}},
		"several ids taint the name": {
			{guess("Ivo Brandt", "Q5", "Q6"), "Ivo Brandt (unidentified)", ""},
			{quote("Ivo Brandt", "", ""), "Ivo Brandt (unidentified)", ""},
		},
		"a living namesake leaves the dead their books": {
			{quote("Tomas Lind", "2020", ""), "Tomas Lind (unidentified)", ""},
			{quote("Tomas Lind", "", ""), "Tomas Lind (unidentified)", ""},
			{quote("Tomas Lind", "", "Reflections"), "Tomas Lind", "name"},
		},
		"a guessed namesake leaves the dead their sayings": {
			{guess("Tomas Lind", "Q2", "Q9"), "Tomas Lind (unidentified)", ""},
			{quote("Tomas Lind", "", ""), "Tomas Lind", "name"},
		},
		"names that single nobody out": {
			{quote("Bo Quist", "", ""), "Bo Quist", ""},
			{quote("Una Reyl", "", ""), "Una Reyl (unidentified)", ""},
			{quote("Adam Johnson", "", ""), "Adam Johnson (unidentified)", ""},
			{quote("Rui Falk", "", "A Novel"), "Rui Falk (unidentified)", ""},
			{quote("Marta", "", ""), "Marta (unidentified)", ""},
			{quote("Okafor", "", ""), "Okafor", ""},
			{quote("Ben Okafor", "", ""), "Ben Okafor", ""},
		},
		"initials and honorifics": {
			{quote("A.B. Nwosu", "", ""), "A.B. Nwosu", ""},
			{quote("Sen. A. B. Nwosu", "", ""), "A.B. Nwosu", ""},
		},
		"titles are no people": {
			{quote("Ada Okafor", "", "Winter Orchard"), "Ada Okafor", "name"},
			{quote("Winter Orchard", "", ""), "", notAPerson},
			{quote("Velvet Engine", "", ""), "", notAPerson},
			{quote("", "", ""), "", noSpeaker},
		},
	} {
		for range 2 {
			slices.Reverse(all)
			var us []corpus.Utterance
			for _, s := range all {
				us = append(us, s.u)
			}
			seen := map[string]*corpus.Person{}
			for i, j := range d.Join(us) {
				got := [2]string{"", j.By}
				if p := j.Person; p != nil {
					got[0] = p.Name
					if p.Expert != (j.By != "") || seen[p.Name] != nil && seen[p.Name] != p {
						t.Errorf("%s: %+v is wrongly marked, or is two people", name, p)
					}
					seen[p.Name] = p
				}
				if diff := cmp.Diff([2]string{all[i].name, all[i].by}, got); diff != "" {
					t.Errorf("%s: %+v: %s", name, us[i].Speaker, diff)
				}
			}
		}
	}
}
