package feed

import (
	"bytes"
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/date"
	"ethos/internal/source/xmltree"
)

// XML reads RSS 1.0 and 2.0, and Atom.
var XML source.Format = xmlFeed{}

type xmlFeed struct{}

func (xmlFeed) Name() string { return "feed" }

const (
	atomSpace = "http://www.w3.org/2005/Atom"
	rss1Space = "http://purl.org/rss/1.0/"
)

func (xmlFeed) Recognise(head []byte) source.Score {
	root := xmltree.Root(head)
	return source.Signature.If(root == "rss" || root == "feed" && bytes.Contains(head, []byte(atomSpace)) ||
		root == "rdf" && bytes.Contains(head, []byte(rss1Space)))
}

func (xmlFeed) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	isEntry := func(n *html.Node) bool { return n.Data == "item" || n.Data == "entry" }
	return xmltree.Each(ctx, f, isEntry, func(n *html.Node, line int) error {
		read := rssItem
		if n.Data == "entry" {
			read = atomEntry
		}
		return authored.Emit(read(n).items(line, f.Origin()), emit)
	})
}

// own returns n's children of a name in n's own namespace, since podcasts and pictures have a title and an author too.
func own(n *html.Node, name string) []*html.Node {
	return slices.DeleteFunc(xmltree.All(n, name), func(child *html.Node) bool { return child.Namespace != n.Namespace })
}

func firstOwn(n *html.Node, name string) *html.Node { return cmp.Or(own(n, name)...) }

func texts(nodes []*html.Node) (all []string) {
	for _, n := range nodes {
		all = append(all, xmltree.Text(n))
	}
	return all
}

func rssItem(item *html.Node) entry {
	channel := cmp.Or(xmltree.First(item.Parent, "channel"), item.Parent)
	e := entry{
		title: xmltree.Text(firstOwn(item, "title")), site: xmltree.Text(firstOwn(channel, "title")),
		link: xmltree.Text(firstOwn(item, "link")), language: xmltree.At(channel, "language"),
		date:       date.Of(cmp.Or(xmltree.At(item, "pubdate"), xmltree.At(item, "date"))),
		categories: texts(own(item, "category")),
		content:    xmltree.Raw(xmltree.First(item, "encoded")), summary: xmltree.Raw(firstOwn(item, "description")),
	}
	if guid := firstOwn(item, "guid"); e.link == "" && xmltree.Attr(guid, "ispermalink") != "false" {
		e.link = xmltree.Text(guid)
	}
	// Many feeds put the whole text in the description, which then has paragraphs.
	if e.content == "" && strings.Count(e.summary, "<p") > 1 {
		e.content = e.summary
	}
	// The channel's managing editor is not the author of its items.
	if e.authors = byline(texts(xmltree.All(item, "creator"))); xmltree.First(item, "creator") == nil {
		e.authors = byline(texts(own(item, "author")))
	}
	return e
}

func atomEntry(n *html.Node) entry {
	// An entry that was copied from another feed has that feed's title and author under source.
	feed := cmp.Or(firstOwn(n, "source"), n.Parent)
	e := entry{
		title: xmltree.Text(firstOwn(n, "title")), site: xmltree.Text(firstOwn(feed, "title")),
		language: cmp.Or(xmltree.Attr(n, "lang"), xmltree.Attr(feed, "lang")),
		date:     date.Of(cmp.Or(xmltree.At(n, "published"), xmltree.At(n, "updated"))),
		content:  markup(firstOwn(n, "content")), summary: markup(firstOwn(n, "summary")),
	}
	for _, category := range own(n, "category") {
		e.categories = append(e.categories, xmltree.Attr(category, "term"))
	}
	e.link = alternate(n)
	if base, err := url.Parse(cmp.Or(xmltree.Attr(feed, "base"), alternate(feed))); err == nil && e.link != "" {
		if whole, err := base.Parse(e.link); err == nil {
			e.link = whole.String()
		}
	}
	if e.authors = byline(texts(xmltree.All(n, "author/name"))); firstOwn(n, "author") == nil {
		e.authors = byline(texts(xmltree.All(feed, "author/name")))
	}
	return e
}

func alternate(n *html.Node) string {
	for _, link := range own(n, "link") {
		if rel := xmltree.Attr(link, "rel"); rel == "" || rel == "alternate" {
			return xmltree.Attr(link, "href")
		}
	}
	return ""
}

// markup is the HTML of one of Atom's three kinds of text.
func markup(n *html.Node) string {
	switch xmltree.Attr(n, "type") {
	case "html", "text/html":
		return xmltree.Raw(n)
	case "xhtml":
		var out strings.Builder
		if err := html.Render(&out, n); err != nil {
			return "" // An element such as br has children, so it is no XHTML.
		}
		return out.String()
	}
	return plainAsHTML(xmltree.Raw(n))
}
