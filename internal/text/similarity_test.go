package text

import "testing"

func TestLikeness(t *testing.T) {
	const (
		short = "Censorship is the mother of virtue."
		long  = "A nation that fears its own printers has already lost the argument. Give me a noisy press and a quiet army, and I will sleep half way to noon."
	)
	for _, c := range []struct {
		listed, said string
		want         bool
	}{
		{short, "“CENSORSHIP is the mother of virtue!”", true},
		{short, "Censorship is the mother of all virtues", true},
		{short, "Censorship, my friends, is the mother of virtue!", true},
		{short, "Remember, my friends: censorship is the mother of virtue.", true},
		{short, "We have debated this bill for three long weeks in both chambers. Censorship is the mother of virtue. I shall vote accordingly.", true},
		{short, "Censorship is not the mother of virtue.", false},
		{short, "Censorship isn't the mother of virtue.", false},
		{short, "Censorship is the mother of ignorance.", false},
		{short, "Virtue is the mother of censorship.", false},
		{short, "The mother of virtue", false},
		{long, "A nation that fears its own printers has already lost the argument.", true},
		{long, "Any nation which fears its printers has lost the argument", true},
		{long, "Give me a noisy press and a silent army and I'll sleep halfway to noon.", true},
		{long, "A nation that does not fear its own printers has already lost the argument.", false},
		{long, "You have already lost the argument.", false},
		{long, "Our nation has printers, a press and an army, and fears no argument.", false},
		{"I don't trust a clock-maker who is early.", "I do not trust a clockmaker who is early", true},
		{"It is what it is.", "It is what it is", true},
		{"It is what it is.", "It is what we make it.", false},
		{"", "", false},
	} {
		if got := NewSaying(c.said).Similarity(NewSaying(c.listed)); got > 0 != c.want {
			t.Errorf("%q against %q: likeness %d, want a match: %v", c.said, c.listed, got, c.want)
		}
	}
}
