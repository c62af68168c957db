// Package xmltree streams the records of an XML file as trees of the nodes that HTML is parsed into. Names of elements and
// attributes lose their prefix and are in lower case; an element keeps its namespace.
package xmltree

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"ethos/internal/source"
)

// A record may have source.MaxRecord bytes, and these bound the memory and the stack that its tree takes.
const (
	maxNodes = 1_000_000
	maxDepth = 200
)

var errTooLarge = fmt.Errorf("%w: an XML record may have %d MiB and %d nodes, nested %d deep", source.ErrLimit,
	source.MaxRecord>>20, maxNodes, maxDepth)

// Opening lists the names of the first n elements in head, if it starts as XML does.
func Opening(head []byte, n int) (elements []string) {
	if !bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) {
		return nil
	}
	d := xml.NewDecoder(bytes.NewReader(head))
	d.Strict = false
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for len(elements) < n {
		token, err := d.RawToken()
		if err != nil {
			break
		}
		if start, ok := token.(xml.StartElement); ok {
			elements = append(elements, strings.ToLower(start.Name.Local))
		}
	}
	return elements
}

// Root is the name of the first element in head, or "".
func Root(head []byte) string { return strings.Join(Opening(head, 1), "") }

// Each hands over every outermost element that isRecord accepts, with its line. The record's parent holds what came
// before it, apart from other records. No entity is fetched or defined by the file.
func Each(ctx context.Context, f source.File, isRecord func(*html.Node) bool, use func(*html.Node, int) error) error {
	head, r := source.Head(f.Reader)
	budget := &io.LimitedReader{R: r, N: source.MaxRecord}
	d := xml.NewDecoder(budget)
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		// A file that was decoded, or saved again as UTF-8, keeps its old declaration.
		if f.Options.Encoding != "" || strings.HasPrefix(strings.ToLower(label), "utf") || showsUTF8(head) {
			return r, nil
		}
		return charset.NewReaderLabel(label, r)
	}
	at := &html.Node{Type: html.DocumentNode}
	var record *html.Node
	var line, depth, nodes, nodesBefore int
	for {
		token, err := d.Token()
		if err != nil {
			return explain(err, budget.N == 0)
		}
		if nodes > maxNodes || depth > maxDepth {
			return errTooLarge
		}
		switch token := token.(type) {
		case xml.StartElement:
			n := element(token)
			at.AppendChild(n)
			if record == nil && isRecord(n) {
				record, nodesBefore = n, nodes
				line, _ = d.InputPos()
			}
			at, depth, nodes = n, depth+1, nodes+1
		case xml.CharData:
			if record != nil || len(bytes.TrimSpace(token)) > 0 {
				at.AppendChild(&html.Node{Type: html.TextNode, Data: string(token)})
				nodes++
			}
		case xml.EndElement:
			ended := at
			at, depth = at.Parent, depth-1
			if ended != record {
				continue
			}
			if err := use(record, line); err != nil {
				return err
			}
			at.RemoveChild(record)
			record, nodes, budget.N = nil, nodesBefore, source.MaxRecord
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
}

// showsUTF8 reports whether the first byte outside ASCII starts a character of UTF-8.
func showsUTF8(head []byte) bool {
	i := bytes.IndexFunc(head, func(r rune) bool { return r >= utf8.RuneSelf })
	if i < 0 {
		return false
	}
	_, size := utf8.DecodeRune(head[i:])
	return size > 1
}

func element(start xml.StartElement) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: strings.ToLower(start.Name.Local), Namespace: start.Name.Space}
	for _, a := range start.Attr {
		n.Attr = append(n.Attr, html.Attribute{Key: strings.ToLower(a.Name.Local), Val: a.Value})
	}
	return n
}

func explain(err error, overBudget bool) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case overBudget:
		return errTooLarge
	case err == io.EOF:
		return nil
	case !ok:
		return err
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return fmt.Errorf("%w: its XML ends early, on line %d; download or copy it again", source.ErrCutShort,
			syntax.Line)
	case syntax.Msg == "invalid UTF-8":
		return fmt.Errorf("line %d: %w", syntax.Line, source.ErrNotUTF8)
	}
	return fmt.Errorf("line %d: damaged XML: %s", syntax.Line, syntax.Msg)
}
