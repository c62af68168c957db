package paper

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/xmltree"
	"ethos/internal/text"
	"ethos/internal/text/names"
)

// JATS reads journal articles as publishers and PubMed Central give them, one or a set in a file.
var JATS source.Format = jats{}

type jats struct{}

func (jats) Name() string { return "jats" }

func (jats) Recognise(head []byte) source.Score {
	// HTML has an article element too, but no front.
	opening := xmltree.Opening(head, 8)
	return source.Signature.If(slices.Contains(opening, "front") &&
		(opening[0] == "article" || opening[0] == "pmc-articleset"))
}

func (jats) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	found := false
	isArticle := func(n *html.Node) bool { return n.Data == "article" }
	err := xmltree.Each(ctx, f, isArticle, func(article *html.Node, line int) error {
		found = true
		return authored.Emit(articleItems(article, line, f.Origin()), emit)
	})
	if err == nil && !found {
		return fmt.Errorf("%w: it has no JATS article", source.ErrEmpty)
	}
	return err
}

var (
	argued = text.WordSet(`editorial article-commentary discussion letter reply book-review commentary opinion`)
	// unargued are the types of notices, and of journalism.
	unargued = text.WordSet(`correction retraction partial-retraction expression-of-concern addendum announcement
		calendar books-received obituary news in-brief interview meeting-report reprint`)
	arguedSection = regexp.MustCompile(`(?i)^(?:perspective|opinion|viewpoint|point of view|essay|comment|commentary|` +
		`editorial|policy forum|debate)s?$`)
	unarguedSection = regexp.MustCompile(`(?i)^(?:interview|news|q ?& ?a|synopsis|obituary)s?\b`)
	// backMatter matches the headings of sections that are about the article.
	backMatter = regexp.MustCompile(`(?i)^(?:about the author|acknowledg|supporting information|supplementary|funding|` +
		`competing interest|conflicts? of interest|author contribution|references|abbreviations|data availability)`)
)

func articleItems(article *html.Node, line int, origin string) []corpus.Item {
	meta, body := xmltree.First(article, "front/article-meta"), xmltree.First(article, "body")
	var headings, subjects []string
	for _, group := range xmltree.All(meta, "article-categories/subj-group") {
		for _, subject := range xmltree.All(group, "subject") {
			if kind := xmltree.Attr(group, "subj-group-type"); kind == "heading" || kind == "display-channel" {
				headings = append(headings, xmltree.Text(subject))
			} else {
				subjects = append(subjects, xmltree.Text(subject))
			}
		}
	}
	for _, keyword := range xmltree.All(meta, "kwd-group/kwd") {
		subjects = append(subjects, xmltree.Text(keyword))
	}
	w := authored.Work{Authors: contributors(meta)}
	w.Work, w.URL, w.Date = running(xmltree.First(meta, "title-group/article-title")), link(meta), published(meta)
	if titles := xmltree.Below(xmltree.First(article, "front/journal-meta"), "journal-title"); titles != nil {
		w.Source = xmltree.Text(titles[0])
	}
	kind := xmltree.Attr(article, "article-type")
	switch {
	case isRetracted(meta, w.Work):
		return skipped(line, retracted)
	case unargued[kind] || slices.ContainsFunc(headings, unarguedSection.MatchString):
		return skipped(line, noArgument)
	}
	if parts := symposium(w, body); parts != nil {
		var items []corpus.Item
		for _, part := range parts {
			items = append(items, itemsOf(part, subjects, line, origin)...)
		}
		return items
	}
	if !argued[kind] && !slices.ContainsFunc(headings, arguedSection.MatchString) {
		concludeArticle(&w, meta, body)
	} else if w.Paragraphs = paragraphsOf(body); authored.HasOtherVoices("", w.Paragraphs) {
		return skipped(line, authored.NoAuthor)
	}
	return itemsOf(w, subjects, line, origin)
}

func isRetracted(meta *html.Node, title string) bool {
	return strings.HasPrefix(strings.ToLower(title), "retracted") ||
		slices.ContainsFunc(xmltree.All(meta, "related-article"), func(n *html.Node) bool {
			return xmltree.Attr(n, "related-article-type") == "retraction-forward"
		})
}

