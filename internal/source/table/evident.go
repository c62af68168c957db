package table

import (
	"bytes"
	"slices"
	"strings"

	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
)

// isEvident is true of the delimited files and YAML lists that can be nothing else. To the formats of plain text, a
// cell such as "Okafor: no" looks like a speaker's turn.
func isEvident(head []byte) bool {
	if source.IsZip(head) || markup.Match(head) || jsonrecord.Start(head) != nil {
		return false
	}
	return isEvidentYAML(head) || new(reader).isEvident(head)
}

func (t *reader) isEvident(head []byte) bool {
	// Every article passes through here, and most lack all separators but the comma.
	present := slices.DeleteFunc([]byte(separators), func(s byte) bool { return bytes.IndexByte(head, s) < 0 })
	_, found := findDialect(head, string(present), t.isEvidentHeader)
	return found
}

func (t *reader) isEvidentHeader(records []csvRecord, i int) bool {
	fields, below := records[i].fields, records[i+1:]
	if i == 0 && len(pollQuestions(columnsOf(fields))) > 0 { // its header holds whole sentences
		return true
	}
	if len(fields) < 2 || slices.ContainsFunc(fields, func(name string) bool { return len(name) > longestName }) {
		return false
	}
	regular := countWidth(below, len(fields))
	if 2*regular < len(below) {
		return false
	}
	// A writer puts a space after a comma, and a program does not.
	typed := slices.ContainsFunc(fields, func(name string) bool { return strings.HasPrefix(name, " ") || name == "" })
	if i == 0 && !typed && regular > 2 && regular == len(below) {
		return true
	}
	// A text's last line may be "Read it, text, and all".
	return (len(below) > 0 || i == 0 && !typed) && t.fits(columnsOf(fields))
}
