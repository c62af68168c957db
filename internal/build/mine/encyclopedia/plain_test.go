package encyclopedia

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func minePlain(title, text string) corpus.MinedPage {
	mined, _ := Page(corpus.Page{Title: title, Wikitext: text, Plain: true}, topic.Builtin())
	return mined
}

func TestPlainBiographyIsKnownByItsLead(t *testing.T) {
	for _, c := range []struct{ title, text, want string }{
		{"Ada Okafor", "Ada Ngozi Okafor (born May 3, 1965) is a Nigerian economist.", "1965 0 Nigerian economist [Ada Ngozi Okafor]"},
		{"Tomas Lind", "Lind in 1860.\n\nTomas Lind (3 May 1801 – February/March, 1868; Lindh is common) was a Swedish poet.", "1801 1868 Swedish poet []"},
		{"Tomas Lind", "Tómas Línd (b. May 3, 1801(1801-05-03) - d. June 1, 1868) was a poet.", "1801 1868 poet [Tómas Línd]"},
		{"Zeno of Tyre", "Zeno of Tyre (c. 470 – 399 BC) was a Greek philosopher.", "-470 -399 Greek philosopher []"},
		{"Ada Okafor", "Ada Okafor is a character actor. She lives in Lagos.", "0 0 character actor []"},
		{"Ada Okafor", "Ada Okafor (born 1965) is a fictional senator. She lies.", ""},
		{"Red Comet", "Red Comet (1970 – 1989) was an Irish racehorse. He won often.", ""},
		{"Zeno", "Zeno was a mythological king of Tyre. He ruled well.", ""},
		{"Agent Teal", "Agent Teal (1961 to 1971) was a herbicide. A chemist said that he made it.", ""},
		{"Salt War", "The Salt War (1640–1668) was a revolt against the king. He fled.", ""},
		{"Peg Doyle", "Peg Doyle is a novel by the poet Tomas Lind. He wrote it in 1850.", ""},
	} {
		got := ""
		if p := minePlain(c.title, c.text).Person; p != nil {
			got = fmt.Sprint(p.Born, p.Died, " ", p.Description, " ", p.Aliases)
		}
		if got != c.want {
			t.Errorf("%s: %q, want %q", c.text, got, c.want)
		}
	}
}

func TestPlainEvidence(t *testing.T) {
	const lead = "Ada Okafor (born 1965) is a senator. She lives in Ohio.\n\n"
	for text, want := range map[string][]string{
		"Okafor ran twice. She opposes the death penalty.":                 {"Ada Okafor"},
		"Governor Tomas Lind won the race. She opposes the death penalty.": nil,
		"Tomas Lind opposes the death penalty.":                            nil,
		"[[Tomas Lind|Tomas Lind]] opposes the death penalty.":             {"Tomas Lind"},
	} {
		var got []string
		for _, e := range minePlain("Ada Okafor", lead+text).Evidence {
			got = append(got, e.Person)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

func TestPlainPageRanksBelowMarkup(t *testing.T) {
	marked, _ := Page(corpus.Page{Title: "Ada Okafor", Wikitext: "No timestamp."}, topic.Builtin())
	if plain := minePlain("Ada Okafor", "Text."); plain.Revised >= marked.Revised {
		t.Errorf("the plain revision %q does not sort before %q", plain.Revised, marked.Revised)
	}
}
