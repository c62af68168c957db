package wikitext

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func prose(markup string) string {
	var parts []string
	for _, b := range Parse(markup).Blocks {
		if b.Plain != "" {
			parts = append(parts, b.Plain)
		}
	}
	return strings.Join(parts, " ¶ ")
}

func TestProse(t *testing.T) {
	for name, c := range map[string][2]string{
		"inline templates": {
			"Okafor opposed the {{convert|1200|km|mi}} pipeline and its {{formatnum:4500000}} barrels, calling it {{lang|fr|une folie}}.",
			"Okafor opposed the 1200 km pipeline and its 4,500,000 barrels, calling it une folie.",
		},
		"quantities": {"{{convert|5|to|7|km|0}}, {{cvt|6|ft|2|in|m}}, {{frac|1|1|2}}, {{US$|5000}}", "5 to 7 km, 6 ft 2 in, 1 1/2, US$5,000"},
		"dates":      {"{{As of|2018|5}}, {{birth date|df=y|1950|05|03}}{{snd}}{{circa|1990}}", "As of May 2018, 3 May 1950 – c. 1990"},
		"marks":      {"''Time''{{'}}s and ''Life'''s {{nowrap|1990{{ndash}}91}}&nbsp;&amp; R&D", "Time's and Life's 1990–91 & R&D"},
		"congress":   {"{{USBill|113|hr|3}} in {{ushr|Ohio|12|}}", "H.R. 3 in Ohio's 12th congressional district"},
		"quotation": {
			"Okafor told the inquiry: {{quote|The death penalty is a cruelty that no state should keep.|Ada Okafor|1994}}",
			"Okafor told the inquiry: ¶ The death penalty is a cruelty that no state should keep.",
		},
		"blockquote": {"He wrote:<blockquote>No war.</blockquote>Then he left.", "He wrote: ¶ No war. ¶ Then he left."},
		"caption": {
			"[[File:Rally.jpg|thumb|upright=1.2|left|Okafor at a [[pro-life]] rally she reported on]]She supports abortion rights.",
			"She supports abortion rights.",
		},
		"caption ending in a link": {"[[Image:A.png|by [http://example.org Lind]]]Text.", "Text."},
		"footnotes":                {`A<ref name="a/b">{{cite|x}} }}</ref> b <REF name=c />, c{{sfn|L|1990}}.<!-- {{ -->`, "A b, c."},
		"emptied brackets":         {"Kant ({{IPA|k}}; {{respell|K}}; 1724) and Hume ({{IPA|h}}) met.", "Kant (1724) and Hume met."},
		"tables":                   {"A.\n{| x\n|-\n| b\n{|\n| c\n|}\n| d\n|}\nE.<table><tr><td>f</table>", "A. ¶ E."},
		"reference sections":       {"A.\n== Notes ==\nb\n=== More ===\nc\n== Life ==\nD.", "A. ¶ Life ¶ D."},
		"lines":                    {"One\nline.\n<!-- c -->\nSame.\n\nNext.__NOTOC__", "One line. Same. ¶ Next."},
		"nowiki":                   {"<nowiki>[[a]] {{b}}</nowiki> and 1 < 2 > 0", "[[a]] {{b}} and 1 < 2 > 0"},
		"other links":              {"[https://example.org the ''site''][https://example.org], [[wikt:word|word]][[de:Wort]]", "the site, word"},
		"unclosed template":        {"A. {{cite|x\n|y=z\n\nB [[c]].", "A. ¶ B c."},
		"unclosed link":            {"A [[b and {{nowrap|c}}.\n\nD.", "A b and c. ¶ D."},
		"unclosed footnote":        {"A.<ref>note\n\nB.", "A. ¶ B."},
		"unclosed table":           {"{|\n| a\n== Life ==\nB.", "Life ¶ B."},
	} {
		if got := prose(c[0]); got != c[1] {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c[1])
		}
	}
}

