package paper

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"ethos/internal/source/authored"
	"ethos/internal/source/prose"
	"ethos/internal/source/xmltree"
	"ethos/internal/text"
)

// apart are the elements whose text is not part of the authors' running prose.
var apart = text.WordSet(`disp-quote speech verse-group boxed-text fig fig-group table-wrap table-wrap-group media
	supplementary-material graphic fn fn-group ref-list def-list list code preformat label email institution-id
	object-id sig-block statement`)

// cited stands for a reference by number until the brackets around it are known.
const cited = "\x00"

var (
	numbered     = regexp.MustCompile(`^[\[(]?\d{1,3}(?:[,–-] ?\d{1,3})*[\])]?$`)
	references   = regexp.MustCompile(` ?(?:\[\x00[\x00,;–\- ]*\]|\(\x00[\x00,;–\- ]*\)|\x00(?:[,;–\- ]*\x00)*)`)
	superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷",
		"8", "⁸", "9", "⁹", "-", "⁻", "−", "⁻", "–", "⁻", "+", "⁺")
)

// running is the text of a paragraph, without its references by number.
func running(n *html.Node) string {
	s := strings.Join(strings.Fields(inline(n)), " ")
	if strings.Contains(s, cited) {
		s = references.ReplaceAllString(s, "")
	}
	return prose.OneLine(s)
}

func inline(n *html.Node) string {
	if n == nil {
		return ""
	}
	var s strings.Builder
	for child := range n.ChildNodes() {
		switch name := child.Data; {
		case child.Type == html.TextNode:
			s.WriteString(child.Data)
		case name == "math" || name == "tex-math" || name == "inline-graphic" || name == "disp-formula" ||
			name == "disp-quote" || name == "list":
			// The sentence around it must not close over what is left out.
			s.WriteString(" " + authored.Gap + " ")
		case apart[name]:
		case name == "xref" && isNoteMark(child):
			s.WriteString(cited)
		case name == "sup":
			// 10⁶ must not become 106.
			s.WriteString(superscripts.Replace(inline(child)))
		default:
			s.WriteString(inline(child))
		}
	}
	return s.String()
}

func isNoteMark(xref *html.Node) bool {
	kind := xmltree.Attr(xref, "ref-type")
	return kind == "fn" || kind == "bibr" && numbered.MatchString(xmltree.Text(xref))
}
