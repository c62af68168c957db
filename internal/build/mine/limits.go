package mine

import (
	"fmt"
	"strings"

	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
)

// mostLines bounds a page's memory: a line of three bytes may be a block of three hundred.
const mostLines = 250_000

// The reasons for which a record is too large to mine.
var (
	dropLongText  = fmt.Sprintf("a page or article of over %d MiB", corpus.MaxText>>20)
	dropManyLines = fmt.Sprintf("a page of over %d lines", mostLines)
)

// oversize says which limit a page or a document is past, if any.
func oversize(item corpus.Item) (dropped string) {
	switch p, d := item.Page, item.Document; {
	case p != nil && len(p.Wikitext) > corpus.MaxText, d != nil && len(d.Text) > corpus.MaxText:
		return dropLongText
	case p != nil && len(p.Wikitext) > mostLines && strings.Count(p.Wikitext, "\n") > mostLines:
		return dropManyLines
	case p != nil && utterance.HasLongField(p.Title, p.Site, p.Redirect), d != nil &&
		utterance.HasLongField(d.Title, d.Source, d.URL):
		return utterance.DropLongField
	}
	return ""
}
