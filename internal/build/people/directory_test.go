package people

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
)

type records = []corpus.Person

func namesOf(d *Directory) []string {
	var all []string
	for _, p := range d.People() {
		all = append(all, p.Name)
	}
	return all
}

func twitter(id, handle string) []corpus.Account {
	return []corpus.Account{{Network: "twitter", ID: id, Handle: handle}}
}

func TestRecordsMergeAlongIDsInAnyOrder(t *testing.T) {
	rs := records{
		{Title: "Ada B. Okafor", Born: 1950, Description: "senator"},
		{Name: "Ada Okafor", Title: "Ada_Okafor", Wikidata: "Q1", Bioguide: "O1", Accounts: twitter("", "ada")},
		{Name: "Addie Okafor", Bioguide: "O1", Accounts: twitter("7", "Ada")},
		{Name: "Team Okafor", Accounts: twitter("7", "")},
		{Name: "Ada Okafor", Born: 1950, Occupations: []string{"politician"}},
	}
	want := []*corpus.Person{{
		Name: "Ada Okafor", Title: "Ada Okafor", OtherTitles: []string{"Ada B. Okafor"}, Aliases: []string{"Addie Okafor", "Team Okafor"},
		Wikidata: "Q1", Bioguide: "O1", Accounts: twitter("7", "Ada"), Born: 1950, Description: "senator",
		Occupations: []string{"politician"}, Expert: true,
	}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		random.Shuffle(len(rs), func(i, j int) { rs[i], rs[j] = rs[j], rs[i] })
		d := NewDirectory(rs, nil, []corpus.Redirect{{From: "Ada B. Okafor", To: "Ada Okafor"}}, nil)
		if diff := cmp.Diff(want, d.People()); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestNamesakesStayApart(t *testing.T) {
	for name, c := range map[string]struct {
		in   records
		want []string
	}{
		"bracket":       {records{{Title: "Tomas Lind", Born: 1950}, {Title: "Tomas Lind (footballer)", Born: 1950}}, []string{"Tomas Lind", "Tomas Lind (footballer)"}},
		"birth years":   {records{{Title: "Tomas Lind", Born: 1942}, {Name: "Tomas Lind", Born: 1943}}, []string{"Tomas Lind", "Tomas Lind (born 1943)"}},
		"no birth year": {records{{Title: "Tomas Lind"}, {Name: "Tomas Lind", Born: 1943}}, []string{"Tomas Lind", "Tomas Lind (born 1943)"}},
		"ids":           {records{{Title: "Tomas Lind", Wikidata: "Q1"}, {Title: "Tomas Lind", Wikidata: "Q2"}}, []string{"Tomas Lind (Q1)", "Tomas Lind (Q2)"}},
		"two could fit": {
			records{{Title: "Tomas Lind (a)", Born: 1950}, {Title: "Tomas Lind (b)", Born: 1950}, {Name: "Tomas Lind", Born: 1950}},
			[]string{"Tomas Lind", "Tomas Lind (a)", "Tomas Lind (b)"},
		},
		"one fits": {
			records{{Title: "Tomas Lind", Born: 1900}, {Title: "Tomas Lind (b)", Born: 1950}, {Name: "Tomas Lind", Born: 1950}},
			[]string{"Tomas Lind", "Tomas Lind (b)"},
		},
	} {
		if diff := cmp.Diff(c.want, namesOf(NewDirectory(c.in, nil, nil, nil))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestRecordWithoutBirthYearMergesOnlyOnOtherSigns(t *testing.T) {
	politician := []string{"politician"}
	member := corpus.Person{Name: "Tomas Lind", Bioguide: "L1", Accounts: twitter("7", ""), Occupations: politician}
	for name, c := range map[string]struct {
		in     records
		people int
	}{
		"living politician":  {records{member, {Title: "Tomas Lind", Born: 1978, Occupations: politician}}, 1},
		"dead politician":    {records{member, {Title: "Tomas Lind", Born: 1800, Occupations: politician}}, 2},
		"singer":             {records{member, {Title: "Tomas Lind", Born: 1978, Occupations: []string{"singer"}}}, 2},
		"bracket":            {records{member, {Title: "Tomas Lind (mayor)", Born: 1978, Occupations: politician}}, 2},
		"ancient":            {records{{Name: "Xanthos", Born: -500}, {Title: "Xanthos"}}, 1},
		"ancient, and later": {records{{Name: "Xanthos", Born: -500}, {Title: "Xanthos", Died: 900}}, 2},
	} {
		if got := namesOf(NewDirectory(c.in, nil, nil, nil)); len(got) != c.people {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestTitleThatMovedBelongsToThePageThatWasRead(t *testing.T) {
	d := NewDirectory(records{
		{Title: "Tomas Lind (senator)", OtherTitles: []string{"Tomas Lind"}, Wikidata: "Q1", Born: 1940},
		{Title: "Tomas Lind", Wikidata: "Q2", Born: 1975},
		{Title: "Tomas Lind", Born: 1940},
	}, nil, nil, nil)
	if diff := cmp.Diff([]string{"Tomas Lind", "Tomas Lind (senator)"}, namesOf(d)); diff != "" {
		t.Error(diff)
	}
	if p := d.ByTitle("Tomas Lind"); p == nil || p.Wikidata != "Q1" {
		t.Errorf("got %+v, want Q1", p)
	}
}

func TestByTitle(t *testing.T) {
	d := NewDirectory(records{{Title: "Ada Okafor"}, {Title: "Colonel Garden"}}, []corpus.Entity{{Title: "Colonel Garden"}},
		[]corpus.Redirect{{From: "Okafor", To: "A. Okafor"}, {From: "A. Okafor", To: "Ada Okafor"}, {From: "X", To: "Y"}, {From: "Y", To: "X"}}, nil)
	for title, found := range map[string]bool{"ada_Okafor#Views": true, "Okafor": true, "Ada Okafor (singer)": false, "Colonel Garden": false, "X": false, "": false} {
		if p := d.ByTitle(title); (p != nil) != found {
			t.Errorf("ByTitle(%q) = %+v", title, p)
		}
	}
}

func TestOccupationsNarrowTheExperts(t *testing.T) {
	d := NewDirectory(records{
		{Title: "Ada Okafor", Occupations: []string{"social activist"}},
		{Title: "Bo Quist", Occupations: []string{"physicist"}},
		{Title: "Tomas Lind", Wikidata: "Q1", Occupations: []string{"soccer player"}},
	}, nil, nil, []string{"thesis"})
	if diff := cmp.Diff([]string{"Ada Okafor", "Bo Quist"}, namesOf(d)); diff != "" {
		t.Error(diff)
	}
	j := d.Join([]corpus.Utterance{{Speaker: corpus.Speaker{Wikidata: []string{"Q1"}}}})[0]
	if diff := cmp.Diff(Joined{Person: &corpus.Person{Name: "Tomas Lind"}}, j); diff != "" || d.ByTitle("Tomas Lind") != nil {
		t.Errorf("the footballer is still an expert: %s", diff)
	}
}
