package dataset

import (
	"slices"
	"testing"

	"ethos/internal/text/topic"
)

func on(name, text string) Item { return item(text, topic.Phrase(name, ""), text) }

func TestSubjectsUnderOtherNames(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"death penalty", "We should abolish capital punishment", true},
		{"marijuana legalization", "We should legalize cannabis", true},
		{"gun control", "We should abolish the right to keep and bear arms", true},
		{"gun control", "Should Adults Have the Right to Carry a Concealed Handgun?", true},
		{"nuclear energy", "We should further exploit nuclear power", true},
		{"nuclear energy", "Store nuclear waste underground", true},
		{"abortion", "This house would ban partial birth abortions", true},
		{"cloning", "We should ban human cloning", true},
		{"school uniforms", "We should abandon the use of school uniform", true},
		{"school choice", "This house would fund education using a voucher scheme", true},
		{"labor unions", "This house would abolish all collective bargaining rights claimed by trades unions", true},
		{"term limits", "This house would enforce term limits on the legislative branch of government", true},
		{"animal rights", "Should Animals Be Used for Scientific or Commercial Testing?", true},
		{"vegetarianism", "Humans should stop eating meat", true},
		{"gay marriage", "same-sex marriage", true},
		{"We should ban fast food", "Is Fast Food Harmful?", true},
		{"Do violent video games cause crime?", "We should ban video games", true},
		{"nuclear energy", "All nations have a right to nuclear weapons", false},
		{"school uniforms", "We should prohibit school prayer", false},
		{"We should ban fast food", "We should ban whaling", false},
		{"Homeopathy brings more harm than good", "Foster care brings more harm than good", false},
	} {
		for _, names := range [][2]string{{c.a, c.b}, {c.b, c.a}} {
			if got := Subject(names[0]).Covers(topic.Phrase(names[1], "")); got != c.same {
				t.Errorf("%q covers %q: %v", names[0], names[1], got)
			}
		}
	}
}

func TestWithout(t *testing.T) {
	held := []Item{on("gun control", "They do n't make us safer , he said ."), on("school uniforms", "Ties itch")}
	paired := on("trams", "Quiet")
	paired.Other = "TIES itch!"
	items := []Item{
		on("zoos", "They don’t make us safer, he said."), paired,
		on("We should limit the right to bear arms", "It saves lives"), on("trams", "Nobody needs a handgun on a tram"), on("trams", "Ride on #GunControl"),
		on("trams", "Work has begun"),
	}
	texts := func(items []Item) (all []string) {
		for _, it := range items {
			all = append(all, it.Text)
		}
		return all
	}
	for name, c := range map[string]struct{ got, want []Item }{
		"Without":      {Without(items, held), items[5:]},
		"WithoutTexts": {WithoutTexts(items, held), items[2:]},
		"Subject":      {Subject("gun control").without(items), []Item{items[0], items[1], items[5]}},
		"nothing held": {Without(items, nil), items},
	} {
		if !slices.Equal(texts(c.got), texts(c.want)) {
			t.Errorf("%s keeps %q, want %q", name, texts(c.got), texts(c.want))
		}
	}
}

func TestUntaught(t *testing.T) {
	got, err := Untaught(t.Context(), folder(t, "topics.tsv", "topic\tclaim\tuntaught\ntrams\tBuild\tno\nzoos\tKeep\tyes\n"))
	if err != nil || !slices.Equal(got, []string{"zoos"}) {
		t.Errorf("got %q, %v", got, err)
	}
}
