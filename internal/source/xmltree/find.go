package xmltree

import (
	"strings"

	"golang.org/x/net/html"
)

// All returns the elements at a path of children's names, such as "front/article-meta". n may be nil.
func All(n *html.Node, path string) (found []*html.Node) {
	if n == nil {
		return nil
	}
	name, rest, deeper := strings.Cut(path, "/")
	for child := range n.ChildNodes() {
		switch {
		case child.Type != html.ElementNode || child.Data != name:
		case deeper:
			found = append(found, All(child, rest)...)
		default:
			found = append(found, child)
		}
	}
	return found
}

// First returns the first element at a path, or nil.
func First(n *html.Node, path string) *html.Node {
	if found := All(n, path); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Below returns the elements with a name at any depth under n, which may be nil.
func Below(n *html.Node, name string) (found []*html.Node) {
	if n != nil {
		for d := range n.Descendants() {
			if d.Type == html.ElementNode && d.Data == name {
				found = append(found, d)
			}
		}
	}
	return found
}

// Attr is an attribute of n, which may be nil.
func Attr(n *html.Node, key string) string {
	if n != nil {
		for _, a := range n.Attr {
			if a.Key == key {
				return strings.TrimSpace(a.Val)
			}
		}
	}
	return ""
}

// Raw is all the text under n, which may be nil, with its white space.
func Raw(n *html.Node) string {
	var all strings.Builder
	if n != nil {
		for d := range n.Descendants() {
			if d.Type == html.TextNode {
				all.WriteString(d.Data)
			}
		}
	}
	return all.String()
}

// Text is Raw on one line.
func Text(n *html.Node) string { return strings.Join(strings.Fields(Raw(n)), " ") }

// At is the Text of the first element at a path.
func At(n *html.Node, path string) string { return Text(First(n, path)) }
