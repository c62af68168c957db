// Package gigaword reads the stories of the English Gigaword corpus.
package gigaword

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/date"
	"ethos/internal/source/prose"
)

// Format reads Gigaword's SGML.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "gigaword" }

// start allows for the root element that people add to parse the files as XML.
var start = regexp.MustCompile(`(?i)^\s*(?:<[^<>]*>\s*){0,3}<DOC\s[^<>]*\btype\s*=\s*["']?(?:story|multi|advis|other)\b`)

func (format) Recognise(head []byte) source.Score { return source.Signature.If(start.Match(head)) }

var errUnclosed = errors.New("a <DOC> without its </DOC>")

// Read uses an HTML tokenizer, since the files are no XML: they have no root,
// and bare ampersands.
func (format) Read(_ context.Context, f source.File, emit func(corpus.Item) error) error {
	clipped := source.Clip(f, "<")
	tokens := html.NewTokenizer(clipped)
	tokens.SetMaxBuf(source.MaxClipped)
	var d *doc
	for line, next := 1, 1; ; line = next {
		kind := tokens.Next()
		next += bytes.Count(tokens.Raw(), []byte("\n"))
		if len(tokens.Raw()) > corpus.MaxText {
			next += clipped.LostLines()
		}
		name, _ := tokens.TagName()
		var err error
		switch {
		case kind == html.ErrorToken:
			return ending(tokens, d, line)
		case kind == html.StartTagToken && string(name) == "doc":
			if d != nil {
				err = emit(corpus.Item{Line: d.line, Bad: errUnclosed})
			}
			d = newDoc(tokens, line)
		case d == nil:
		case kind == html.EndTagToken && string(name) == "doc":
			err, d = emit(d.item(f.Origin())), nil
		case kind == html.TextToken:
			d.add(tokens.Text())
		default:
			tokens.NextIsNotRawText()
			d.meet(string(name), kind == html.StartTagToken)
		}
		if err != nil {
			return err
		}
	}
}

func ending(tokens *html.Tokenizer, open *doc, line int) error {
	switch err := tokens.Err(); {
	case errors.Is(err, html.ErrBufferExceeded):
		return fmt.Errorf("line %d: %w", line, source.ErrTooLong)
	case err != io.EOF:
		return err
	case open != nil:
		return fmt.Errorf("%w: the <DOC> of line %d does not end", source.ErrCutShort, open.line)
	case len(tokens.Raw()) > 0:
		return fmt.Errorf("%w: the tag on line %d does not end", source.ErrCutShort, line)
	}
	return nil
}

// doc is a <DOC> that is being read.
type doc struct {
	line     int
	id, kind string
	// within is "headline", "text" or "".
	within         string
	headline, text []byte
	// marked is true where <P> marks the paragraphs, whatever the line ends.
	marked bool
}

const paragraphMark = "\x00"

func newDoc(tokens *html.Tokenizer, line int) *doc {
	d := &doc{line: line}
	for more := true; more; {
		var key, value []byte
		switch key, value, more = tokens.TagAttr(); string(key) {
		case "id":
			d.id = strings.ToUpper(string(value))
		case "type":
			d.kind = strings.ToLower(string(value))
		}
	}
	return d
}

func (d *doc) meet(tag string, opens bool) {
	switch {
	case tag == "p":
		d.marked = true
		d.add([]byte(paragraphMark))
	case tag != "headline" && tag != "text":
	case opens:
		d.within = tag
	default:
		d.within = ""
	}
}

func (d *doc) add(text []byte) {
	switch {
	case d.size() > corpus.MaxText:
	case d.within == "headline":
		d.headline = append(d.headline, text...)
	case d.within == "text":
		d.text = append(d.text, text...)
	}
}

func (d *doc) size() int { return len(d.headline) + len(d.text) }

// docID is NYT_ENG_19950101.0008, or NYT19950101.0008 in the first edition.
var docID = regexp.MustCompile(`^([A-Z]{3})(?:_([A-Z]{3})_)?(\d{8})`)

var agencies = map[string]string{
	"AFP": "Agence France-Presse", "AFE": "Agence France-Presse",
	"APW": "Associated Press",
	"CNA": "Central News Agency of Taiwan",
	"LTW": "Los Angeles Times/Washington Post Newswire",
	"NYT": "New York Times Newswire",
	"WPB": "Washington Post/Bloomberg Newswire",
	"XIN": "Xinhua News Agency", "XIE": "Xinhua News Agency",
}

func (d *doc) item(collection string) corpus.Item {
	id := docID.FindStringSubmatch(d.id)
	switch {
	case d.kind != "story":
		// The others are lists, digests of unrelated items, and notes to editors.
		return source.Skipped(d.line, "not a story")
	case id != nil && id[2] != "" && id[2] != "ENG":
		return source.Skipped(d.line, prose.NotEnglish)
	case d.size() > corpus.MaxText:
		return corpus.Item{Line: d.line, Bad: source.ErrLongText}
	case !utf8.Valid(d.text) || !utf8.Valid(d.headline):
		return corpus.Item{Line: d.line, Bad: source.ErrNotUTF8}
	}
	story := &corpus.Document{Title: prose.OneLine(string(d.headline)), Text: strings.Join(d.paragraphs(), "\n"), Source: collection}
	if story.Text == "" {
		return source.Skipped(d.line, prose.NoArticle)
	}
	if id != nil {
		story.Source = cmp.Or(agencies[id[1]], collection)
		story.Date = date.Of(id[3])
	}
	return corpus.Item{Line: d.line, Document: story}
}

func (d *doc) paragraphs() []string {
	if !d.marked {
		return prose.Paragraphs(string(d.text))
	}
	var paragraphs []string
	for p := range strings.SplitSeq(string(d.text), paragraphMark) {
		if p = prose.OneLine(p); p != "" {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}
