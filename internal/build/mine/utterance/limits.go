package utterance

import (
	"fmt"
	"slices"

	"ethos/internal/corpus"
)

// DropLongStatement is the reason for dropping words that are over the limit.
var DropLongStatement = fmt.Sprintf("a statement of over %d MiB", corpus.MaxStatement>>20)

// DropLongField is the reason for dropping a record of which HasLongField is true.
var DropLongField = fmt.Sprintf("a name, title, source or address of over %d KiB", corpus.MaxField>>10)

func checkSize(u *corpus.Utterance) (dropped string) {
	switch {
	case len(u.Text) > corpus.MaxStatement || len(u.Context) > corpus.MaxStatement:
		return DropLongStatement
	case HasLongField(u.Speaker.Name, u.Speaker.Title, u.Speaker.Credential, u.Source, u.Work, u.URL, u.Declared.Claim):
		return DropLongField
	}
	return ""
}

// HasLongField reports whether a name, title, source or address is over the limit.
func HasLongField(fields ...string) bool {
	return slices.ContainsFunc(fields, func(f string) bool { return len(f) > corpus.MaxField })
}
