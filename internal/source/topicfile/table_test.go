package topicfile

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

const expansions = `DC,EC,type,label
Atheism,Irreligion,consistent,1
Atheism,Theology,contrastive,1
Atheism,Gardening,consistent,0
Atheism,Secularism,contrastive,1
Death penalty,Life_imprisonment,contrastive,1
Death penalty,Capital punishment,consistent,1
Labor union,Strike (labour),consistent,1
Electric vehicle,"Trams, old and new",consistent,1
Tram,Trolleybus,consistent,1
Trolleybus,Trams,contrastive,1
`

func withTable(t *testing.T, table string) *topic.Catalogue {
	t.Helper()
	c, err := Add(topic.Builtin(), []byte(table))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAnExpansionTableJoinsTheCatalogue(t *testing.T) {
	before := topic.Builtin().Digest()
	c := withTable(t, expansions)
	var added []string
	for _, x := range c.Topics() {
		if topic.Builtin().Lookup(x.Name) == nil {
			added = append(added, x.Name)
		}
	}
	if want := []string{"irreligion", "life imprisonment", "strike (labour)", "theology", "tram", "trams, old and new", "trolleybus"}; !slices.Equal(added, want) {
		t.Errorf("the new topics are %q, want %q", added, want)
	}
	for _, want := range [][3]string{
		{"atheism", "irreligion", "consistent"},
		{"theology", "atheism", "contrastive"},
		{"capital punishment", "life imprisonment", "contrastive"},
		{"labor unions", "strike (labour)", "consistent"},
		{"atheism", "secularism", "consistent"}, // the catalogue's word stands
		{"capital punishment", "capital punishment", ""},
		{"tram", "trolleybus", ""}, // the table contradicts itself
	} {
		got := ""
		for _, r := range c.Related(want[0]) {
			if r.Topic.Name == want[1] {
				got = map[bool]string{true: "consistent", false: "contrastive"}[r.Consistent]
			}
		}
		if got != want[2] {
			t.Errorf("%s and %s are %q, want %q", want[0], want[1], got, want[2])
		}
	}
	life := c.Lookup("life imprisonment")
	if life.Key || life.Sensitive || !slices.Contains(c.Deduce("death penalty", corpus.Pro), topic.Sided{Topic: life, Side: corpus.Con}) {
		t.Errorf("life imprisonment is %+v, and should be an expanded topic that is deduced", life)
	}
	if !c.Lookup("theology").Sensitive || c.Lookup("secularism").Sensitive {
		t.Error("a new relative of a sensitive topic should be sensitive, and no other")
	}
	if found := c.Lookup("atheism").Find("An atheist spoke."); len(found) != 1 || found[0].Topic != c.Lookup("atheism") {
		t.Errorf("a joined topic finds %v", found)
	}
	strike := c.Lookup("strike (labour)")
	if len(strike.Find("A lightning strike.")) > 0 || len(strike.Find("The strike united labour.")) == 0 {
		t.Error("a concept with a bracket should count only in that sense")
	}
	if topic.Builtin().Digest() != before {
		t.Error("the built-in catalogue changed")
	}
}

func TestAnExpansionTableReadsTheSameHoweverItIsSaved(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(expansions), "\n")
	slices.Reverse(lines[1:])
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(expansions)
	want := withTable(t, expansions).Digest()
	for name, table := range map[string]string{
		"another order":  strings.Join(lines, "\n"),
		"Excel":          "\uFEFF" + strings.ReplaceAll(expansions, "\n", "\r\n") + ",,,\r\n",
		"old Mac":        strings.ReplaceAll(expansions, "\n", "\r"),
		"UTF-16":         utf16,
		"blank lines":    "\n" + strings.ReplaceAll(expansions, "\n", "\n\n"),
		"tabs":           strings.NewReplacer(", ", ", ", ",", "\t").Replace(expansions),
		"semicolons":     strings.NewReplacer(", ", ", ", ",", "; ", `,"`, `;"`).Replace(strings.ReplaceAll(expansions, `,"`, `;"`)),
		"other headings": strings.Replace(expansions, "DC,EC,type,label", "Debate Concept,Expansion_Concept,sort,verdict", 1),
		"worded labels":  strings.NewReplacer(",1", ",Good", ",0", ",BAD", "consistent", "Consistent").Replace(expansions),
		"signed labels":  strings.ReplaceAll(expansions, ",0", ",-1"),
	} {
		if withTable(t, table).Digest() != want {
			t.Errorf("%s gives another catalogue", name)
		}
	}
}

func TestAFaultyExpansionTableSaysWhy(t *testing.T) {
	for table, want := range map[string]string{
		"name,stance\nAda,pro\n":                     `headers found are "name", "stance"`,
		"DC,EC,type\n":                               "no row",
		"DC,EC,type,label\nTea,Coffee,contrastive,0": "good expansion",
		"DC,EC,type\n\nTea,Coffee,similar\n":         `line 3: the type is "similar"`,
		"DC,EC,type\nTea,,consistent\n":              "line 2: the row lacks",
		"DC,EC,type,label\nTea,Coffee,contrastive,":  `line 2: the label is ""`,
	} {
		if _, err := Add(topic.Builtin(), []byte(table)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", table, err, want)
		}
	}
}
