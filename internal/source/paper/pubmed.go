package paper

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/xmltree"
	"ethos/internal/text"
)

// PubMed reads a PubmedArticleSet, from a search or the yearly baseline.
var PubMed source.Format = pubMed{}

type pubMed struct{}

func (pubMed) Name() string { return "pubmed" }

func (pubMed) Recognise(head []byte) source.Score {
	return source.Signature.If(xmltree.Root(head) == "pubmedarticleset")
}

func (pubMed) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	isRecord := func(n *html.Node) bool { return n.Parent.Data == "pubmedarticleset" }
	return xmltree.Each(ctx, f, isRecord, func(record *html.Node, line int) error {
		return authored.Emit(citationItems(record, line, f.Origin()), emit)
	})
}

var unarguedTypes = []string{"Published Erratum", "Retraction of Publication", "Retraction Notice", "News",
	"Newspaper Article", "Interview", "Biography", "Dataset", "Expression of Concern"}

func citationItems(record *html.Node, line int, origin string) []corpus.Item {
	citation := xmltree.First(record, "medlinecitation")
	article := xmltree.First(citation, "article")
	is := func(types ...string) bool {
		return slices.ContainsFunc(xmltree.All(article, "publicationtypelist/publicationtype"), func(n *html.Node) bool {
			return slices.Contains(types, xmltree.Text(n))
		})
	}
	switch {
	case is("Retracted Publication"):
		return skipped(line, retracted)
	case article == nil || is(unarguedTypes...):
		return skipped(line, noArgument)
	}
	w := authored.Work{Authors: citedAuthors(article)}
	w.Work = strings.TrimSuffix(running(xmltree.First(article, "articletitle")), ".")
	w.Source = xmltree.At(article, "journal/title")
	for _, id := range xmltree.All(record, "pubmeddata/articleidlist/articleid") {
		if xmltree.Attr(id, "idtype") == "doi" {
			w.URL = doiLink(xmltree.Text(id))
		}
	}
	w.URL = cmp.Or(w.URL, pubMedLink(xmltree.At(citation, "pmid")))
	issued := xmltree.First(article, "journal/journalissue/pubdate")
	w.Date = cmp.Or(dateAt(xmltree.First(article, "articledate")), dateAt(issued),
		dateOf(text.Head(xmltree.At(issued, "medlinedate"), 4), "", ""))

	// An OtherAbstract is an indexer's or a translator's, and is left out.
	var parts, concluding []string
	for _, part := range xmltree.All(article, "abstract/abstracttext") {
		parts = append(parts, running(part))
		if conclusionHeading.MatchString(xmltree.Attr(part, "label")) {
			concluding = append(concluding, running(part))
		}
	}
	if abstract := strings.Join(parts, " "); is("Editorial", "Comment") && len(parts) == 1 {
		w.Paragraphs = []string{withoutAfterword(abstract)}
	} else {
		conclude(&w, abstract, cmp.Or(withoutAfterword(strings.Join(concluding, " ")), conclusionOf(abstract)))
	}
	var major, minor []string
	for _, heading := range xmltree.All(citation, "meshheadinglist/meshheading") {
		parts := slices.Collect(heading.ChildNodes())
		if slices.ContainsFunc(parts, func(n *html.Node) bool { return xmltree.Attr(n, "majortopicyn") == "Y" }) {
			major = append(major, xmltree.At(heading, "descriptorname"))
		}
	}
	for _, keyword := range xmltree.All(citation, "keywordlist/keyword") {
		minor = append(minor, xmltree.Text(keyword))
	}
	return itemsOf(w, append(major, minor...), line, origin)
}

func citedAuthors(article *html.Node) (authors []corpus.Speaker) {
	for _, a := range xmltree.All(article, "authorlist/author") {
		// A name that is not valid was corrected by an erratum.
		if xmltree.Attr(a, "validyn") == "N" {
			continue
		}
		orcid := ""
		if id := xmltree.First(a, "identifier"); xmltree.Attr(id, "source") == "ORCID" {
			orcid = xmltree.Text(id)
		}
		authors = append(authors, author(cmp.Or(xmltree.At(a, "forename"), xmltree.At(a, "initials")),
			xmltree.At(a, "lastname"), xmltree.At(a, "affiliationinfo/affiliation"), orcid))
	}
	return authors
}

func pubMedLink(id string) string {
	if id == "" || strings.Trim(id, "0123456789") != "" {
		return ""
	}
	return "https://pubmed.ncbi.nlm.nih.gov/" + id + "/"
}
