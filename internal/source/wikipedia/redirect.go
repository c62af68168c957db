package wikipedia

import (
	"strings"

	"ethos/internal/text/wikitext"
)

// redirectIn is the target of a page that starts with #REDIRECT, or "". Old
// schemas have no <redirect> element, or one without a title.
func redirectIn(markup string) string {
	const word = "#redirect"
	s := strings.TrimSpace(markup)
	if len(s) < len(word) || !strings.EqualFold(s[:len(word)], word) {
		return ""
	}
	s, opened := strings.CutPrefix(strings.TrimLeft(s[len(word):], ": \t\n"), "[[")
	target, _, closed := strings.Cut(s, "]]")
	if !opened || !closed {
		return ""
	}
	target, _, _ = strings.Cut(target, "|")
	return wikitext.Title(target)
}
