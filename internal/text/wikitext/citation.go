package wikitext

import "strings"

// wikipediaLink writes a label that leads to a Wikipedia article.
func (r *renderer) wikipediaLink(target, label Value) {
	start := len(r.buf)
	r.value(label)
	if title := Title(target.Raw()); title != "" {
		r.out.Links = append(r.out.Links, Link{Span: Span{Start: start, End: len(r.buf)}, Target: title, Wikipedia: true})
	}
}

// citation writes a citation template as editors write one by hand:
// the author, titles in italics, the date in brackets and the page.
func (r *renderer) citation(ps Params) {
	start := len(r.buf)
	separate := func() {
		if len(r.buf) > start {
			r.write(", ")
		}
	}
	r.value(ps.Get("first", "first1"))
	r.space()
	r.value(ps.Get("last", "last1", "author", "author1"))
	name, wikipedia := strings.CutPrefix(Title(ps.Get("authorlink", "author-link").Raw()), "W:")
	if title := Title(name); title != "" {
		r.out.Links = append(r.out.Links, Link{Span: Span{Start: start, End: len(r.buf)}, Target: title, Wikipedia: wikipedia})
	}
	if second := ps.Get("last2", "author2", "coauthors"); second.Raw() != "" {
		r.write(" and ")
		r.value(second)
	}
	for _, title := range []Value{ps.Get("title"), ps.Get("work", "journal", "newspaper", "magazine", "website")} {
		if title.Raw() != "" {
			separate()
			from := len(r.buf)
			r.value(title)
			r.out.Italic = append(r.out.Italic, Span{Start: from, End: len(r.buf)})
		}
	}
	if date := ps.Get("date", "year"); date.Raw() != "" {
		r.write(" (")
		r.value(date)
		r.write(")")
	}
	if page := ps.Get("page", "pages"); page.Raw() != "" {
		r.write(", ")
		if isDigit(page.Raw()[0]) {
			r.write("p. ")
		}
		r.value(page)
	}
	r.out.External = r.out.External || ps.Get("url").Raw() != ""
}
