package topic

import (
	"slices"
	"testing"
)

func FuzzFilterChangesNoMatch(f *testing.F) {
	for _, text := range []string{
		"Roe v. Wade made ABORTION legal; gun-control did not follow",
		"see https://example.org/abortion and x#GunControlNow #prolife",
		"a gun\ncontrol law, the death–penalty, the death penalty: gun é control, so gun control",
		"éabortion abortioné “abortion” —atheism—\xffatheism Kurdistan marxism",
	} {
		f.Add(text)
	}
	filtered := Builtin().text()
	plain := *filtered
	plain.starts = filter{1<<64 - 1} // holds everything
	f.Fuzz(func(t *testing.T, text string) {
		if got, want := filtered.find(text), plain.find(text); !slices.Equal(got, want) {
			t.Errorf("%q: %v, but without the filter %v", text, got, want)
		}
	})
}
