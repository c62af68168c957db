package wikigen

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
)

// Entities are real Wikidata entities, each cut where a copy adds to a name or an id.
type Entities [][][]byte

// identifying are the paths of what ethos would join two people by.
var identifying = []string{
	"sitelinks.enwiki.title", "labels.en.value", "aliases.en.#.value",
	"claims.P2002.#.mainsnak.datavalue.value", "claims.P1157.#.mainsnak.datavalue.value",
}

// ReadEntities takes a dump with an entity on each line.
func ReadEntities(dump []byte) (Entities, error) {
	var all Entities
	for line := range bytes.Lines(dump) {
		line = bytes.TrimRight(line, ",\r\n")
		id := gjson.GetBytes(line, "id")
		if !corpus.WikidataID.MatchString(id.Str) {
			continue
		}
		var ends []int
		for _, names := range gjson.GetManyBytes(line, identifying...) {
			for _, name := range names.Array() {
				ends = append(ends, closingQuotes(line, name.Raw)...)
			}
		}
		slices.Sort(ends)
		// A copy starts with an id of its own, so the old one gets another key.
		line = bytes.Clone(line)
		copy(line[bytes.LastIndex(line[:id.Index], []byte(`"id"`)):], `"of"`)
		var pieces [][]byte
		from := len("{")
		for _, end := range append(slices.Compact(ends), len(line)) {
			pieces, from = append(pieces, line[from:end]), end
		}
		all = append(all, pieces)
	}
	if len(all) == 0 {
		return nil, errors.New("the sample has no Wikidata items, one to a line")
	}
	return all, nil
}

// closingQuotes finds where each occurrence of a JSON string as a title or a value ends.
func closingQuotes(line []byte, quoted string) (ends []int) {
	for _, m := range regexp.MustCompile(`"(?:title|value)": ?`+regexp.QuoteMeta(quoted)).FindAllIndex(line, -1) {
		ends = append(ends, m[1]-1)
	}
	return ends
}

// WriteWikidata writes a JSON dump of size bytes, and up to one entity more. It counts them as Others.
func (e Entities) WriteWikidata(ctx context.Context, w io.Writer, size int64, seed uint64) (Counts, error) {
	var c Counts
	out := bufio.NewWriterSize(w, 1<<20)
	line := []byte("[\n")
	for ; (c.Others == 0 || c.Bytes < size) && ctx.Err() == nil; c.Others++ {
		line = fmt.Appendf(line, `{"id":"Q%d",`, c.Others+1)
		for i, piece := range e[c.Others%len(e)] {
			if i > 0 {
				line = copyWord(line, uint64(c.Others/len(e))+seed)
			}
			line = append(line, piece...)
		}
		if _, err := out.Write(line); err != nil {
			return c, err
		}
		c.Bytes += int64(len(line))
		line = append(line[:0], ",\n"...)
	}
	n, _ := out.WriteString("\n]\n") // Flush has the error
	c.Bytes += int64(n)
	return c, errors.Join(out.Flush(), ctx.Err())
}
