package wikitext

import (
	"slices"
	"strings"
)

// referenceSections hold citations and pointers, never the page's own prose.
var referenceSections = set(`references, reference, notes, note, footnotes, endnotes, citations, sources, source, bibliography,
	further reading, external links, external link, see also, works cited, cited works, cited sources, notes and references,
	references and notes, references and sources, references and further reading, sources and further reading, notes and citations,
	primary sources, secondary sources, secondary literature, selected bibliography, select bibliography, general references,
	explanatory notes, informational notes, suggested reading, additional reading, recommended reading, related pages`)

// blocks splits a page into blocks, line by line.
type blocks struct {
	src *source
	doc *Document
	r   renderer

	kind   Kind
	marker string
	// section and levels are the open headings and their numbers of "=".
	section []string
	levels  []int
	// hidden is true inside a reference section, and quoted inside <blockquote>.
	hidden, quoted bool
}

func (b *blocks) add(block Block) {
	if !b.hidden {
		block.Section = b.section
		b.doc.Blocks = append(b.doc.Blocks, block)
	}
}

// flush ends the block being written.
func (b *blocks) flush() {
	block := Block{Kind: b.kind, Marker: b.marker, Text: b.r.take()}
	if b.quoted {
		block.Kind = Quote
	}
	if strings.Trim(block.Plain, ".,;:\" ") != "" {
		b.add(block)
	}
}

func (b *blocks) begin(kind Kind, marker string) {
	b.flush()
	b.kind, b.marker = kind, marker
}

func (b *blocks) blockquote(open bool) {
	b.flush()
	b.quoted = open
}

func (b *blocks) lines(lo, hi int) {
	for lo < hi {
		end := b.src.find('\n', lo, hi)
		line := strings.TrimRight(b.src.text[lo:end], " \t\r\x01")
		switch indented := strings.TrimLeft(line, ": \t"); {
		case line == "" || strings.HasPrefix(line, "----"):
			b.begin(Paragraph, "")
		case isHeading(line):
			b.heading(lo, line)
		case strings.HasPrefix(indented, "{|"):
			b.begin(Paragraph, "")
			end = b.table(end, hi)
		case strings.HasPrefix(indented, "|") || line[0] == '!':
			// The rest of a table that a template opened, or of an unclosed template.
			b.begin(Paragraph, "")
		case strings.IndexByte("*#:;", line[0]) >= 0:
			n := len(line) - len(strings.TrimLeft(line, "*#:;"))
			b.begin(Item, line[:n])
			b.r.inline(lo+n, end)
			b.begin(Paragraph, "")
		default:
			b.r.inline(lo, end)
			b.r.endStyles()
			b.r.space()
		}
		lo = end + 1
	}
}

func isHeading(line string) bool {
	line = strings.TrimRight(line, " \t\r\x01")
	return len(line) > 2 && line[0] == '=' && line[len(line)-1] == '='
}

func (b *blocks) heading(lo int, line string) {
	const deepest = 6
	const longest = 500 // every block under a heading carries it
	b.begin(Paragraph, "")
	b.quoted = false // an unclosed <blockquote> ends with its section
	left, right := len(line)-len(strings.TrimLeft(line, "=")), len(line)-len(strings.TrimRight(line, "="))
	level := min(left, right, deepest)
	title := Value{b.src, lo + left, max(lo+left, lo+len(line)-right)}.text(b.r.depth).Clipped(longest)
	keep, _ := slices.BinarySearch(b.levels, level)
	b.levels = append(b.levels[:keep], level)
	b.section = append(b.section[:keep:keep], title.Plain) // a new array: earlier blocks hold the old one
	b.hidden = slices.ContainsFunc(b.section, func(s string) bool {
		return len(s) < 40 && referenceSections[strings.ToLower(s)]
	})
	b.add(Block{Kind: Heading, Text: title})
}

// quotationTemplates give the position of the words among the unnamed
// parameters. The author, title and source follow them.
var quotationTemplates = map[string]int{
	"quote": 0, "blockquote": 0, "block quote": 0, "quotation": 0, "bquote": 0, "cquote": 0, "centered pull quote": 0,
	"pull quote": 0, "quote box": 0, "quotebox": 0, "quote box2": 0, "quote frame": 0, "poem quote": 0, "poemquote": 0,
	"epigraph": 0, "gquote": 0, "quote block": 0, "\"": 0, "rquote": 1,
}

func quotedWords(t Template) (words Value, credit [4]Value) {
	ps := t.Params()
	at := func(n int) string { return string(rune('1' + quotationTemplates[t.Name] + n)) }
	credit = [4]Value{ps.Get("author", "sign", "cite", "by", at(1)), ps.Get("title", at(2)), ps.Get("source", at(3)), ps.Get("character")}
	if t.Name == "cquote" || t.Name == "bquote" { // their second and third were once sizes
		credit = [4]Value{ps.Get("author", "4"), ps.Get("title"), ps.Get("source", "5"), {}}
	}
	return ps.Get("text", "quote", "quotetext", "content", at(0)), credit
}

func (b *blocks) quotation(t Template) {
	b.flush()
	words, credit := quotedWords(t)
	depth := b.r.depth
	if text := words.text(depth); text.Plain != "" {
		b.add(Block{Kind: Quote, Text: text, Credit: &Credit{
			Author: credit[0].text(depth), Title: credit[1].text(depth), Source: credit[2].text(depth), Character: credit[3].text(depth),
		}})
	}
}

// columnTemplates only lay out the list that they are given.
var columnTemplates = set(`columns-list, column-list, columns list, collist, div col, div col list, colbegin, plainlist, plain list, flatlist, flat list`)

// columns reads the lines inside a layout template as the page's own.
func (b *blocks) columns(t Template) {
	vs := t.Params().Positional()
	if len(vs) == 0 || b.r.depth >= maxDepth {
		return
	}
	if v := vs[len(vs)-1].trim(); strings.ContainsAny(v.Raw(), "*#\n") {
		b.r.depth++
		b.lines(v.lo, v.hi)
		b.r.depth--
	}
}
