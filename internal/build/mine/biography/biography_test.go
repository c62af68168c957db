package biography

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/text/wikitext"
)

func TestBiographyOrNot(t *testing.T) {
	for _, c := range []struct {
		title, markup string
		want          bool
	}{
		{"Ada Okafor", "[[Category:Living people]]", true},
		{"Ada Okafor", "{{Infobox_Officeholder <!-- see the docs -->\n| name = Ada}}", true},
		{"Zeno of Tyre", "[[Category:3rd-century BC deaths]]", true},
		{"Zeno of Tyre", "[[Category:3rd-century BC Greek philosophers]]", true},
		{"Ada Okafor", "{{Infobox musical artist|birth_date=1950}}", true},
		{"The Okafors", "{{Infobox musical artist|current_members=Ada}}", false},
		{"Ada Okafor", "{{Infobox character|birth_date=1950}}", false},
		{"Ada Okafor", "{{Infobox person}}[[Category:Fictional senators]]", false},
		{"Red Comet", "[[Category:1970 animal births]][[Category:1989 deaths]]", false},
		{"Lind and Okafor", "[[Category:1950 births]]", false},
		{"Lind Okafor", "[[Category:1950 births]][[Category:Writing duos]]", false},
		{"Murder of Ada Okafor", "{{Infobox person}}[[Category:1950 births]]", false},
		{"Tomas Lind", "{{hndis}}", false},
		{"List of senators", "[[Category:Living people]]", false},
		{"Cholera", "[[Category:Infectious disease deaths]]", false},
	} {
		if got := (Article{wikitext.Parse(c.markup), c.title}).Nature() == Human; got != c.want {
			t.Errorf("%s, %s: biography = %v", c.title, c.markup, got)
		}
	}
}

func TestPersonFromBiography(t *testing.T) {
	for _, c := range []struct {
		markup string
		want   corpus.Person
	}{
		{
			`{{Infobox person
| name = Dame Margaret Doyle DBE
| birth_name = Margaret Ann Shah<ref>x</ref>
| image = [[File:Peg_Doyle 1990.jpg|200px]]
| birth_date = {{birth date|1931|5|3|df=y}}
| death_date = {{death date and age|2001|1|9|1931|5|3}}
| occupation = {{hlist|Novelist|[[Epidemiology|epidemiologist]]}}
}}
'''Margaret Ann''' "'''Peg'''" '''Doyle''' ({{IPAc-en|d}}; 1931–2001) was an Irish politician who sat for Cork. She wrote.`,
			corpus.Person{
				Born: 1931, Died: 2001, Image: "Peg Doyle 1990.jpg", Description: "Irish politician",
				Occupations: []string{"politician", "novelist", "epidemiologist"},
				Aliases:     []string{"Margaret Ann Doyle", "Peg Doyle", "Margaret Doyle", "Margaret Ann Shah"},
			},
		},
		{
			"{{Short description|Greek philosopher}}'''Doyle''' was a son of King Philip.[[Category:470s BC births]][[Category:399 BC deaths]]",
			corpus.Person{Died: -399, Description: "Greek philosopher", Occupations: []string{"philosopher"}},
		},
	} {
		c.want.Name, c.want.Title, c.want.Expert = "Margaret Doyle (writer)", "Margaret Doyle (writer)", true
		if diff := cmp.Diff(&c.want, Article{wikitext.Parse(c.markup), c.want.Title}.Person()); diff != "" {
			t.Error(diff)
		}
	}
}
