package main

import "ethos/internal/ui/cli"

type buildVerb struct{ cli.Build }

func (*buildVerb) Help() string {
	return `The store remembers --model, --topics, --seeds, --min-support, --per-term, --occupations, --preset and --base. To change one, give it with no input.

Example:
  ethos build enwiki-pages-articles.xml.bz2 quotes.csv tweets/`
}

func (v *buildVerb) Run(c *console) error { return v.Execute(c.shared(), nil) }
