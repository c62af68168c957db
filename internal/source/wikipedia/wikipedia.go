// Package wikipedia streams the pages of a MediaWiki XML export, of any schema version.
package wikipedia

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/orisano/gosax"
	"golang.org/x/text/unicode/norm"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Format reads MediaWiki export XML. It emits each page at its newest revision.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "MediaWiki export" }

// Recognise also accepts bare <page> elements, as cut from a multistream dump.
func (format) Recognise(head []byte) source.Score { return source.Signature.If(isExport(head)) }

func isExport(head []byte) bool {
	r := gosax.NewReaderSize(bytes.NewReader(head), len(head))
	for {
		e, err := r.Event()
		if err != nil {
			return false
		}
		switch e.Type() {
		case gosax.EventStart:
			name, _ := gosax.Name(e.Bytes)
			return string(name) == "mediawiki" ||
				string(name) == "page" && bytes.Contains(head, []byte("<title>")) && bytes.Contains(head, []byte("<revision>"))
		case gosax.EventText:
			if len(bytes.Trim(e.Bytes, "\ufeff \t\r\n")) > 0 {
				return false
			}
		case gosax.EventEOF, gosax.EventEnd:
			return false
		}
	}
}

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	xml := newScanner(f, 1<<20)
	r := reader{line: 1, namespaces: map[string]int{}}
	for {
		e, lines, err := xml.next()
		if err != nil || e.Type() == gosax.EventEOF {
			return r.finish(err)
		}
		switch e.Type() {
		case gosax.EventStart:
			r.start(e.Bytes)
		case gosax.EventText:
			if len(e.Bytes) > longestEscaped {
				r.collect(e.Bytes) // it may have been cut in the middle of an escape
			} else if r.room > 0 {
				r.collect(r.unescape(e.Bytes))
			}
		case gosax.EventCData:
			r.collect(characterData(e.Bytes))
		case gosax.EventEnd:
			r.end(e.Bytes)
		}
		r.line += lines
		if item := r.ready; item != nil {
			r.ready = nil
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := emit(*item); err != nil {
				return err
			}
		}
	}
}

// reader holds the state between XML events.
type reader struct {
	line, pages int
	site        string
	wiki        corpus.Wiki
	// namespaces are the site's own, for schemas without <ns>.
	namespaces   map[string]int
	namespaceKey int
	// open is true between <mediawiki> and its close.
	open bool

	// room is the most bytes that the open element's text may have, and 0 where it is not wanted.
	room int
	text []byte

	page  *draft
	ready *corpus.Item
}

// draft is a page that is still being read.
type draft struct {
	corpus.Page
	line                      int
	hasNamespace, hasRevision bool
	// timestamp, wikitext and fault belong to the revision being read, and bad to the page as kept.
	timestamp, wikitext string
	fault, bad          error
	// inSlot is true inside <content>, whose <text> is not the page's.
	inSlot bool
}

var errLongField = fmt.Errorf("a title or another field of over %d KiB", corpus.MaxField>>10)

func (r *reader) collect(b []byte) {
	switch {
	case r.room == 0:
	case len(r.text)+len(b) <= r.room:
		r.text = append(r.text, b...)
	default:
		if r.page != nil && !r.page.inSlot {
			if r.page.fault = errLongField; r.room == corpus.MaxText {
				r.page.fault = source.ErrLongText
			}
		}
		r.room, r.text = 0, r.text[:0]
	}
}

func (r *reader) unescape(b []byte) []byte {
	b, err := gosax.Unescape(b)
	if err != nil && r.page != nil {
		r.page.fault = fmt.Errorf("its XML is damaged (%w); export it again", err)
	}
	return b
}

func (r *reader) attribute(attrs []byte, key string) string {
	for len(attrs) > 0 {
		a, rest, err := gosax.NextAttribute(attrs)
		if err != nil {
			break
		}
		if string(a.Key) == key && len(a.Value) >= 2 && len(a.Value) <= corpus.MaxField {
			return string(r.unescape(bytes.Clone(a.Value[1 : len(a.Value)-1])))
		}
		attrs = rest
	}
	return ""
}

