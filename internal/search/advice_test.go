package search

import "testing"

func TestFetchCommandIsSafeToPaste(t *testing.T) {
	for subject, want := range map[string]string{
		"Zoë O'Lind (judge)":    `ethos fetch "Zoë O'Lind (judge)"`,
		"zoos\"; $(date) `id`!": `ethos fetch "zoos (date) id"`,
		"--db x":                `ethos fetch "db x"`,
		"???":                   "",
	} {
		if got := fetchCommand(subject); got != want {
			t.Errorf("fetchCommand(%q) = %q, want %q", subject, got, want)
		}
	}
}
