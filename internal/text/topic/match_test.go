package topic

import (
	"fmt"
	"strings"
	"testing"
)

func TestMatch(t *testing.T) {
	for _, tc := range []struct{ why, text, want string }{
		{"whole words", "Proliferation of transcendental communistry", ""},
		{"case and plurals", "ABORTIONS", "abortion[ABORTIONS]"},
		{"possessive", "socialism’s end", "socialism[socialism]"},
		{"hyphen, space or nothing", "pro life, Pro–Choice, prolife", "abortion[pro life]con abortion[Pro–Choice]pro abortion[prolife]con"},
		{"curly apostrophe", "women’s suffrage", "women's suffrage[women’s suffrage]"},
		{"British spelling", "labour unions", "labor unions[labour unions]"},
		{"wrapped line", "death\r\n penalty", "capital punishment[death\r\n penalty]"},
		{"not across a paragraph", "death\n\npenalty", ""},
		{"not across punctuation", "He dropped the gun. Control was lost; the gun—control gone", ""},
		{"the term's own punctuation", "Roe v. Wade, Roe v Wade", "abortion[Roe v. Wade] abortion[Roe v Wade]"},
		{"after an emoji", "✔️Defund the police", "defunding the police[Defund the police]"},
		{"not in a link", "see https://example.org/abortion-rights on fracking http://x/war-is", "fracking[fracking]"},
		{"longest within a topic", "anti–death penalty", "capital punishment[anti–death penalty]con"},
		{"anti- on the con side's cause", "anti-gun, pro-gun, pro-gun control", "gun control[anti-gun]pro gun control[pro-gun]con gun control[pro-gun control]pro"},
		{"anti- on a faction", "anti-Stalinist", "communism[Stalinist]"},
		{"topics may overlap", "vaccine mandates", "vaccine mandates[vaccine mandates] vaccination[vaccine]"},
		{"acronyms need capitals", "the ACA and GMOs, not aca or a snap", "affordable care act[ACA] genetically modified food[GMOs]"},
		{"so do proper nouns", "dreamers and Dreamers", "immigration[Dreamers]"},
		{"cancelled", "a venture capitalist and a capitalist", "capitalism[capitalist]"},
		{"cancelled for one topic only", "National Socialism", "fascism[National Socialism]"},
		{"search-only", "the war, their marriage, his welfare", ""},
		{"weak term alone", "a tax amnesty; surveillance of measles; the BLM", ""},
		{"weak term confirmed", "No amnesty at the border", "immigration[amnesty]"},
		{"weak term confirmed by a term", "amnesty for immigrants", "immigration[amnesty] immigration[immigrants]"},
		{"weak term denied", "The Senate tried the impeachment of President Clinton", ""},
		{"the land bureau", "BLM met protesters against grazing fees", ""},
		{"hashtag", "#ProLife #prochoice #aca", "abortion[#ProLife]con abortion[#prochoice]pro affordable care act[#aca]"},
		{"slogan", "#GunControlNow #netneutralitynow", "gun control[#GunControlNow]pro net neutrality[#netneutralitynow]"},
		{"term inside a hashtag loses its side", "#StopProLifeLies", "abortion[#StopProLifeLies]"},
		{"acronym inside a hashtag", "#ThanksDACA2020", "immigration[#ThanksDACA2020]"},
		{"hashtag that only holds the letters", "#vacation #proliferation #banai", ""},
		{"hashtag-only term", "love is love #LoveIsLove", "same-sex marriage[#LoveIsLove]pro"},
	} {
		var got []string
		for _, m := range Builtin().Match(tc.text) {
			got = append(got, fmt.Sprintf("%s[%s]%s", m.Topic.Name, tc.text[m.Start:m.End], m.Side))
		}
		if got := strings.Join(got, " "); got != tc.want {
			t.Errorf("%s: Match(%q)\n got %q\nwant %q", tc.why, tc.text, got, tc.want)
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("İ #ProLife anti–gun\xff rights http://a.b/c Roe v. Wade#a#NRA")
	f.Add("Critics of the former converts to from")
	f.Fuzz(func(t *testing.T, text string) {
		start, ends, counts := 0, map[*Topic]int{}, map[*Topic]int{}
		for _, m := range Builtin().Match(text) {
			if m.Start < start || m.Start < ends[m.Topic] || m.End <= m.Start || m.End > len(text) {
				t.Fatalf("%+v is out of order, overlaps or is out of bounds", m)
			}
			start, ends[m.Topic] = m.Start, m.End
			counts[m.Topic]++
		}
		for tp, n := range counts {
			if got := len(tp.Find(text)); got != n {
				t.Errorf("%s: Find has %d matches, Match %d", tp.Name, got, n)
			}
		}
		Builtin().Seeds(text)
		Builtin().Renounced(text)
		Builtin().Interpret(text)
		Phrase(text, "").Find(text)
	})
}

func BenchmarkMatch(b *testing.B) {
	text := strings.Repeat("Born in 1950 in a small town on the coast, she studied law and was elected to the state senate, "+
		"where she chaired the committee on transport for two terms. She opposed the death penalty. ", 10)
	Builtin().Match(text)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Builtin().Match(text)
	}
}
