package feed

import (
	"cmp"
	"context"
	"html"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/date"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/prose"
)

var (
	// JSON reads JSON Feed 1 and 1.1.
	JSON source.Format = jsonFormat{"feed", isFeed, feedEntries}
	// RogueScholar reads the posts of that archive of scholarly blogs.
	RogueScholar source.Format = jsonFormat{"rogue-scholar", isPost, postEntry}
)

type jsonFormat struct {
	name    string
	accepts func(gjson.Result) bool
	entries func(gjson.Result) []entry
}

func (j jsonFormat) Name() string { return j.name }

func (j jsonFormat) Recognise(head []byte) source.Score {
	return jsonrecord.Nested{Sure: j.accepts}.Recognise(head)
}

func (j jsonFormat) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	return jsonrecord.Nested{Sure: j.accepts, Items: func(v gjson.Result) (items []corpus.Item, ok bool) {
		if !j.accepts(v) {
			return nil, false
		}
		for _, e := range j.entries(v) {
			items = append(items, e.items(0, f.Origin())...)
		}
		return items, true
	}}.Read(ctx, f, emit)
}

func isFeed(v gjson.Result) bool {
	return strings.Contains(v.Get("version").Str, "//jsonfeed.org/version/")
}

func feedEntries(feed gjson.Result) (entries []entry) {
	site, language, owners := feed.Get("title").Str, feed.Get("language").Str, authorNames(feed)
	for _, item := range feed.Get("items").Array() {
		written := authorNames(item)
		if written == nil {
			written = owners
		}
		entries = append(entries, entry{
			title: item.Get("title").Str, site: site, link: item.Get("url").Str, authors: byline(written),
			date: date.Of(item.Get("date_published").Str), language: cmp.Or(item.Get("language").Str, language),
			categories: stringsOf(item.Get("tags")), summary: plainAsHTML(item.Get("summary").Str),
			content: cmp.Or(item.Get("content_html").Str, plainAsHTML(item.Get("content_text").Str)),
		})
	}
	return entries
}

// authorNames reads version 1.1's list, or version 1's one author. An author without a name is "".
func authorNames(v gjson.Result) (written []string) {
	authors := v.Get("authors")
	if !authors.Exists() {
		authors = v.Get("author")
	}
	for _, a := range authors.Array() {
		written = append(written, a.Get("name").Str)
	}
	return written
}

func stringsOf(list gjson.Result) (all []string) {
	for _, v := range list.Array() {
		all = append(all, v.Str)
	}
	return all
}

func isPost(v gjson.Result) bool { return v.Get("blog_slug").Exists() && v.Get("authors").IsArray() }

func postEntry(post gjson.Result) []entry {
	e := entry{
		title: post.Get("title").Str, site: post.Get("blog_name").Str, language: post.Get("language").Str,
		link: cmp.Or(post.Get("doi").Str, post.Get("url").Str), date: date.Of(post.Get("published_at").String()),
		content: cmp.Or(post.Get("content_html").Str, plainAsHTML(post.Get("content_text").Str)),
		summary: post.Get("summary").Str, scholarly: true,
	}
	for _, a := range post.Get("authors").Array() {
		var s corpus.Speaker
		if link := a.Get("url").Str; strings.Contains(link, "//orcid.org/") {
			s.ORCID = link
		}
		// A name that is not in two parts is an organisation's, unless it has an ORCID.
		if given, family := a.Get("given").Str, a.Get("family").Str; given != "" && family != "" {
			s.Name = authored.Person(given + " " + family)
		} else if s.ORCID != "" {
			s.Name = authored.Person(a.Get("name").Str)
		}
		s.Credential = prose.OneLine(a.Get("affiliation.0.name").Str)
		e.authors = append(e.authors, s)
	}
	return []entry{e}
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// plainAsHTML marks up the paragraphs of a plain text. One that starts with ">" or is indented is a quotation.
func plainAsHTML(s string) string {
	var out strings.Builder
	for _, p := range blankLine.Split(strings.TrimSpace(s), -1) {
		element := "p"
		if strings.HasPrefix(p, ">") || strings.Contains(p, "\n>") || strings.HasPrefix(p, "    ") {
			element = "blockquote"
		}
		if p != "" {
			out.WriteString("<" + element + ">" + html.EscapeString(p) + "</" + element + ">")
		}
	}
	return out.String()
}
