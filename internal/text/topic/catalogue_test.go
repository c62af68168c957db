package topic

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
)

// show writes sides as "atheism con, religion pro".
func show(sides []Sided) string {
	var ss []string
	for _, s := range sides {
		ss = append(ss, s.Topic.Name+" "+string(s.Side))
	}
	return strings.Join(ss, ", ")
}

func nameOf(t *Topic) string {
	if t == nil {
		return ""
	}
	return t.Name
}

func with(t *testing.T, c *Catalogue, file string) *Catalogue {
	t.Helper()
	c, err := c.With(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBuiltinHasEveryLabelledTopic(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/data/labelled/topics.tsv")
	if err != nil {
		t.Skip("the shared data is absent:", err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if got := Builtin().Lookup(cells[0]); got == nil || got.Name != cells[0] || got.Claim != cells[1] {
			t.Errorf("Lookup(%q) = %+v, want that name and the claim %q", cells[0], got, cells[1])
		}
	}
}

func TestBuiltinIsWhole(t *testing.T) {
	c := Builtin()
	if n := len(c.Topics()); n < 175 {
		t.Errorf("%d topics, want at least 175", n)
	}
	for _, tp := range c.Topics() {
		if got := c.Lookup(tp.Claim); got != tp {
			t.Errorf("the claim of %s finds %q", tp.Name, nameOf(got))
		}
		for _, name := range slices.Concat([]string{tp.Name}, tp.Aliases, tp.SearchOnly) {
			if got, rest := c.Interpret(name); got != tp || rest != "" {
				t.Errorf("Interpret(%q) = %q, %q; want %s", name, nameOf(got), rest, tp.Name)
			}
		}
		for side, terms := range map[corpus.Label][]string{"": slices.Concat(tp.Terms, tp.ProperNouns), corpus.Pro: tp.ProTerms, corpus.Con: tp.ConTerms} {
			for _, term := range terms {
				if got := tp.Find(term); len(got) != 1 || side != "" && got[0].Side != side {
					t.Errorf("%s does not find its own term %q with side %q", tp.Name, term, side)
				}
			}
		}
		if !tp.Key && !slices.ContainsFunc(c.Related(tp.Name), func(r Relation) bool { return r.Topic.Key }) {
			t.Errorf("%s is expanded, but related to no key topic", tp.Name)
		}
		if len(tp.Categories.Faith) > 0 && !tp.Sensitive {
			t.Errorf("%s is a faith, but not sensitive", tp.Name)
		}
	}
	for _, name := range []string{"fascism", "slavery", "racism", "eugenics", "atheism", "religion", "judaism", "zionism"} {
		if !c.Lookup(name).Sensitive {
			t.Errorf("%s is not sensitive", name)
		}
	}
}

func TestLookup(t *testing.T) {
	for name, want := range map[string]string{
		"Same Sex Marriage":                 "same-sex marriage",
		"women’s suffrage":                  "women's suffrage",
		"Death penalty":                     "capital punishment",
		"globalisation":                     "globalization",
		"The death penalty should be used.": "capital punishment",
		"":                                  "",
		// A side on these is the other side on their topic.
		"gun rights": "", "guns": "", "creationism": "", "brexit": "", "protectionism": "", "taxes": "", "pro-life": "",
	} {
		if got := nameOf(Builtin().Lookup(name)); got != want {
			t.Errorf("Lookup(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNoAliasIsTheOtherSidesCause(t *testing.T) {
	for _, tp := range Builtin().Topics() {
		for _, alias := range tp.Aliases {
			if holds(tp.ConCauses, alias) || holds(tp.ConTerms, alias) {
				t.Errorf("%q is an alias of %s and on its con side", alias, tp.Name)
			}
		}
	}
}

const related = `
- {topic: narrow, claim: N, consistent: [wide, faith], contrastive: [rival]}
- {topic: wide, claim: W, consistent: [wider]}
- {topic: wider, claim: X}
- {topic: rival, claim: R}
- {topic: faith, claim: F, sensitive: true, contrastive: [rival]}
`

func TestDeduce(t *testing.T) {
	c := with(t, newCatalogue(nil, nil), related)
	for _, tc := range []struct {
		why, from string
		side      corpus.Label
		want      string
	}{
		{"no chains and no sensitive topics", "narrow", corpus.Pro, "rival con, wide pro"},
		{"consistency runs one way", "wide", corpus.Pro, "wider pro"},
		{"contrast runs both ways", "rival", corpus.Pro, "narrow con"},
		{"a sensitive topic may be the source", "faith", corpus.Pro, "rival con"},
		{"con implies nothing", "narrow", corpus.Con, ""},
		{"unknown topic", "other", corpus.Pro, ""},
	} {
		if got := show(c.Deduce(tc.from, tc.side)); got != tc.want {
			t.Errorf("%s: Deduce(%s, %s) = %q, want %q", tc.why, tc.from, tc.side, got, tc.want)
		}
	}
	if got := show(Builtin().Deduce("atheism", corpus.Pro)); got != "evolution pro, secularism pro" {
		t.Errorf("atheism implies %q", got)
	}
}

func TestRelatedRunsBothWays(t *testing.T) {
	c := with(t, newCatalogue(nil, nil), related)
	got := map[string]bool{}
	for _, r := range c.Related("faith") {
		got[r.Topic.Name] = r.Consistent
	}
	if diff := cmp.Diff(map[string]bool{"narrow": true, "rival": false}, got); diff != "" {
		t.Error(diff)
	}
}

func TestDigestFollowsContentNotLayout(t *testing.T) {
	digest := func(file string) string { return with(t, Builtin(), file).Digest() }
	base := digest("- {topic: zoos, claim: Z}\n- {topic: chess, claim: C}")
	if base != digest("# mine\n- topic: chess\n  claim: C\n- topic: zoos\n  claim: 'Z'\n") {
		t.Error("layout changed the digest")
	}
	for why, other := range map[string]string{
		"a topic": Builtin().Digest(),
		"a term":  digest("- {topic: zoos, claim: Z, terms: [menagerie]}\n- {topic: chess, claim: C}"),
		"a rule":  digest("- {topic: zoos, claim: Z, categories: {pro: [zookeeper]}}\n- {topic: chess, claim: C}"),
	} {
		if other == base {
			t.Errorf("%s did not change the digest", why)
		}
	}
	a, b := CategoryRule{"A", "war", corpus.Pro}, CategoryRule{"B", "war", corpus.Con}
	ruled := Builtin().WithCategories([]CategoryRule{a, b}).Digest()
	if ruled == Builtin().Digest() || ruled != Builtin().WithCategories([]CategoryRule{b, a, b}).Digest() {
		t.Error("the digest must follow the set of category rules")
	}
}
