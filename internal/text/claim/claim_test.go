package claim

import (
	"slices"
	"testing"
)

func TestFormOf(t *testing.T) {
	for want, queries := range map[Form][]string{
		Phrase: {"", "?", "zoos", "harbour tolls", "harbour tolls?", "ban on zoos", "tolls for small boats", "free will",
			"cancel culture", "voting rights act"},
		Unclear:  {"Vaccines cause autism", "immigration lowers wages", "People never change", "The furlough scheme saved jobs"},
		Proposal: {"ban zoos", "Abolish the monarchy!"},
		Sentence: {
			"Should tipping be banned?", "does raising the minimum wage cost jobs", "Zoos are cruel", "Shouldn't zoos close?",
			"Should zoos close or not?", "WHO should be reformed", "What we eat is making us ill",
			"When zoos are banned, species die", "Should zoos close in cases of neglect or debt?",
		},
		Open: {"How should waste be stored?", "what's wrong with zoos", "To what extent is art useful?", "Are zoos good or bad?"},
	} {
		for _, query := range queries {
			if got := FormOf(query); got != want {
				t.Errorf("%q has form %d, want %d", query, got, want)
			}
		}
	}
}

func TestOf(t *testing.T) {
	for query, want := range map[string]string{
		"harbour  tolls?":           "We should support harbour tolls",
		"Ban zoos!":                 "We should ban zoos",
		"Vaccines cause autism":     "Vaccines cause autism",
		"should tipping be banned?": "should tipping be banned?",
	} {
		if got := Of(query); got != want {
			t.Errorf("%q claims %q, want %q", query, got, want)
		}
	}
}

func TestNegate(t *testing.T) {
	for claim, want := range map[string]string{
		"Zoos should be banned":           "Zoos should not be banned",
		"Zoos shouldn’t be banned":        "Zoos should be banned",
		"Growth cannot last":              "Growth can last",
		"Should zoos be banned?":          "Should zoos not be banned?",
		"Should zoos not be banned?":      "Should zoos be banned?",
		"Shouldn't we close zoos?":        "Should we not close zoos?",
		"Is tipping unfair?":              "Is tipping not unfair?",
		"Vaccines cause autism":           "It is not true that Vaccines cause autism",
		"Laws that are old deserve trust": "It is not true that Laws that are old deserve trust",
	} {
		if got := Negate(claim); got != want {
			t.Errorf("%q is denied by %q, want %q", claim, got, want)
		}
	}
}

func TestMeaningOf(t *testing.T) {
	const same, reverse, other = "the same", "the reverse", "another claim"
	for _, c := range [][3]string{
		{"Zoos should be allowed", "should zoos be legal", same},
		{"Zoos should be allowed", "Do you think we should allow zoos?", same},
		{"Zoos should be allowed", "Should zoos be allowed or not?", same},
		{"Zoos should be allowed", "Zoos must not be banned.", same},
		{"Zoos should be allowed", "Should we ban zoos?", reverse},
		{"Zoos should be allowed", "Zoos shouldn't be allowed", reverse},
		{"Zoos should be allowed", "Shouldn't zoos be banned?", reverse},
		{"Zoos should be allowed", "Should not zoos be banned?", reverse},
		{"Zoos should be allowed", "Don't you think zoos should be banned?", reverse},
		{"We should support zoos", "Do you oppose zoos?", reverse},
		{"Zoos should be allowed", "Are zoos allowed?", other},
		{"Zoos should be allowed", "Should small zoos be allowed?", other},
		{"Zoos should be allowed", "Should zoos be allowed in cities?", other},
		{"Tolls should be raised", "Should we increase tolls?", same},
		{"Tolls should be raised", "Should tolls be lowered?", other},
		{"Tolls should be raised", "Does raising tolls cost jobs?", other},
		{"Coal should be used", "Should we use coal?", same},
		{"People should not eat meat", "Should people eat meat?", reverse},
		{"Poverty does cause crime", "Does crime cause poverty?", other},
		{"The war was right", "Was the war wrong?", reverse},
		{"The war was right", "Is war wrong?", other},
		{"Some speech should be censored", "Some speech should not be censored", other},
		{"People who vote should be paid", "People who do not vote should be paid", other},
	} {
		a, b := MeaningOf(c[0]), MeaningOf(c[1])
		got := other
		if a.Key == b.Key {
			got = map[bool]string{true: same, false: reverse}[a.Negative == b.Negative]
		}
		if got != c[2] {
			t.Errorf("beside %q, %q is %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestOnlyAPlainAttitudeHasASubject(t *testing.T) {
	for claim, want := range map[string]string{
		"Should tipping be banned?":                "tipping",
		"We should support harbour tolls":          "harbour tolls",
		"Are zoos bad?":                            "zoos",
		"Should pupils be allowed phones?":         "",
		"Should phones in schools be banned?":      "",
		"Should tolls be raised?":                  "",
		"Is coffee good for you?":                  "",
		"Does raising the minimum wage cost jobs?": "",
	} {
		if got := MeaningOf(claim).Subject; got != want {
			t.Errorf("%q has the subject %q, want %q", claim, got, want)
		}
	}
}

func TestImplied(t *testing.T) {
	for query, want := range map[string][]string{
		"Are zoos good or bad?":                   {"Are zoos good?", "Are zoos bad?"},
		"Should zoos close, or should they stay?": {"Should zoos close?", "Should they stay?"},
		"why should we ban zoos":                  {"Should we ban zoos?"},
		"Why shouldn't zoos be open?":             {"Should zoos not be open?"},
		"Why zoos are cruel":                      {"Zoos are cruel"},
		"How should waste be stored?":             nil,
	} {
		if got := Implied(query); !slices.Equal(got, want) {
			t.Errorf("%q implies %q, want %q", query, got, want)
		}
	}
}

func TestUnframe(t *testing.T) {
	for query, want := range map[string][2]string{
		"What are the pros and cons of tipping?":  {"tipping"},
		"tipping debate":                          {"tipping"},
		"What does Ada Lind think about tipping?": {"tipping", "Ada Lind"},
		"Should schools teach debate?":            {"Should schools teach debate?"},
	} {
		if subject, speaker := Unframe(query); [2]string{subject, speaker} != want {
			t.Errorf("%q asks for %q by %q, want %q", query, subject, speaker, want)
		}
	}
}

func FuzzAnyQuery(f *testing.F) {
	for _, seed := range []string{"", "why not", "be", "is be", "we should not be", "Should it or not?", "don't", "n't n't", "is or is"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		Implied(query)
		Unframe(query)
		MeaningOf(Of(query))
		if Negate(query) == query {
			t.Errorf("%q is its own denial", query)
		}
	})
}
