package mastodon

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"ethos/internal/source/post"
)

// plainText is the account's own words in a post's HTML, a paragraph a line.
func plainText(content string) (string, error) {
	root, err := html.Parse(strings.NewReader(content))
	if err != nil {
		return "", fmt.Errorf("the post's HTML: %w", err)
	}
	return post.WithoutQuotedLines(textOf(root)), nil
}

func textOf(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	classes := strings.Fields(attribute(n, "class"))
	// quote-inline is the "RE: link" that stands for a quoted post.
	if slices.Contains(classes, "quote-inline") {
		return "\n"
	}
	var inner strings.Builder
	for child := range n.ChildNodes() {
		inner.WriteString(textOf(child))
	}
	text := inner.String()
	switch n.DataAtom {
	case atom.Blockquote, atom.Br:
		return "\n"
	case atom.Del, atom.S, atom.Script, atom.Style:
		return ""
	case atom.P, atom.Div, atom.Li, atom.Pre, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return text + "\n"
	case atom.A:
		if !strings.HasPrefix(text, "@") && !strings.HasPrefix(text, "#") {
			return post.LinkText(text, attribute(n, "href"))
		}
	}
	return text
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
