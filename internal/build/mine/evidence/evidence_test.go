package evidence_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/build/mine/encyclopedia"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func evidencePeople(m corpus.MinedPage) string {
	var people []string
	for _, e := range m.Evidence {
		if !slices.Contains(people, e.Person) {
			people = append(people, e.Person)
		}
	}
	return strings.Join(people, "; ")
}

func TestWhomEvidenceIsAbout(t *testing.T) {
	const her = "Ada Okafor"
	for name, c := range map[string]struct{ markup, want string }{
		"pronoun":                   {"She opposes abortion.", her},
		"surname":                   {"Although Okafor opposes abortion, the bill passed.", her},
		"possessive":                {"Okafor's stand against abortion is known.", her},
		"style and full name":       {"Republican Sen. Ada N. Okafor opposes abortion.", her},
		"the other gender":          {"He opposes abortion.", ""},
		"nobody":                    {"The law restricts abortion.", ""},
		"relative by name":          {"Grace Okafor opposes abortion.", ""},
		"relative by link":          {"[[Grace Okafor]] opposes abortion.", "Grace Okafor"},
		"relative by kinship":       {"Her mother opposed abortion.", ""},
		"pronoun after a relative":  {"Her mother was a nurse. She opposed abortion.", ""},
		"relative of other gender":  {"Okafor's father was a nurse. She opposed abortion.", her},
		"surname inside a word":     {"Okaforism rejects abortion.", ""},
		"surname inside a name":     {"The Okafor Foundation opposes abortion.", ""},
		"family":                    {"The Okafor family opposes abortion.", ""},
		"nearer antecedent":         {"[[Mira Shah]] led the party. She opposes abortion.", ""},
		"unlinked antecedent":       {"Mira Shah said that she opposes abortion.", ""},
		"antecedent in a phrase":    {"The seat went to [[Mira Shah]]. She opposes abortion.", ""},
		"object is no antecedent":   {"Okafor met [[Mira Shah]]. She opposes abortion.", her},
		"subject returns":           {"[[Mira Shah]] led the party. Okafor left it. She opposes abortion.", her},
		"new paragraph":             {"[[Mira Shah]] led the party.\n\nShe opposes abortion.", her},
		"pronoun in a quotation":    {`A leaflet read "she opposes abortion".`, ""},
		"linked earlier":            {"[[Tomas Lind]] won.\n\nLind opposes abortion.", "Tomas Lind"},
		"surname like a place":      {"[[David North]] wrote a book. North opposes abortion.", "David North"},
		"linked only later":         {"Lind opposes abortion.\n\n[[Tomas Lind]] won.", ""},
		"two share the surname":     {"[[Tomas Lind]] met [[Eva Lind]].\n\nLind opposes abortion.", ""},
		"link to an adjective":      {"[[Karl Marx|Marxist]] writers oppose abortion.", ""},
		"link with a trail":         {"[[Marx]]ism permits abortion.", ""},
		"link to a body":            {"The [[Labour Party]] supports abortion rights.", ""},
		"opposed person":            {"She voted against President [[Tomas Lind]]'s ban on abortion.", her},
		"contrasted person":         {"Unlike [[Tomas Lind]], Okafor opposes abortion.", her},
		"several people":            {"[[Tomas Lind]], [[Mira Shah]] and [[Ben Ruiz]] oppose abortion.", "Tomas Lind; Mira Shah; Ben Ruiz"},
		"term in another's clause":  {"[[Tomas Lind]] opposed abortion, but [[Mira Shah]] was silent.", "Tomas Lind"},
		"namesake":                  {"It was opposed by [[Ada Okafor (runner)|Ada Okafor]], who supports gun control.", "Ada Okafor (runner)"},
		"surname after a namesake":  {"[[Ada Okafor (runner)|Ada Okafor]] ran. Okafor supports gun control.", ""},
		"title in italics":          {"She reviewed ''The Case for Abortion'' in 1990.", ""},
		"title in quotation marks":  {`She reviewed "The Case for Abortion" in 1990.`, ""},
		"bibliography line":         {"* Okafor, Ada (1990). Why we must ban abortion. Cork University Press.", ""},
		"list of works":             {"== Selected works ==\n* Okafor explains abortion to children", ""},
		"list item":                 {"* She voted to ban abortion in 2003", her},
		"fragment":                  {"Okafor on abortion", ""},
		"sentence with a hole":      {"She cut abortion by <math>x</math> in a year.", ""},
		"footnote, table, comment":  {"<ref>She opposes abortion.</ref><!-- She opposes abortion. -->\n{|\n| She opposes abortion.\n|}", ""},
		"reference section":         {"== Further reading ==\nShe opposes abortion.", ""},
		"another's block quotation": {"<blockquote>She opposes abortion.</blockquote>", ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := evidencePeople(okaforPage(t, c.markup)); got != c.want {
				t.Errorf("%s\ngot %q, want %q", c.markup, got, c.want)
			}
		})
	}
}

func TestEvidenceOnOtherPages(t *testing.T) {
	for _, c := range []struct{ title, markup, want string }{
		{"Firearms bill", "The bill was opposed by [[Tomas Lind (footballer)|Tomas Lind]], who supports gun control.", "Tomas Lind (footballer)"},
		{"Firearms bill", "He supports gun control.", ""},
		{"Political positions of Tomas Lind", "Lind supports gun control.", "Tomas Lind"},
		{"Lin Baozhu", "Lin taught. Lin wrote. Lin supports gun control.[[Category:Living people]]", "Lin Baozhu"},
		{"Joe Marin", "'''José Marín''' is a lawyer. Marín supports gun control.[[Category:Living people]]", "Joe Marin"},
	} {
		if got := evidencePeople(minePage(t, c.title, c.markup)); got != c.want {
			t.Errorf("%s: %s\ngot %q, want %q", c.title, c.markup, got, c.want)
		}
	}
}

func TestEvidenceText(t *testing.T) {
	for markup, want := range map[string]string{
		"[[File:Rally.jpg|thumb|upright=1.2|left|Okafor at a [[pro-life]] rally she reported on]]She supports abortion rights.": "She supports abortion rights.",
		`She said, "I was wrong. Abortion must be legal." The hall was full.`:                                                   `She said, "I was wrong. Abortion must be legal."`,
		"She calls abortion [[abortion]].\n\nShe calls abortion abortion.":                                                      "She calls abortion abortion.",
	} {
		var got []string
		for _, e := range okaforPage(t, markup).Evidence {
			if e.Topic == "abortion" && e.URL == "https://example.org/wiki/Ada_Okafor" && e.Term != "" {
				got = append(got, e.Text)
			}
		}
		if diff := cmp.Diff([]string{want}, got); diff != "" {
			t.Error(diff)
		}
	}
}

func minePage(t *testing.T, title, markup string) corpus.MinedPage {
	t.Helper()
	m, ok := encyclopedia.Page(corpus.Page{Site: "https://example.org/wiki/", Title: title, Wikitext: markup}, topic.Builtin())
	if !ok {
		t.Fatalf("page %q was not kept", title)
	}
	return m
}

// okaforPage is a short biography that uses "she", with more markup after its lead.
func okaforPage(t *testing.T, markup string) corpus.MinedPage {
	t.Helper()
	return minePage(t, "Ada Okafor", "'''Ada Ngozi Okafor''' is a politician. She won her seat when she was 30, and she kept it.\n\n"+
		markup+"\n[[Category:1950 births]][[Category:2010 deaths]]")
}
