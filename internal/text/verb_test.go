package text_test

import (
	"testing"

	"ethos/internal/text"
)

func TestHasVerb(t *testing.T) {
	for s, want := range map[string]bool{
		"Freedom of the press guards every other freedom.": true,
		"A free market rewards all effort.":                true,
		"Censorship is wrong.":                             true,
		"Ban assault weapons now!":                         true,
		"Gun control works.":                               true,
		"The embargo starved millions.":                    true,
		"A great imperative imparts an impulse.":           true,
		"It’s a disgrace.":                                 true,
		"FOUR MORE YEARS!":                                 false,
		"A failure of leadership and of courage.":          false,
		"Happy birthday to the Navy!":                      false,
		"":                                                 false,
	} {
		if got := text.HasVerb(s); got != want {
			t.Errorf("HasVerb(%q) = %v", s, got)
		}
	}
}

func TestAllMayBeASubject(t *testing.T) {
	for _, s := range []string{"It all matters.", "It all counts."} {
		if !text.HasVerb(s) {
			t.Errorf("%q has no verb", s)
		}
	}
}