func (r *reader) start(tag []byte) {
	name, attrs := gosax.Name(tag)
	r.room, r.text = 0, r.text[:0]
	switch string(name) {
	case "mediawiki":
		// Exports of different sites may be run together in one file.
		r.open, r.site, r.wiki = true, "", corpus.Wiki{Lang: r.attribute(attrs, "xml:lang")}
	case "page":
		if r.page != nil {
			r.page.bad = errors.New("it has no </page>; export it again")
			r.endPage()
		}
		r.page = &draft{Page: corpus.Page{Site: r.site, Wiki: r.wiki}, line: r.line}
	case "namespace":
		r.namespaceKey, _ = strconv.Atoi(r.attribute(attrs, "key"))
		r.room = corpus.MaxField
	case "base", "sitename", "dbname", "title", "ns", "timestamp":
		r.room = corpus.MaxField
	case "text":
		r.room = corpus.MaxText
	case "redirect":
		if r.page != nil {
			r.page.Redirect = r.attribute(attrs, "title")
		}
	case "content":
		if r.page != nil {
			r.page.inSlot = true
		}
	}
}

func (r *reader) end(tag []byte) {
	name, _ := gosax.Name(tag)
	r.room = 0
	switch string(name) {
	case "mediawiki":
		r.open = false
	case "base":
		r.site = siteOf(strings.TrimSpace(string(r.text)))
	case "sitename":
		r.wiki.Name = strings.TrimSpace(string(r.text))
	case "dbname":
		r.wiki.Database = strings.TrimSpace(string(r.text))
	case "namespace":
		r.namespaces[string(r.text)] = r.namespaceKey
	}
	p := r.page
	if p == nil {
		return
	}
	switch string(name) {
	case "title":
		p.Title = norm.NFC.String(strings.TrimSpace(string(r.text))) // as MediaWiki itself has it
	case "ns":
		n, err := strconv.Atoi(strings.TrimSpace(string(r.text)))
		p.Namespace, p.hasNamespace = n, err == nil
	case "timestamp":
		p.timestamp = strings.TrimSpace(string(r.text))
	case "text":
		if !p.inSlot {
			p.wikitext = string(r.text)
		}
	case "content":
		p.inSlot = false
	case "revision":
		if p.timestamp >= p.Revised {
			p.Revised, p.Wikitext, p.bad, p.hasRevision = p.timestamp, p.wikitext, p.fault, true
		}
		p.timestamp, p.wikitext, p.fault = "", "", nil
	case "page":
		r.endPage()
	}
}

func (r *reader) endPage() {
	p := r.page
	r.page = nil
	r.pages++
	switch {
	case p.bad != nil:
	case slices.ContainsFunc([]string{p.Title, p.Redirect, p.Wikitext, p.Revised, p.Site}, func(s string) bool { return !utf8.ValidString(s) }):
		p.bad = source.ErrNotUTF8
	case p.Title == "":
		p.bad = errors.New("it has no title")
	case !p.hasRevision:
		p.bad = errors.New("it has no revision")
	}
	if p.bad != nil {
		r.ready = &corpus.Item{Line: p.line, Bad: fmt.Errorf("page %q: %w", p.Title, p.bad)}
		return
	}
	if prefix, _, ok := strings.Cut(p.Title, ":"); ok && !p.hasNamespace {
		if p.Namespace, ok = r.namespaces[prefix]; !ok {
			p.Namespace = standardNamespaces[prefix]
		}
	}
	if p.Redirect == "" {
		p.Redirect = redirectIn(p.Wikitext)
	}
	r.ready = &corpus.Item{Line: p.line, Page: &p.Page}
}

// finish says what the end of the input means.
func (r *reader) finish(err error) error {
	where := fmt.Sprintf("at line %d", r.line)
	if r.page != nil && r.page.Title != "" {
		where += fmt.Sprintf(", inside the page %q", r.page.Title)
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return fmt.Errorf("reading stopped %s, after %d whole pages: %w", where, r.pages, err)
	case err != nil || r.open || r.page != nil:
		return fmt.Errorf("the export is cut short %s, with no closing </mediawiki>; its %d whole pages are kept, so download it again for the rest", where, r.pages)
	}
	return nil
}
