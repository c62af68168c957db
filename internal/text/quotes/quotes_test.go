package quotes

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// found gives each quotation as "speaker: text", with a "~" before a fragment.
func found(s string) []string {
	var out []string
	for _, q := range Find(s) {
		line := q.Speaker + ": " + q.Text(s)
		if !q.Whole {
			line = "~" + line
		}
		out = append(out, line)
	}
	return out
}

type example struct{ name, text, want string }

// check takes the wanted quotations apart at " | ".
func check(t *testing.T, examples []example) {
	t.Helper()
	for _, x := range examples {
		if got := strings.Join(found(x.text), " | "); got != x.want {
			t.Errorf("%s:\n got %q\nwant %q", x.name, got, x.want)
		}
	}
}

func TestMarks(t *testing.T) {
	const want = "Ada Okafor: We can't tax the workers' bread"
	check(t, []example{
		{"straight", `"We can't tax the workers' bread," Ada Okafor said.`, want},
		{"curly", `“We can't tax the workers' bread,” Ada Okafor said.`, want},
		{"mixed", `“We can't tax the workers' bread," Ada Okafor said.`, want},
		{"wrong curl", `”We can't tax the workers' bread,“ Ada Okafor said.`, want},
		{"single", `'We can't tax the workers' bread,' Ada Okafor said.`, want},
		{"single, comma outside", `'We can't tax the workers' bread', Ada Okafor said.`, want},
		{"single curly", `‘We can’t tax the workers’ bread,’ Ada Okafor said.`, "Ada Okafor: We can’t tax the workers’ bread"},
		{"guillemets", `«We can't tax the workers' bread», said Ada Okafor.`, want},
		{"two apostrophes", `''We can't tax the workers' bread,'' Ada Okafor said.`, want},
		{"Gigaword", "<P>\n``We can't tax the\nworkers' bread,'' Ada\nOkafor said.\n</P>\n", want},
		{"wrapped, with CRLF and a BOM", "\ufeff\"We can't tax the\r\nworkers' bread,\" Ada Okafor said.\r\n", want},
		{"nested", `"He told me, 'Never give up,'" Ada Okafor said.`, "Ada Okafor: He told me, 'Never give up,'"},
		{"nested in Gigaword", "Ada Okafor said: ``He told me, `Never give up.'''", "Ada Okafor: He told me, `Never give up.'"},
		{"nested doubles", `Ada Okafor said: “The so-called “clean” coal is a myth.”`, "Ada Okafor: The so-called “clean” coal is a myth."},
		{"inches and years", `The 12" pipe dates from the '90s. "It has to go," Ada Okafor said.`, "Ada Okafor: It has to go"},
		{"never closed", "Ada Okafor said: \"It has to go.\nThe council disagreed.", ""},
	})
}

func TestCues(t *testing.T) {
	const want = "Ada Okafor: Rents must fall"
	check(t, []example{
		{"inverted", `"Rents must fall," said Ada Okafor, who met Tomas Lind.`, want},
		{"before", `Ada Okafor told Tomas Lind on Monday: "Rents must fall."`, want + "."},
		{"before, without a comma", `Ada Okafor told the BBC "Rents must fall".`, want},
		{"according to", `According to Ada Okafor, "Rents must fall."`, want + "."},
		{"quoted as saying", `Ada Okafor was quoted as saying: "Rents must fall."`, want + "."},
		{"participle", `Ada Okafor attacked Tomas Lind, saying: "Rents must fall."`, want + "."},
		{"titles", `"Rents must fall," former Secretary of State Ada Okafor said.`, want},
		{"party", `"Rents must fall," Sen. Ada Okafor (D-Ohio) said.`, want},
		{"appositive", `Ada Okafor, a lawyer who advised Tomas Lind, said: "Rents must fall."`, want + "."},
		{"name in apposition", `A spokeswoman for Tomas Lind, Ada Okafor, said: "Rents must fall."`, want + "."},
		{"inverted apposition", `"Rents must fall," said the union's leader, Ada Okafor.`, want},
		{"affiliation", `"Rents must fall," Ada Okafor of the Harbour Institute said.`, want},
		{"opening clause", `Asked about Tomas Lind, Ada Okafor said, "Rents must fall."`, want + "."},
		{"question", `"Must rents rise?" Ada Okafor asked.`, "Ada Okafor: Must rents rise?"},
		{"unlisted verb", `"Rents must fall," Ada Okafor grumbled.`, want},
		{"unlisted verb, inverted", `"Rents must fall," grumbled Ada Okafor.`, want},
		{"one word", `"No," Ada Okafor said.`, "Ada Okafor: No"},
		{"between", `Ada Okafor turned to Tomas Lind. "The minimum wage must rise," Okafor told Lind, "because rents already have."`,
			"Ada Okafor: The minimum wage must rise, because rents already have."},
		{"second sentence", `"Rents must fall," Ada Okafor said. "Wages must rise."`, want + " | Ada Okafor: Wages must rise."},
		{"two speakers", `"Rents must fall," Ada Okafor said. "They never will," Tomas Lind replied.`, want + " | Tomas Lind: They never will"},
		{"two speakers in a sentence", `"Rents must fall," said Ada Okafor, but Tomas Lind replied, "They never will."`, want + " | Tomas Lind: They never will."},
		{"after reported speech", `Ada Okafor said the plan had failed. "Rents must fall."`, want + "."},
		{"paragraphs", "Ada Okafor said: \"Rents must fall.\n\"Wages must rise.\n\"That is all.\"", want + ".\nWages must rise.\nThat is all."},
		{"paragraphs, cue last", "\"Rents must fall.\n\n\"Wages must rise,\" Ada Okafor said.", want + ".\nWages must rise"},
		{"paragraphs run together", `Ada Okafor said: "Rents must fall. "Wages must rise."`, want + ".\nWages must rise."},
		{"cue in the paragraph before", "Ada Okafor wrote:\n\"Rents must fall.\"", want + "."},
		{"fragment", `Ada Okafor called the plan "a tax on the poor".`, "~Ada Okafor: a tax on the poor"},
		{"clause", `Ada Okafor said that "we must cut rents."`, "Ada Okafor: we must cut rents."},
		{"clause that goes on", `Ada Okafor said "we will cut rents" if wages fall.`, "~Ada Okafor: we will cut rents"},
	})
}