// paragraphsOf lists the running text of a body, a section or an abstract.
func paragraphsOf(n *html.Node) (paragraphs []string) {
	if n == nil {
		return nil
	}
	for child := range n.ChildNodes() {
		switch {
		case child.Type != html.ElementNode:
		case child.Data == "p":
			paragraphs = append(paragraphs, running(child))
		case child.Data == "sec" && !backMatter.MatchString(xmltree.At(child, "title")):
			paragraphs = append(paragraphs, paragraphsOf(child)...)
		}
	}
	return paragraphs
}

// concludeArticle takes the conclusion of a study's abstract, and its sections of conclusions.
func concludeArticle(w *authored.Work, meta, body *html.Node) {
	w.Concludes = true
	// An abstract with a type is a teaser or a summary, which an editor may have written.
	for _, abstract := range xmltree.All(meta, "abstract") {
		if kind := xmltree.Attr(abstract, "abstract-type"); kind == "" || kind == "structured" {
			whole := strings.Join(paragraphsOf(abstract), " ")
			conclude(w, whole, cmp.Or(withoutAfterword(strings.Join(conclusions(abstract), " ")), conclusionOf(whole)))
			break
		}
	}
	w.Paragraphs = append(w.Paragraphs, conclusions(body)...)
}

func conclusions(n *html.Node) (paragraphs []string) {
	for _, section := range xmltree.All(n, "sec") {
		if conclusionHeading.MatchString(xmltree.At(section, "title")) {
			paragraphs = append(paragraphs, paragraphsOf(section)...)
		} else {
			paragraphs = append(paragraphs, conclusions(section)...)
		}
	}
	return paragraphs
}

// symposium returns a work for each section that is headed by a person's name, as in a debate between the authors
// or a round of answers by others. The rest of such an article is nobody's. It is nil for an ordinary article.
func symposium(whole authored.Work, body *html.Node) (parts []authored.Work) {
	for _, section := range xmltree.All(body, "sec") {
		if speakers := headedBy(xmltree.At(section, "title"), whole.Authors); speakers != nil {
			parts = append(parts, authored.Work{Words: whole.Words, Authors: speakers, Paragraphs: paragraphsOf(section)})
		}
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}

// ownSection ends the names in "Ada Okafor's Viewpoint: Tax It" and "Okafor and Lind's Response to Bell".
var ownSection = regexp.MustCompile(`(?i)(?:['’]s?)? (?:viewpoint|view|response|reply|rebuttal)\b|:`)

// headedBy returns whom a heading names: some of the authors, or somebody else with their post.
func headedBy(heading string, authors []corpus.Speaker) (speakers []corpus.Speaker) {
	if end := ownSection.FindStringIndex(heading); end != nil {
		named := heading[:end[0]]
		if strings.EqualFold(named, "viewpoint by") || strings.EqualFold(named, "viewpoint") {
			named, _, _ = strings.Cut(heading[end[1]:], ":")
		}
		named = strings.TrimPrefix(named, "Viewpoint by ")
		for _, a := range authors {
			if slices.Contains(names.Words(named), names.Surname(a.Name)) {
				speakers = append(speakers, a)
			}
		}
		if speakers != nil {
			return speakers
		}
	}
	name, post, _ := strings.Cut(heading, ", ")
	if name = authored.Person(name); name == "" || !authored.IsPost(post) {
		return nil
	}
	return []corpus.Speaker{{Name: name, Credential: authored.Affiliation(post)}}
}

func link(meta *html.Node) string {
	ids := map[string]string{}
	for _, id := range xmltree.All(meta, "article-id") {
		kind := xmltree.Attr(id, "pub-id-type")
		ids[kind] = cmp.Or(ids[kind], xmltree.Text(id))
	}
	return cmp.Or(doiLink(ids["doi"]), pubMedLink(ids["pmid"]))
}

// published is the most exact of an article's dates of publication, and the first of those.
func published(meta *html.Node) (best string) {
	for _, n := range xmltree.All(meta, "pub-date") {
		kind := xmltree.Attr(n, "pub-type") + xmltree.Attr(n, "date-type")
		if d := dateAt(n); len(d) > len(best) && !strings.Contains(kind, "release") && !strings.Contains(kind, "update") {
			best = d
		}
	}
	return best
}

func dateAt(n *html.Node) string {
	return dateOf(xmltree.At(n, "year"), xmltree.At(n, "month"), xmltree.At(n, "day"))
}
