package topic

import (
	"slices"
	"strings"
)

// Spellings lists the ways to write the topic's terms, weak ones too, as words
// in lower case. An index that looks for them finds the texts that Find could
// match, but for those with a term inside a hashtag.
func (t *Topic) Spellings() []string {
	phrases := slices.Clone(t.WeakTerms)
	for _, tm := range t.terms() {
		phrases = append(phrases, tm.text)
	}
	var all []string
	for _, phrase := range phrases {
		for _, spelt := range spellings(phrase) {
			if ws := words(spelt); len(ws) > 0 {
				all = append(all, strings.Join(ws, " "))
				ws[len(ws)-1] = plural(ws[len(ws)-1])
				all = append(all, strings.Join(ws, " "))
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