func TestNames(t *testing.T) {
	check(t, []example{
		{"surname", "Ada Okafor met Tomas Lind.\n\"Rents must fall,\" Mr Lind said.", "Tomas Lind: Rents must fall"},
		{"pronoun by gender", `Ada Okafor met Tomas Lind. "Rents must fall," he said.`, "Tomas Lind: Rents must fall"},
		{"pronoun for the last speaker", "Tomas Lind said Peter Marsh was wrong.\n\"Rents must fall,\" he added.", "Tomas Lind: Rents must fall"},
		{"unlisted first name", `Economist Ngozi Abara studied rents. "They must fall," she said.`, "Ngozi Abara: They must fall"},
		{"title", `Senator Tomas Lind met Mayor Peter Marsh. "Rents must fall," the senator said.`, "Tomas Lind: Rents must fall"},
		{"spouses", `Tomas Lind came with Eva Lind. "Rents must fall," Mrs Lind said.`, "Eva Lind: Rents must fall"},
		{"particles and suffix", `"Rents must fall," said Dr. Peter van der Marsh Jr., an economist.`, "Peter van der Marsh Jr.: Rents must fall"},
		{"surname only", `"Rents must fall," Mr Lind said.`, "Lind: Rents must fall"},
		{"not his wife", `President Lind toured the town with Eva Lind. "Rents must fall," President Lind said.`, "Lind: Rents must fall"},
		{"father and son", `Peter W. Lind won. "Rents must fall," Peter H. Lind said.`, "Peter H. Lind: Rents must fall"},
		{"unlisted first name in a cue", `"Rents must fall," Ngozi Abara said.`, "Ngozi Abara: Rents must fall"},
		{"month", `Ada Okafor moved house. In early May 2015, she left. "Rents must fall," she said.`, "Ada Okafor: Rents must fall"},
		{"headline", "Lind Attacks Rent Rises\nTomas Lind spoke on Monday. \"Rents must fall,\" Lind said.", "Tomas Lind: Rents must fall"},
	})
}

