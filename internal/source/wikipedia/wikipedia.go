// Package wikipedia streams the pages of a MediaWiki XML export, of any schema version.
package wikipedia

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/orisano/gosax"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Format reads MediaWiki export XML. It emits each page at its newest revision.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "MediaWiki export" }

// Recognise also accepts bare <page> elements, as cut from a multistream dump.
func (format) Recognise(head []byte) bool {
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
	xml := gosax.NewReaderSize(fullReader{f}, 1<<20)
	xml.EmitSelfClosingTag = true
	r := reader{line: 1, namespaces: map[string]int{}}
	for {
		e, err := xml.Event()
		if err != nil || e.Type() == gosax.EventEOF {
			return r.finish(err)
		}
		// Counted first, since unescaping rewrites the bytes.
		lines := bytes.Count(e.Bytes, []byte("\n"))
		switch e.Type() {
		case gosax.EventStart:
			r.start(e.Bytes)
		case gosax.EventText:
			if r.collecting {
				r.text = append(r.text, r.unescape(e.Bytes)...)
			}
		case gosax.EventCData:
			if r.collecting {
				r.text = append(r.text, bytes.TrimSuffix(bytes.TrimPrefix(e.Bytes, []byte("<![CDATA[")), []byte("]]>"))...)
			}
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

// fullReader fills each buffer, because gosax takes an empty read for the end
// and indexes past a very short one.
type fullReader struct{ io.Reader }

func (r fullReader) Read(p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var m int
		m, err = r.Reader.Read(p[n:])
		n += m
	}
	return n, err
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

	collecting bool
	text       []byte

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
		if string(a.Key) == key && len(a.Value) >= 2 {
			return string(r.unescape(bytes.Clone(a.Value[1 : len(a.Value)-1])))
		}
		attrs = rest
	}
	return ""
}

func (r *reader) start(tag []byte) {
	name, attrs := gosax.Name(tag)
	r.collecting, r.text = false, r.text[:0]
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
		r.collecting = true
	case "base", "sitename", "dbname", "title", "ns", "timestamp", "text":
		r.collecting = true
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
	r.collecting = false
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
		p.Title = strings.TrimSpace(string(r.text))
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
	case !utf8.ValidString(p.Title) || !utf8.ValidString(p.Redirect) || !utf8.ValidString(p.Wikitext):
		p.bad = errors.New("it is not UTF-8; name the file's character set with --encoding")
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

// standardNamespaces serve an export that lists none.
var standardNamespaces = map[string]int{
	"Talk": 1, "User": 2, "User talk": 3, "Wikipedia": 4, "Wikipedia talk": 5, "Wikiquote": 4, "Wikiquote talk": 5,
	"File": 6, "Image": 6, "MediaWiki": 8,
	"Template": 10, "Template talk": 11, "Help": 12, "Category": 14, "Category talk": 15, "Portal": 100, "Draft": 118,
}

// siteOf cuts the main page's title off its address.
func siteOf(base string) string {
	if i := strings.Index(base, "title="); i >= 0 {
		return base[:i+len("title=")]
	}
	if i := strings.Index(base, "/wiki/"); i >= 0 {
		return base[:i+len("/wiki/")]
	}
	if u, err := url.Parse(base); err == nil && u.Host != "" && u.Path == "" {
		return base + "/"
	}
	return base[:strings.LastIndexByte(base, '/')+1]
}
