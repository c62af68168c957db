package paper

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source/authored"
	"ethos/internal/source/xmltree"
)

// contributors lists the authors of a JATS article, without its editors.
func contributors(meta *html.Node) (authors []corpus.Speaker) {
	contribs := slices.DeleteFunc(xmltree.All(meta, "contrib-group/contrib"), func(c *html.Node) bool {
		return cmp.Or(xmltree.Attr(c, "contrib-type"), xmltree.Attr(c.Parent, "content-type"), "author") != "author"
	})
	affiliations := xmltree.Below(meta, "aff")
	for _, c := range contribs {
		name := cmp.Or(xmltree.First(c, "name"), xmltree.First(c, "name-alternatives/name"),
			xmltree.First(c, "string-name"))
		orcid := ""
		for _, id := range xmltree.All(c, "contrib-id") {
			if xmltree.Attr(id, "contrib-id-type") == "orcid" {
				orcid = xmltree.Text(id)
			}
		}
		a := author(xmltree.At(name, "given-names"), xmltree.At(name, "surname"),
			address(affiliationOf(c, affiliations)), orcid)
		if role := xmltree.First(c, "role"); authored.IsPost(xmltree.Text(role)) && xmltree.Attr(role, "vocab") == "" &&
			xmltree.Attr(role, "content-type") == "" {
			a.Credential = strings.TrimSuffix(xmltree.Text(role)+", "+a.Credential, ", ")
		}
		for _, note := range slices.Concat(xmltree.All(c, "bio/p"), xmltree.All(meta, "author-notes/fn/p")) {
			if a.Credential == "" && a.Name != "" {
				a.Credential = authored.Affiliation(authored.Biography(a.Name, running(note)))
			}
		}
		authors = append(authors, a)
	}
	return authors
}

// affiliationOf finds a contributor's first affiliation: by reference, inside its element, or as the only one there is.
func affiliationOf(contrib *html.Node, all []*html.Node) *html.Node {
	for _, xref := range xmltree.All(contrib, "xref") {
		id, _, _ := strings.Cut(xmltree.Attr(xref, "rid"), " ")
		if i := slices.IndexFunc(all, func(aff *html.Node) bool { return xmltree.Attr(aff, "id") == id }); i >= 0 && id != "" {
			return all[i]
		}
	}
	if own := xmltree.First(contrib, "aff"); own != nil {
		return own
	}
	// One with an id or a label is for those who point to it, who may be editors.
	if len(all) == 1 && xmltree.Attr(all[0], "id") == "" && xmltree.First(all[0], "label") == nil &&
		(all[0].Parent == contrib.Parent || all[0].Parent == contrib.Parent.Parent) {
		return all[0]
	}
	return nil
}

// address prefers the institutions that an affiliation marks up, since no commas need stand between its parts.
func address(aff *html.Node) string {
	var parts []string
	for _, institution := range xmltree.Below(aff, "institution") {
		// A department after an institution starts a second affiliation.
		isDepartment := xmltree.Attr(institution, "content-type") == "dept"
		if isDepartment && len(parts) > 1 {
			break
		}
		parts = append(parts, strings.Trim(xmltree.Text(institution), ", "))
	}
	if parts != nil {
		return strings.Join(parts, ", ")
	}
	if mark := xmltree.First(aff, "sup"); mark != nil {
		aff.RemoveChild(mark)
	}
	return running(aff)
}
