package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/text/quotes"
)

type quotesVerb struct {
	File string `arg:"" optional:"" help:"An article as plain text, or Gigaword SGML. Default: standard input."`
	jsonFlag
	encodingFlag
}

func (*quotesVerb) Help() string {
	return `A quotation has no speaker where the text is unclear, or credits an organisation or somebody unnamed.

Examples:
  ethos quotes article.txt
  ethos quotes --json < article.txt`
}

func (v *quotesVerb) Run(c *console) error {
	return c.read(v.File, v.Encoding, func(in io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(in, source.MaxInMemory+1))
		if len(data) > source.MaxInMemory {
			return fmt.Errorf("%s has over %d MiB; split it, or read it with ethos build", inputName(v.File), source.MaxInMemory>>20)
		}
		content := string(data)
		if err = cmp.Or(err, source.CheckText(content)); err != nil {
			return fmt.Errorf("%s: %w", inputName(v.File), err)
		}
		return v.print(c, content)
	})
}

func (v *quotesVerb) print(c *console, content string) (lost error) {
	// A lone CR ends a line too. Each keeps its length, so that offsets hold.
	lineEnds := strings.NewReplacer("\r\n", "\r\n", "\r", "\n")
	offset := 0
	// Who is named in one of Gigaword's documents says nothing about the next.
	for article := range strings.SplitAfterSeq(content, "</DOC>") {
		var records []quotes.Record
		if len(article) > corpus.MaxText {
			lost = fmt.Errorf("%s: from character %d: %w", inputName(v.File), offset, source.ErrLongText)
		} else {
			records = quotes.Records(lineEnds.Replace(article), offset)
		}
		offset += utf8.RuneCountInString(article)
		if v.JSON {
			if err := printJSON(c, records...); err != nil {
				return err
			}
			continue
		}
		for _, r := range records {
			c.print("%s: “%s”", cmp.Or(r.Speaker, "(no speaker)"), oneLine(r.Text))
		}
	}
	return lost
}
