package names

import "testing"

func TestKey(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"A.B. Okafor", "Sen. A. B. Okafor", true},
		{"AB OKAFOR", "Dr. A B Okafor, Ph.D.", true},
		{"Søren Lindé", "Soren Linde", true},
		{"Tomas Lind, Jr.", "Tomas Lind Jr", true},
		{"Tomas Lind Jr.", "Tomas Lind", false},
		{"Mrs. Tomas Lind", "Tomas Lind", false},
		{"Sen. Lind", "Lind", false},
		{"Tomas Lind (footballer)", "Tomas Lind", false},
	} {
		if (Key(c.a) == Key(c.b)) != c.same {
			t.Errorf("Key(%q) = %q, Key(%q) = %q", c.a, Key(c.a), c.b, Key(c.b))
		}
	}
}

func TestMixedCase(t *testing.T) {
	for name, want := range map[string]string{
		"ADA O'NEIL-McKAY": "Ada O'Neil-McKay", "H.W. MCKAY JR.": "H.W. McKay Jr.", "Tomas MacLIND III": "Tomas MacLind III",
		"JD Okafor": "JD Okafor", "LI Okafor": "Li Okafor", "MACK DeLIND": "Mack DeLind", "JOSÉ ÁLVA": "José Álva",
	} {
		if got := MixedCase(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
