package linear

import (
	"strings"
	"testing"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

func TestTokenise(t *testing.T) {
	for text, want := range map[string]string{
		"We can't, won’t and don't.":   "we can not , will not and do not .",
		"It's Lind's; I cannot":        "it is lind 's ; i can not",
		"#BanZoosNow @ada_o":           "ban zoos now <user>",
		"U.S. law of 1973 & 2.5 more?": "u s law of <year> and 2 5 more ?",
	} {
		var words []string
		for _, token := range tokenise(text) {
			words = append(words, token.word)
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAttitude(t *testing.T) {
	for _, c := range []struct {
		text   string
		sign   float32
		holder holder
		clear  bool
	}{
		{"I voted against repealing zoos.", 1, bySelf, true},
		{"We will repeal and replace zoos.", -1, bySelf, true},
		{"I oppose circuses and support zoos.", 1, bySelf, false},
		{"I oppose cruel zoos.", -1, bySelf, true},
		{"I reject zoos as immoral.", -1, bySelf, true},
		{"Cruel zoos are wrong.", -1, byNobody, true},
		{"Banning zoos is wrong.", 1, byNobody, true},
		{"It is wrong to ban zoos.", 1, byNobody, false},
		{"I don't think zoos are good.", -1, bySelf, true},
		{"Zoos should not be banned.", 1, byNobody, true},
		{"Zoos reduce suffering.", 1, byNobody, false},
		{"Ban zoos!", -1, byDuty, true},
		{"Congress must ban zoos.", -1, byDuty, true},
		{"I oppose zoo lobbyists.", -1, bySelf, false},
		{"Should we ban zoos?", -1, bySelf, false},
		{"I was against zoos until I saw one.", -1, bySelf, false},
		{"Republicans want to ban zoos.", -1, byOther, false},
		{"They say we must ban zoos.", -1, byOther, false},
		{"Zoos should ban smoking.", 0, byNobody, false},
		{"Zoos are not parks.", 0, byNobody, false},
		{"I am at the zoo.", 0, bySelf, false},
	} {
		got := read(model.Statement, model.Input{Topic: topic.Phrase("zoos", ""), Text: c.text}).mentions[0].attitude
		if got.sign != c.sign || got.holder != c.holder || got.clear != c.clear {
			t.Errorf("%q: got %+v, want sign %v, holder %s, clear %v", c.text, got, c.sign, c.holder, c.clear)
		}
	}
}

func TestAims(t *testing.T) {
	for _, c := range []struct {
		topic *topic.Topic
		term  string
		want  float32
	}{
		{catalogued("socialism"), "socialist", 1},
		{catalogued("student debt cancellation"), "student debt", -1},
		{catalogued("climate action"), "climate change", -1},
		{topic.Phrase("Schools should ban homework", ""), "homework", -1},
		{topic.Phrase("Schools should ban homework", ""), "schools", 0},
		{topic.Phrase("Homework is bad for children", ""), "children", 0},
		{topic.Phrase("Children are harmed by homework", ""), "children", 0},
		{&topic.Topic{Name: "dog tax", Claim: "A dog tax is fair", Terms: []string{"dog tax"}, Aliases: []string{"pet tax"}}, "pet tax", 1},
		{&topic.Topic{Name: "dog tax", Claim: "A dog tax is fair", Terms: []string{"dog tax"}, Aliases: []string{"strays"}}, "strays", 0},
	} {
		if got := polaritiesOf(c.topic).terms[termKey(c.term)]; got != c.want {
			t.Errorf("%q under %q has aim %v, want %v", c.term, c.topic.Claim, got, c.want)
		}
	}
}
