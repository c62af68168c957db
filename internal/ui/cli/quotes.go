package cli

import (
	"cmp"
	"io"

	"ethos/internal/app"
	"ethos/internal/text/quotes"
)

type quotesVerb struct {
	File string `arg:"" optional:"" help:"An article as plain text, or Gigaword SGML. Default: standard input."`
	JSONFlag
	EncodingFlag
}

func (*quotesVerb) Help() string {
	return `A quotation has no speaker where the text is unclear, or credits an organisation or somebody unnamed.

Examples:
  ethos quotes article.txt
  ethos quotes --json < article.txt`
}

func (v *quotesVerb) Run(c *Console) error {
	return c.read(v.File, v.Encoding, func(in io.Reader) error {
		return inInput(v.File, app.Quotations(in, func(r quotes.Record) error {
			if v.JSON {
				return PrintJSON(c, r)
			}
			c.Print("%s: “%s”", cmp.Or(r.Speaker, "(no speaker)"), oneLine(r.Text))
			return nil
		}))
	})
}
