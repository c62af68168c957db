package text

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSentences(t *testing.T) {
	// "|" marks each break.
	for _, marked := range []string{
		"Lind said, “Nuclear power is safe.”| Okafor disagreed.",
		`She said "No."| (It was late.)| He left.`,
		`"Is it safe?" she asked.| Nobody knew.`,
		"He backed H.R. 3 in the U.S. House.| It failed.",
		"She cited Roe v. Wade twice.| Sen. J. R. Lind did not.",
		"He left the U.S.| He never came back.",
		"It is No. 5 in vol. 2, p. 7.| Prof. Émile Lind read it.",
		"He fought in World War I.| Then he taught.",
		"I thank my right hon. Friend.| The hon. Member for Tarn is wrong.",
		"The Act, 1 Stat. 51, said so.| Nobody read it.",
		"No full stop",
	} {
		s := strings.ReplaceAll(marked, "|", "")
		var got []string
		for _, span := range Sentences(s) {
			got = append(got, s[span.Start:span.End])
		}
		if diff := cmp.Diff(strings.Split(marked, "| "), got); diff != "" {
			t.Error(diff)
		}
	}
	if got := Sentences(" \n "); len(got) != 0 {
		t.Errorf("spaces gave %v", got)
	}
}

func TestLongRunsOfSpacesMoveNoSentence(t *testing.T) {
	gap := strings.Repeat(" ", 1000)
	want := []string{"It rose" + gap + "again.", "Nobody knew why.", "Then it fell."}
	s := strings.Join(want, gap) + gap
	var got []string
	for _, span := range Sentences(s) {
		got = append(got, s[span.Start:span.End])
	}
	if !cmp.Equal(got, want) {
		t.Errorf("got %.40q", got)
	}
}
