package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"ethos/internal/quotes"
	"ethos/internal/source"
)

type quotesVerb struct {
	File string `arg:"" optional:"" help:"An article as plain text, or Gigaword SGML. Default: standard input."`
	jsonFlag
	Encoding string `placeholder:"NAME" help:"The text's character set (default: UTF-8, or what a byte order mark says)."`
}

func (*quotesVerb) Help() string {
	return `A quotation has no speaker where the text is unclear, or credits an organisation or somebody unnamed.

Examples:
  ethos quotes article.txt
  ethos quotes --json < article.txt`
}

func (v *quotesVerb) Run(c *console) error {
	in, err := c.open(v.File)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	decoded, err := source.Decoded(in, v.Encoding)
	if err != nil {
		return usageError{err}
	}
	content, err := io.ReadAll(decoded)
	if err != nil {
		return err
	}
	if !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
		return fmt.Errorf("%s is not UTF-8 text; unpack it if it is compressed, or name its character set, as in --encoding windows-1252", cmp.Or(v.File, "standard input"))
	}
	offset := 0
	// Who is named in one of Gigaword's documents says nothing about the next.
	for article := range strings.SplitAfterSeq(string(content), "</DOC>") {
		records := quotes.Records(article, offset)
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
	return nil
}
