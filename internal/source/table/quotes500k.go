package table

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/text"
	"ethos/internal/text/names"
)

// isQuotes500K tells that collection from a user's table with the same three
// columns by its lists of tags.
func isQuotes500K(c columns, sample []row) bool {
	return c.named() == 3 && slices.ContainsFunc(sample, func(r row) bool {
		category := r.get("category")
		return strings.Contains(category, ", ") && lowerCaseTags.MatchString(category)
	})
}

// misattributed reports whether readers have tagged a quotation as somebody else's.
func misattributed(tags string) bool {
	return strings.Contains(strings.ToLower(tags), "misattribut")
}

var errSplit = errors.New("the quotation runs on into the author column: the row was split at a semicolon")

var (
	lowerCaseTags = regexp.MustCompile(`^[^\s\p{Lu},]+(, ?[^\s\p{Lu},]+)*,?$`)
	titleCaseTags = regexp.MustCompile(`^(\S+|[\pL' -]+(, \p{Lu}[\pL'-]*( \p{Lu}[\pL'-]*)*)+)$`)
	fullStop      = regexp.MustCompile(`[.!?…]["'”’)\]]*$`)
	abbreviation  = regexp.MustCompile(`(?i)(^|[ .])(\pL|jr|sr|dr|inc|esq|al|co|ltd|phd|md)\.$`)
)

// splitAtSemicolon recognises a row whose author cell holds the rest of the
// quotation, and whose tags hold the author or yet more of it. No one sign will
// do: bell hooks writes her name in lower case, and titles end in full stops.
// tagsOnly says that the table is known to have nothing else under category.
func splitAtSemicolon(quote, author, category string, tagsOnly bool) bool {
	name, _, _ := strings.Cut(author, ",")
	words := strings.Fields(name)
	lower := 0
	for _, word := range words {
		if text.StartsLower(word) && !names.IsConnector(word) && word != "and" {
			lower++
		}
	}
	quoteOpen := !fullStop.MatchString(quote)
	sentence := fullStop.MatchString(author) && !abbreviation.MatchString(author)
	if category == "" || lowerCaseTags.MatchString(category) {
		return quoteOpen && lower >= 2 && (sentence && len(words) > 2 || category == "" && text.StartsLower(author) && len(words) > 4)
	}
	if quoteOpen && tagsOnly && !titleCaseTags.MatchString(category) {
		return true
	}
	if quoteOpen && (sentence && !strings.Contains(author, ",") || text.StartsLower(author) && strings.Contains(category, " ")) {
		return true
	}
	return sentence && lower > 0 && (quoteOpen || len(words) > 2) || quoteOpen && lower >= 2 && len(words) > 2
}