func TestUnsureSpeakerIsNoSpeaker(t *testing.T) {
	for _, s := range []string{
		`"Rents must fall," the Harbour Institute said.`,
		`"Rents must fall," Norvik Holdings said in a statement.`,
		`"Rents must fall," Norvik Hydro said in a statement.`,
		`Norvik Holdings grew. "Rents must fall," Norvik said.`,
		`"Rents must fall," a spokesman for Tomas Lind said.`,
		`"Rents must fall," said Tomas Lind's spokesman.`,
		`"Rents must fall," the Lind campaign said.`,
		`Tomas Lind's office said: "Rents must fall."`,
		`A lawyer for Tomas Lind, who is away, said: "Rents must fall."`,
		`Tomas Lind was away. A spokesman gave a statement. "Rents must fall," he said.`,
		`Tomas Lind has a brother. His brother said: "Rents must fall."`,
		`"Rents must fall," Ada Okafor and Tomas Lind wrote.`,
		`"Rents must fall," said Ada Okafor and Tomas Lind.`,
		`Peter Marsh and Tomas Lind arrived. "Rents must fall," he said.`,
		`Tomas Lind arrived. "Rents must fall," she said.`,
		`Peter Lind met Tomas Lind. "Rents must fall," Lind said.`,
		`Tomas Lind never said "Rents must fall."`,
		`Tomas Lind did not say: "Rents must fall."`,
		`Tomas Lind denied saying "Rents must fall."`,
		`Tomas Lind denied that he said: "Rents must fall."`,
		`If Tomas Lind said "Rents must fall," voters would cheer.`,
		`Tomas Lind should have said: "Rents must fall."`,
		`Tomas Lind was told: "Rents must fall."`,
		`Tomas Lind was asked by a voter: "Must rents rise?"`,
		`Tomas Lind passed a sign saying: "Rents must fall."`,
		`Tomas Lind read from the report: "Rents must fall."`,
		`Tomas Lind quoted an old proverb: "Rents must fall."`,
		`Tomas Lind attacked the claim that "rents must fall."`,
		`Tomas Lind heard the crowd's chant: "Rents must fall."`,
		`Tomas Lind said a voter told him: "Rents must fall."`,
		`Former senator Tomas Lind left. "Rents must fall," the senator said.`,
		"Tomas Lind arrived.\n\"Rents must fall.\"",
	} {
		if qs := Find(s); slices.ContainsFunc(qs, func(q Quotation) bool { return q.Speaker != "" }) {
			t.Errorf("%s: got %q", s, found(s))
		}
	}
	check(t, []example{{"a reply", "\"Must rents rise?\" Tomas Lind asked.\n\"They must fall.\"", "Tomas Lind: Must rents rise? | : They must fall."}})
}

func TestNotSpeech(t *testing.T) {
	check(t, []example{
		{"nickname and title", `Margaret "Peg" Doyle, author of "The Case Against Tariffs", met voters on Monday. "Tariffs are a tax on the poor," she said.`,
			"Margaret Doyle: Tariffs are a tax on the poor"},
		{"nickname in the cue", `"Tariffs hurt us all," Margaret 'Peg' Doyle said.`, "Margaret Doyle: Tariffs hurt us all"},
		{"programme", `Ada Okafor said on "Meet the Voters" that rents are high.`, ""},
		{"book", `Ada Okafor wrote "Rents Must Fall" in a month.`, ""},
		{"article", `Ada Okafor wrote an essay titled "Why rents must fall".`, ""},
		{"scare quotes", `Ada Okafor said the "reform" was a so-called "war on the poor".`, ""},
		{"no verb of speech", `The town is a "gateway to the north" for lorries.`, ""},
	})
}

func TestSpans(t *testing.T) {
	s := "Zoë Lind rose.\n“Rents must fall,” Ms Lind said, “and soon.”"
	q := Find(s)[0]
	var got []string
	for _, p := range q.Parts {
		got = append(got, s[p.Start:p.End])
	}
	got = append(got, s[q.Mention.Start:q.Mention.End], q.Speaker)
	if want := []string{"Rents must fall", "and soon.", "Lind", "Zoë Lind"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

const report = `Rents in the harbour district rose by a fifth last year, according to figures that the city published on Monday.
Margaret "Peg" Doyle, a former judge who chairs the housing panel, said the rise was “a scandal of our own making”.
“Rents must fall,” she told reporters, “because wages will not catch up. We have waited ten years for the market to do it.”
The panel's report, due in March, is expected to propose a cap. Landlords' groups oppose one, and Sen. Tomas Lind (R-Ohio) has promised to fight it.
''A cap would stop all building,'' Mr. Lind said. ''Nobody invests where the 'fair' price is set by a committee.''
`

func FuzzFind(f *testing.F) {
	for i := range report {
		if i%7 == 0 {
			f.Add(report[:i] + report[min(i+40, len(report)):])
		}
	}
	f.Add("\"\" '' `` \xe2\x80 \"a\" said \", said 's")
	f.Fuzz(func(t *testing.T, s string) {
		end := 0
		for _, q := range Find(s) {
			for _, p := range q.Parts {
				if p.Start < end || p.End <= p.Start || p.Start < p.Paragraph.Start || p.End > p.Paragraph.End {
					t.Fatalf("part %v is out of place in %q", p, s)
				}
				end = p.End
			}
		}
	})
}

func BenchmarkFind(b *testing.B) {
	s := strings.Repeat(report, 8)
	b.Run("rules", func(b *testing.B) {
		b.SetBytes(int64(len(s)))
		for b.Loop() {
			Find(s)
		}
	})
	// The usual recipe, which knows only a name beside "said".
	name := `([A-Z][\w.]+(?: [A-Z][\w.]+)*)`
	peer := regexp.MustCompile(`(?:["“]|'')([^"“”\n]+?)(?:["”]|'')(?: said ` + name + `| ` + name + ` said)?`)
	b.Run("regexp", func(b *testing.B) {
		b.SetBytes(int64(len(s)))
		for b.Loop() {
			peer.FindAllStringSubmatchIndex(s, -1)
		}
	})
}
