package clitest

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// Page is what the checks need of a Markdown file.
type Page struct {
	// Path is from the root of the repository.
	Path           string
	Links, Anchors []string
	// Spans are the code within sentences and tables.
	Spans  []string
	Blocks []Block
}

// Block is a fenced block of code.
type Block struct{ Language, Text string }

// Root is the repository, for a test in cmd/NAME.
var Root = os.DirFS("../..")

// Manual reads the pages at the root and under docs, experiments and labels.
func Manual(t *testing.T) (pages []Page) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md", "experiments/*.md", "labels/*.md"} {
		paths, err := fs.Glob(Root, pattern)
		if err != nil || paths == nil {
			t.Fatalf("no page is like %s: %v", pattern, err)
		}
		for _, path := range paths {
			source, err := fs.ReadFile(Root, path)
			if err != nil {
				t.Fatal(err)
			}
			pages = append(pages, readPage(path, source))
		}
	}
	return pages
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

func readPage(path string, source []byte) Page {
	page, headed := Page{Path: path}, map[string]int{}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link:
			page.Links = append(page.Links, string(n.Destination))
		case *ast.Image:
			page.Links = append(page.Links, string(n.Destination))
		case *ast.CodeSpan:
			page.Spans = append(page.Spans, plain(n, source))
		case *ast.FencedCodeBlock:
			page.Blocks = append(page.Blocks, Block{string(n.Language(source)), string(n.Lines().Value(source))})
		case *ast.Heading: // as GitHub names them
			anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(plain(n, source)), ""), " ", "-")
			if headed[anchor]++; headed[anchor] > 1 {
				anchor = fmt.Sprintf("%s-%d", anchor, headed[anchor]-1)
			}
			page.Anchors = append(page.Anchors, anchor)
		}
		return ast.WalkContinue, nil
	})
	return page
}

func plain(node ast.Node, source []byte) (words string) {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words += plain(child, source)
	}
	return words
}
