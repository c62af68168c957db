package wikimedia

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const (
	articleSpace  = 0
	categorySpace = 14
	// listingSize is the most entries that one answer lists.
	listingSize = 500
	// mostMembers is more than any category of people by their views has.
	mostMembers = 10 * listingSize
)

// entry is a page without its text.
type entry struct {
	Title     string
	Namespace int
	// Length is the bytes of a page, Members the pages and subcategories of a category.
	Length, Members int
	// Rank is the place among search results.
	Rank int
}

func entryOf(p pageAnswer) entry {
	return entry{Title: p.Title, Namespace: p.NS, Length: p.Length, Members: p.CategoryInfo.Size, Rank: p.Index}
}

func titlesOf(entries []entry) []string {
	titles := make([]string, len(entries))
	for i, e := range entries {
		titles[i] = e.Title
	}
	return titles
}

// list runs a generator until it ends or has given atMost entries.
func (a api) list(ctx context.Context, params url.Values, atMost int) ([]entry, error) {
	params.Set("prop", "info|categoryinfo")
	return remembered(a, params.Encode(), func() ([]entry, error) {
		found := map[string]entry{}
		err := a.query(ctx, params, func(got answer) bool {
			for _, p := range got.Query.Pages {
				// A page comes again where its properties did not fit in one answer.
				e, before := entryOf(p), found[p.Title]
				e.Length, e.Members = max(e.Length, before.Length), max(e.Members, before.Members)
				found[p.Title] = e
			}
			return len(found) < atMost || !got.BatchComplete
		})
		return slices.SortedFunc(maps.Values(found),
			func(a, b entry) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.Title, b.Title)) }), err
	})
}

// members lists a category's articles and subcategories.
func (a api) members(ctx context.Context, category string) ([]entry, error) {
	return a.list(ctx, url.Values{"generator": {"categorymembers"}, "gcmtitle": {category}, "gcmnamespace": {"0|14"},
		"gcmlimit": {"max"}}, mostMembers)
}

// What a search looks in. Wikimedia's search refuses "title", but weighs titles
// heavily by default; a plain MediaWiki searches titles by default.
const (
	inTitles  = ""
	inText    = "text"
	nearMatch = "nearmatch"
)

// search gives up to n results, best first.
func (a api) search(ctx context.Context, what, phrase string, namespace, n int) ([]entry, error) {
	n = min(n, listingSize)
	params := url.Values{"generator": {"search"}, "gsrsearch": {phrase}, "gsrnamespace": {strconv.Itoa(namespace)},
		"gsrlimit": {strconv.Itoa(n)}}
	if what != inTitles {
		params.Set("gsrwhat", what)
	}
	found, err := a.list(ctx, params, n)
	// A prefix such as "User:" in the phrase overrides the namespace.
	return slices.DeleteFunc(found, func(e entry) bool { return e.Namespace != namespace }), err
}

// existing gives the entries of those titles that exist. A category exists if it has members.
func (a api) existing(ctx context.Context, titles []string) (map[string]entry, error) {
	found, err := batched(ctx, a, "entry", titles, func(batch []string) (map[string]entry, error) {
		return byTitle(ctx, a, batch, url.Values{"prop": {"info|categoryinfo"}}, func(e *entry, p pageAnswer) {
			if p.PageID > 0 || p.CategoryInfo.Size > 0 {
				*e = entryOf(p)
			}
		})
	})
	maps.DeleteFunc(found, func(_ string, e entry) bool { return e.Title == "" })
	return found, err
}

// page is an article's current revision. A missing one has no Title.
type page struct {
	ID, Revision   int
	Title, Revised string
	Wikitext       string
	// Item is the page's Wikidata id.
	Item           string
	Disambiguation bool
	// Redirects are the titles that lead to the page as a whole.
	Redirects []string
}

// pages gives the articles that the titles lead to, in their order.
func (a api) pages(ctx context.Context, titles []string) ([]page, error) {
	params := url.Values{
		"prop": {"revisions|pageprops|redirects"}, "redirects": {"1"},
		"rvprop": {"ids|timestamp|content"}, "rvslots": {"main"},
		"ppprop": {"wikibase_item|disambiguation"},
		"rdprop": {"title|fragment"}, "rdnamespace": {"0"}, "rdlimit": {"max"},
	}
	found, err := batched(ctx, a, "page", titles, func(batch []string) (map[string]page, error) {
		return byTitle(ctx, a, batch, params, (*page).add)
	})
	var pages []page
	for _, title := range distinct(titles) {
		if p := found[title]; p.Wikitext != "" {
			pages = append(pages, p)
		}
	}
	return pages, err
}

// add takes in a part of the page. Each property may come in another answer.
func (p *page) add(part pageAnswer) {
	if part.Missing || part.NS != articleSpace {
		return
	}
	p.ID, p.Title, p.Item = part.PageID, part.Title, cmp.Or(p.Item, part.PageProps["wikibase_item"])
	if _, ok := part.PageProps["disambiguation"]; ok {
		p.Disambiguation = true
	}
	for _, r := range part.Revisions {
		p.Revision, p.Revised, p.Wikitext = r.RevID, r.Timestamp, r.Slots.Main.Content
	}
	for _, r := range part.Redirects {
		if r.Fragment == "" {
			p.Redirects = append(p.Redirects, r.Title)
		}
	}
}

// byTitle queries a batch of titles, and keys what add makes of each page by the title as asked.
func byTitle[T any](
	ctx context.Context, a api, batch []string, params url.Values, add func(*T, pageAnswer),
) (map[string]T, error) {
	params = maps.Clone(params)
	params.Set("titles", strings.Join(batch, "|"))
	answered, moved := map[string]T{}, moves{}
	err := a.query(ctx, params, func(got answer) bool {
		moved.add(got)
		for _, p := range got.Query.Pages {
			value := answered[p.Title]
			add(&value, p)
			answered[p.Title] = value
		}
		// A lone file goes on to its older versions.
		return got.Continue["iistart"] == nil
	})
	found := map[string]T{}
	for _, title := range batch {
		found[title] = answered[moved.follow(title)]
	}
	return found, err
}
