package claims

import (
	"strings"
	"testing"
)

func TestWordings(t *testing.T) {
	for _, c := range []struct{ claim, opposites, question string }{
		{"We should ban cars", "We should not ban cars|We should allow cars", "Should we ban cars?"},
		{"France is right to tax flights.", "France is not right to tax flights", "Is France right to tax flights?"},
		{"Tolls can cut traffic", "Tolls cannot cut traffic", "Can Tolls cut traffic?"},
		{"The city must build trams", "The city should not build trams", "Must the city build trams?"},
		{"Cars should not be taxed", "Cars should be taxed", ""},
		// No rule is safe for these.
		{"Tolls cut traffic", "", ""},
		{"Should we ban cars?", "", ""},
		{"Some taxes are fair", "", ""},
		{"People who are rich should pay", "", ""},
		{"Scientists say the earth is warming", "", ""},
		{"Tolls are never fair", "", ""},
		{"Trams are safe, but buses aren't", "", ""},
		{"Free will is real", "", ""},
		{"We should", "", ""},
		{"", "", ""},
	} {
		if got := strings.Join(opposites(c.claim), "|"); got != c.opposites {
			t.Errorf("the opposites of %q are %q, want %q", c.claim, got, c.opposites)
		}
		if c.question == "" {
			c.question = c.claim
		}
		if got := question(c.claim); got != c.question {
			t.Errorf("%q as a question is %q, want %q", c.claim, got, c.question)
		}
	}
}
