package mine

import (
	"fmt"
	"slices"
	"strings"

	"ethos/internal/corpus"
)

// mostLines bounds a page's memory: a line of three bytes may be a block of three hundred.
const mostLines = 250_000

// The reasons for which a record is too large to mine.
var (
	dropLongText      = fmt.Sprintf("a page or article of over %d MiB", corpus.MaxText>>20)
	dropManyLines     = fmt.Sprintf("a page of over %d lines", mostLines)
	dropLongStatement = fmt.Sprintf("a statement of over %d MiB", corpus.MaxStatement>>20)
	dropLongField     = fmt.Sprintf("a name, title, source or address of over %d KiB", corpus.MaxField>>10)
)

// oversize says which limit a page or a document is past, if any.
func oversize(item corpus.Item) (dropped string) {
	switch p, d := item.Page, item.Document; {
	case p != nil && len(p.Wikitext) > corpus.MaxText, d != nil && len(d.Text) > corpus.MaxText:
		return dropLongText
	case p != nil && len(p.Wikitext) > mostLines && strings.Count(p.Wikitext, "\n") > mostLines:
		return dropManyLines
	case p != nil && hasLongField(p.Title, p.Site, p.Redirect), d != nil && hasLongField(d.Title, d.Source, d.URL):
		return dropLongField
	}
	return ""
}

func checkSize(u *corpus.Utterance) (dropped string) {
	switch {
	case len(u.Text) > corpus.MaxStatement || len(u.Context) > corpus.MaxStatement:
		return dropLongStatement
	case hasLongField(u.Speaker.Name, u.Speaker.Title, u.Source, u.Work, u.URL):
		return dropLongField
	}
	return ""
}

func hasLongField(fields ...string) bool {
	return slices.ContainsFunc(fields, func(f string) bool { return len(f) > corpus.MaxField })
}
