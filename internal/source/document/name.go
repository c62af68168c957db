package document

import (
	"strings"

	"ethos/internal/text/names"
)

// PlainName spells a name as a speaker's is kept: "DR. ADA OKAFOR, JR." is "Ada Okafor Jr.".
func PlainName(written string) string {
	words := strings.Fields(strings.ReplaceAll(written, ",", " "))
	for len(words) > 2 && names.IsTitle(strings.ToLower(strings.TrimSuffix(words[0], ".")), names.Honorific) {
		words = words[1:]
	}
	if last := len(words) - 1; last > 0 &&
		(strings.EqualFold(words[last], "jr") || strings.EqualFold(words[last], "sr")) {
		words[last] += "."
	}
	return names.MixedCase(strings.Join(words, " "))
}