func TestLinksKeepTargetsAndOffsets(t *testing.T) {
	d := Parse("É ({{IPA|e}}) met [[tomas_Lind (footballer)| Lind]], {{nowrap|[[cat]]s}} and [[A&amp;B#C|''d'']]. [[:Category:Shown]][[category:Living_people|O]]")
	b := d.Blocks[0]
	var got []string
	for _, l := range b.Links {
		got = append(got, fmt.Sprintf("%s>%s %v", b.Plain[l.Start:l.End], l.Target, l.Section))
	}
	if diff := cmp.Diff([]string{"Lind>Tomas Lind (footballer) false", "cats>Cat false", "d>A&B true"}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"Living people"}, d.Categories); diff != "" {
		t.Error(diff)
	}
}

func TestSectionsAndListDepth(t *testing.T) {
	var got []string
	for _, b := range Parse("== Quotes ==\n=== 1930s ===\n* No war,<br>no grave\n** ''Poems''\n== About ==\n: Reply").Blocks {
		if b.Kind == Item {
			got = append(got, strings.Join(b.Section, "/")+" "+b.Marker+" "+b.Plain)
		}
	}
	if diff := cmp.Diff([]string{"Quotes/1930s * No war,\nno grave", "Quotes/1930s ** Poems", "About : Reply"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTemplateParameters(t *testing.T) {
	box, ok := Parse("{{Infobox_person\n| Birth_name = [[A|B]] {{small|C=D|E}}\n| image =\n| first | job = {{plainlist|\n* F\n* G}}}}").Template("infobox person")
	if !ok {
		t.Fatal("no infobox")
	}
	ps := box.Params()
	got := []string{ps.Get("image", "birth name").Text().Plain, ps.Get("1").Raw(), ps.Get("job").Text().Plain, ps.Get("absent").Text().Plain}
	if diff := cmp.Diff([]string{"B E", "first", "F\nG", ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestGapsMarkMissingWords(t *testing.T) {
	b := Parse("A <math>x</math> b {{unknown|1}} c {{citation needed}} d.{{unknown}}").Blocks[0]
	if diff := cmp.Diff(Text{Plain: "A b c d.", Gaps: []int{2, 4}}, b.Text); diff != "" {
		t.Error(diff)
	}
}

// Work that grew with the square of the input would not finish on these.
func TestRepeatedBrokenMarkup(t *testing.T) {
	const n = 100_000
	for _, c := range [][2]string{
		{"{{", ""}, {"[[", ""}, {"<ref>", ""}, {"<ref ", ""}, {"<ref>\n", ""}, {"[http://a ", ""}, {"<", ""}, {"&", ""}, {"{|\n", ""}, {"[[a|", "}}"},
		{"{{nowrap|", "}}"}, {"[[a|", "]]"}, {"{{quote|", "}}"}, {"{{convert|", "}}"}, {"{{div col|\n*", "}}"}, {"{{lang|a|", "}}"},
	} {
		markup := strings.Repeat(c[0], n) + strings.Repeat(c[1], n) + "\n== End ==\nKept."
		if got := prose(markup); !strings.HasSuffix(got, "Kept.") {
			t.Errorf("after many %q the page's end was lost", c[0])
		}
	}
}

func TestWhatLiesTooDeepLeavesAGap(t *testing.T) {
	nested := func(depth int) Text {
		return Parse("Before " + strings.Repeat("{{nowrap|", depth) + "deep" + strings.Repeat("}}", depth) + " after.").Blocks[0].Text
	}
	if diff := cmp.Diff([]Text{{Plain: "Before deep after."}, {Plain: "Before after.", Gaps: []int{7}}}, []Text{nested(maxDepth), nested(maxDepth + 1)}); diff != "" {
		t.Error(diff)
	}
}

func TestALongHeadingIsClipped(t *testing.T) {
	blocks := Parse("== [[a]]" + strings.Repeat("é", 1000) + " [[b]] ==\nKept.").Blocks
	if h := blocks[0]; h.Plain != "a"+strings.Repeat("é", 249) || len(h.Links) != 1 || len(h.Gaps) != 1 || blocks[1].Section[0] != h.Plain {
		t.Errorf("%+v", blocks)
	}
}

func TestAnAmpersandBeforeASemicolonIsNoEntity(t *testing.T) {
	if got := prose("She left AT&T<ref>a</ref>; he stayed."); got != "She left AT&T; he stayed." {
		t.Errorf("got %q", got)
	}
}
