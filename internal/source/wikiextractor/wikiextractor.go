// Package wikiextractor reads Wikipedia articles that have been reduced to
// text: WikiExtractor's output, and JSON records of a title and a text.
package wikiextractor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/prose"
)

// Format reads WikiExtractor's <doc> elements.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "wikiextractor" }

// docStart takes the title to the end of its line, since quotation marks in it are not escaped.
var docStart = regexp.MustCompile(`^\s*<doc id="\d+"(?: revid="\d*")? url="([^"]*)" title="(.*)">\s`)

func (format) Recognise(head []byte) source.Score { return source.Signature.If(docStart.Match(head)) }

var errUnclosed = errors.New("a <doc> without its </doc>")

func (format) Read(_ context.Context, f source.File, emit func(corpus.Item) error) error {
	lines := source.Lines(f)
	var open []string // the match of docStart
	var text []byte
	start, n := 0, 0
	for lines.Scan() {
		n++
		var err error
		switch line := bytes.TrimSpace(lines.Bytes()); {
		case bytes.HasPrefix(line, []byte("<doc ")):
			if start > 0 {
				err = emit(corpus.Item{Line: start, Bad: errUnclosed})
			}
			open, text, start = docStart.FindStringSubmatch(string(line)+"\n"), text[:0], n
		case start > 0 && string(line) == "</doc>":
			err, start = emit(docItem(open, text, start)), 0
		case start > 0 && len(text) <= corpus.MaxText:
			text = append(append(text, line...), '\n')
		}
		if err != nil {
			return err
		}
	}
	if lines.Err() == nil && start > 0 {
		return fmt.Errorf("%w: the <doc> of line %d does not end", source.ErrCutShort, start)
	}
	return lines.Err()
}

func docItem(open []string, text []byte, line int) corpus.Item {
	switch {
	case open == nil:
		return corpus.Item{Line: line, Bad: errors.New("a <doc> without an id, a url and a title")}
	case len(text) > corpus.MaxText:
		return corpus.Item{Line: line, Bad: source.ErrLongText}
	case !utf8.Valid(text) || !utf8.ValidString(open[2]):
		return corpus.Item{Line: line, Bad: source.ErrNotUTF8}
	}
	return item(open[1], open[2], strings.TrimPrefix(string(text), open[2]+"\n"), line)
}

func item(address, title, text string, line int) corpus.Item {
	page := &corpus.Page{Site: "https://en.wikipedia.org/wiki/", Title: html.UnescapeString(title), Plain: true}
	if u, err := url.Parse(address); err == nil && u.Host != "" {
		page.Site = "https://" + u.Host + "/wiki/"
	}
	if strings.Contains(page.Site, ".wikiquote.org/") {
		// The sources and headings that tell true quotations from false ones are gone.
		return source.Skipped(line, "Wikiquote without its markup")
	}
	// WikiExtractor writes a redirect as a page without text.
	if page.Wikitext = markup(text); page.Wikitext == "" {
		return source.Skipped(line, prose.NoArticle)
	}
	return corpus.Item{Line: line, Page: page}
}
