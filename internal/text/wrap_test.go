package text

import (
	"strings"
	"testing"
)

func TestWidth(t *testing.T) {
	const turn = "OKAFOR: We must raise the minimum wage this year.\n"
	for text, want := range map[string]int{
		"We must raise the minimum wage, and\nsoon.":                                  35,
		"WE MUST RAISE THE MINIMUM WAGE\nBECAUSE RENTS HAVE DOUBLED IN\nTHE HARBOUR.": 30,
		"A headline that fills most of a line\nWe must raise the minimum wage.":       0,
		"We must raise the minimum wage, and\nsoon.\n" + strings.Repeat("Long. ", 40): 0,
		strings.Repeat(turn+turn+"LIND: But think of all the shops that would\n", 3):  0,
	} {
		if got := WrapWidth(strings.Split(text, "\n")); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestEnds(t *testing.T) {
	for line, want := range map[string][2]bool{
		"It is so.”)": {true, true}, "Well…": {true, true}, "She said:": {false, true}, `a "living wage"`: {false, true}, "Wages to rise": {}, "": {},
	} {
		if got := [2]bool{EndsSentence(line), IsRunning(line)}; got != want {
			t.Errorf("%q: got %v, want %v", line, got, want)
		}
	}
}
