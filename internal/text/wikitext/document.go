// Package wikitext turns MediaWiki markup into clean prose that keeps its link
// targets. It expands no templates from the wiki: it knows the common inline
// ones, keeps the words of quotations, and leaves out the rest.
//
// Parsing takes time in proportion to the input, however broken the markup is.
package wikitext

import (
	"html"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/text"
)

// Document is a parsed page.
type Document struct {
	// Blocks are the page's content in order, without its reference sections.
	Blocks []Block
	// Categories are titles without "Category:".
	Categories []string
	// Templates are those that stand in the page itself, outside any other.
	Templates []Template
}

// Kind is the sort of a block.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Item
	Quote
	// Row is a table row. It has Cells and no text, so tables never leak into prose.
	Row
)

// Block is a paragraph, a heading, a list item, a quotation or a table row.
type Block struct {
	Kind Kind
	Text
	// Section holds the headings above the block, outermost first. A heading
	// is the last of its own.
	Section []string
	// Marker is an item's prefix, such as "*", "#*" or ":". Its length is the item's depth.
	Marker string
	// Cells are a row's cells, and Columns the header cells of its table.
	Cells, Columns []Value
	// Credit is what a quotation template says about its words.
	Credit *Credit
}

// Credit is the attribution of a quotation. Any part may be empty.
type Credit struct {
	Author, Title, Source Text
	// Character is set where the words are those of a figure in a work.
	Character Text
}

// Text is prose with what the markup said about it. Offsets count bytes of Plain.
type Text struct {
	// Plain has single spaces, and a newline only for a forced line break.
	Plain string
	// Links are in order and do not overlap.
	Links        []Link
	Italic, Bold []Span
	// External is true if the text had a link to another site.
	External bool
	// Gaps are where words are missing, in order: a formula, or a template that we do not know.
	Gaps []int
}

// Clipped is the first n bytes of t, with a gap for the rest.
func (t Text) Clipped(n int) Text {
	if len(t.Plain) <= n {
		return t
	}
	kept, _ := slices.BinarySearch(t.Gaps, n)
	w := writer{buf: []byte(strings.ToValidUTF8(t.Plain[:n], "")), out: Text{
		Links: slices.Clone(t.Links), Italic: slices.Clone(t.Italic), Bold: slices.Clone(t.Bold), External: t.External, Gaps: slices.Clone(t.Gaps[:kept]),
	}}
	w.gap()
	return w.take()
}

// Span is a range of bytes.
type Span = text.Span

// Link is a link to an article of the same wiki.
type Link struct {
	Span
	// Target is the normalised title, without any #section.
	Target string
	// Section is true where the link leads to a part of the page.
	Section bool
	// Wikipedia is true where a sister project links there, and not to a page of its own.
	Wikipedia bool
}

// Parse reads a page's markup.
func Parse(markup string) *Document { return parse(newSource(markup)) }

// ParseWikiquote reads the markup of a Wikiquote page. Citation templates are
// part of its text, and "wikipedia:" leads to an article.
func ParseWikiquote(markup string) *Document {
	src := newSource(markup)
	src.wikiquote = true
	return parse(src)
}

func parse(src *source) *Document {
	// A block is large, so growing their list one by one is costly.
	const usualBlock = 200
	b := blocks{src: src, doc: &Document{Blocks: make([]Block, 0, len(src.text)/usualBlock)}}
	b.r = renderer{src: b.src, page: &b}
	b.lines(0, len(b.src.text))
	b.flush()
	return b.doc
}

// Template finds the first template with one of the names, given in lower case.
func (d *Document) Template(names ...string) (Template, bool) {
	for _, t := range d.Templates {
		for _, name := range names {
			if t.Name == name {
				return t, true
			}
		}
	}
	return Template{}, false
}

// Title normalises a link target as MediaWiki does: entities and escapes
// decoded, spaces for underscores, no #section, and a capital first letter.
func Title(target string) string {
	if strings.IndexByte(target, '%') >= 0 {
		if s, err := url.PathUnescape(target); err == nil && utf8.ValidString(s) {
			target = s
		}
	}
	target, _, _ = strings.Cut(html.UnescapeString(target), "#")
	target = squeeze(strings.TrimPrefix(strings.TrimSpace(target), ":"))
	r, n := utf8.DecodeRuneInString(target)
	if unicode.IsLower(r) {
		return string(unicode.ToUpper(r)) + target[n:]
	}
	return target
}

// squeeze trims s and turns each run of spaces and underscores into one space.
func squeeze(s string) string {
	s = strings.TrimSpace(s)
	for i := 0; i < len(s); i++ {
		// 0xC2 and 0xE2 start the no-break space and the direction marks.
		if c := s[i]; c == '_' || c < ' ' || c == 0xC2 || c == 0xE2 || c == ' ' && s[i+1] == ' ' {
			return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
				return r == '_' || r == '\u200e' || r == '\u200f' || unicode.IsSpace(r)
			}), " ")
		}
	}
	return s
}

func set(words string) map[string]bool {
	m := map[string]bool{}
	for w := range strings.SplitSeq(words, ",") {
		m[strings.TrimSpace(w)] = true
	}
	return m
}
