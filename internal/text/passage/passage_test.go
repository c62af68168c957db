package passage

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestCutLosesNothingAndBoundsEachPassage(t *testing.T) {
	const sentence = "Dr. Okafor told Mr. Lind that the harbour toll should stay. "
	for name, text := range map[string]string{
		"short paragraphs": strings.Repeat(sentence+"\r\n\n", 40),
		"no line breaks":   strings.Repeat(sentence, 200),
		"no stops":         strings.Repeat("toll ", 2000),
		"no spaces":        strings.Repeat("é€", 2000),
	} {
		passages := Cut(text)
		if squeezed := func(s string) string { return strings.Join(strings.Fields(s), "") }; squeezed(strings.Join(passages, " ")) != squeezed(text) {
			t.Errorf("%s: the passages are not the text", name)
		}
		for _, p := range passages {
			if len(p) > enough+most+10 || !utf8.ValidString(p) || strings.Contains(p, "\n\n") || strings.Contains(text, "stay.") && !strings.HasSuffix(p, "stay.") {
				t.Errorf("%s: a passage is %q", name, p)
			}
		}
	}
	if got := Cut(" \n\n"); got != nil {
		t.Errorf("a blank text gives %q", got)
	}
}

func TestStems(t *testing.T) {
	got := NewStemmer().Stems(`The café’s "OWNERS" opposed 24-hour tolls: toll* OR cafe` + "\u0301s")
	if want := strings.Fields("cafe owner oppos 24 hour toll toll cafe"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHeadingIsNoPartOfTheSentenceBelowIt(t *testing.T) {
	got := Sentences("Tolls\nMr. Lind objects. He pays them.")
	if want := []string{"Tolls", "Mr. Lind objects.", "He pays them."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIsProse(t *testing.T) {
	for sentence, want := range map[string]bool{
		`Harbour tolls are unfair because small boats pay the most.`:                             true,
		"``Harbour tolls have ruined the fleet,'' the skipper said.":                             true,
		`“We cannot afford harbour tolls any longer!”`:                                           true,
		`eFerry says that harbour tolls would double its fares.`:                                 true,
		`Ada Okafor of North Verrand says the Harbour Toll Act is unfair.`:                       true,
		`Update after update has shown that the tolls do not pay.`:                               true,
		`Harbour tolls are unfair.`:                                                              false,
		`Why Harbour Tolls Are Bad for Verrand and Its Fleet.`:                                   false,
		`HARBOUR TOLLS ARE BAD FOR VERRAND AND ITS FLEET.`:                                       false,
		`Council votes to keep the harbour tolls for another year`:                               false,
		`and so the harbour tolls were kept for another year.`:                                   false,
		`The council said that the harbour tolls would be...`:                                    false,
		`Are harbour tolls really unfair to the smaller boats?`:                                  false,
		`* Harbour tolls are unfair because small boats pay the most.`:                           false,
		`2. Harbour tolls are unfair because small boats pay the most.`:                          false,
		`Topics are tolls, ferries, quays, nets, buoys, tides and fog.`:                          false,
		`Click here to learn why harbour tolls are bad for you.`:                                 false,
		`Sign up for our newsletter and we will keep you posted on tolls.`:                       false,
		`Read more: harbour tolls are unfair to the smaller boats.`:                              false,
		`Ada Okafor (pictured) has opposed the harbour tolls for years.`:                         false,
		`Los peajes del puerto son injustos para los barcos de la flota.`:                        false,
		`The tolls are ` + strings.Repeat("very ", mostWords) + `unfair to the smallest of all.`: false,
	} {
		if IsProse(sentence) != want {
			t.Errorf("IsProse(%q) is %v", sentence, !want)
		}
	}
}

func BenchmarkStems(b *testing.B) {
	text := strings.Repeat("The council said that harbour tolls would pay for dredging the northern channel. ", 10)
	s := NewStemmer()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		s.Stems(text)
	}
}
