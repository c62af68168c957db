package webpage

import (
	"regexp"
	"strings"

	"codeberg.org/readeck/go-readability/v2/render"
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"ethos/internal/source/authored"
	"ethos/internal/source/prose"
	"ethos/internal/source/xmltree"
	"ethos/internal/text"
)

// Fragment returns the paragraphs of HTML that is all article, and those among them that are its author's own.
func Fragment(fragment string) (all, own []string, err error) {
	root, err := Page{HTML: []byte(fragment)}.Parse()
	if err != nil {
		return nil, nil, err
	}
	tidy(root)
	markQuotations(root)
	all = lines(root)
	return all, ownParagraphs(root), nil
}

func lines(n *html.Node) (paragraphs []string) {
	for line := range strings.Lines(render.InnerText(n)) {
		if line = prose.OneLine(line); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs
}

var (
	// styledQuotes are quotations that only a class or an indent shows.
	styledQuotes = cascadia.MustCompile(`p[class*=quot i], div[class*=blockquote i], div[class*=pullquote i], div.quote,
		div[class*=tweet i], p[style*=padding-left i], p[style*=margin-left i], div[style*=padding-left i],
		div[style*=margin-left i]`)
	noIndent = regexp.MustCompile(`(?i)-left: ?(?:0|auto)`)
	notOwn   = cascadia.MustCompile(`header, blockquote, pre, table, figure, dl, h1, h2, h3, h4, h5, h6, .footnotes, .references,
		#refs, .wp-caption, .caption`)
	sections  = cascadia.MustCompile(`h1, h2, h3, h4, h5, h6`)
	headings  = cascadia.MustCompile(`h1, h2, h3, h4, h5, h6, p:haschild(strong), p:haschild(b)`)
	struck    = cascadia.MustCompile(`del, s, strike, math, .math`)
	noteMarks = cascadia.MustCompile(`sup:has(a), a:has(sup)`)
	lists     = cascadia.MustCompile(`p + ul, p + ol`)
	blocks    = cascadia.MustCompile(`p, li`)
	italics   = cascadia.MustCompile(`em, i`)
	firstWord = regexp.MustCompile(`\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b`)
)

// markQuotations makes block quotations of those that are styled as one, since finding the article drops all styles.
func markQuotations(root *html.Node) {
	for _, n := range styledQuotes.MatchAll(root) {
		if !noIndent.MatchString(xmltree.Attr(n, "style")) && len(blocks.MatchAll(n)) <= 3 {
			n.Data, n.DataAtom = "blockquote", 0
		}
	}
}

// ownParagraphs takes all out of an article that may be somebody else's words, and returns the rest.
func ownParagraphs(article *html.Node) []string {
	empty := func(n *html.Node, name, content string) {
		for n.FirstChild != nil {
			n.RemoveChild(n.FirstChild)
		}
		n.Data, n.DataAtom = name, 0
		n.AppendChild(&html.Node{Type: html.TextNode, Data: content})
	}
	for _, heading := range headings.MatchAll(article) {
		// An abstract in a post is that of the paper that it is about.
		if s := xmltree.Text(heading); authored.IsBibliography(s) || strings.EqualFold(strings.Trim(s, ":."), "abstract") {
			for n := heading.NextSibling; n != nil && !sections.Match(n); n = n.NextSibling {
				if n.Type == html.ElementNode {
					empty(n, "p", "")
				}
			}
		}
	}
	for _, n := range noteMarks.MatchAll(article) {
		empty(n, "span", "")
	}
	for _, n := range struck.MatchAll(article) {
		empty(n, "span", authored.Gap)
	}
	// A list that is announced without an "I" or a "we" may be taken from elsewhere.
	for _, list := range lists.MatchAll(article) {
		lead := list.PrevSibling
		for lead.Type != html.ElementNode {
			lead = lead.PrevSibling
		}
		if s := xmltree.Text(lead); strings.HasSuffix(s, ":") && !firstWord.MatchString(text.Tail(s, 100)) {
			empty(list, "p", "")
		}
	}
	// A paragraph that is all in italics is a quotation or an editor's note. Who the author is may be read from one.
	for _, n := range blocks.MatchAll(article) {
		if whole := xmltree.Text(n); whole != "" && xmltree.Text(italics.MatchFirst(n)) == whole {
			empty(n, "p", whole+" "+authored.Aside)
		}
	}
	for _, n := range notOwn.MatchAll(article) {
		// The gap takes the place of the quotation that the paragraph before announces.
		empty(n, "p", authored.Gap)
	}
	return lines(article)
}
