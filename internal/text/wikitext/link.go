package wikitext

import "strings"

func isURL(s string) bool {
	return strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") ||
		strings.HasPrefix(s, "//") || strings.HasPrefix(s, "ftp://")
}

// externalLink keeps the label of [url label].
func (r *renderer) externalLink(i, hi int) int {
	const longest = 2000 // so that many unclosed brackets stay cheap
	r.out.External = true
	limit := min(hi, i+longest)
	end := r.src.find(']', i+1, limit)
	label := r.src.find(' ', i+1, end)
	if end == limit {
		return label
	}
	if label == end {
		r.dropped = true
	}
	r.nested(label+1, end)
	return end + 1
}

// otherSpaces are prefixes of links that show in the text but lead to no article.
var otherSpaces = set(`wikt, wiktionary, s, wikisource, q, wikiquote, b, wikibooks, n, wikinews, v, voy, c, commons, m, meta, d,
	species, doi, iarchive, wikipedia, wp, help, portal, template, user, talk, special, media, book, draft`)

// link renders the link in [lo, end) and returns the offset after its trail:
// the "s" of "[[cat]]s" is part of the link.
func (r *renderer) link(lo, end, hi int) int {
	t := r.src.text
	bar := r.src.find('|', lo+2, end-2)
	target := strings.TrimSpace(t[lo+2 : bar])
	shown := strings.HasPrefix(target, ":")
	target = strings.TrimPrefix(target, ":")
	label := Value{r.src, bar + 1, end - 2}
	if label.Raw() == "" {
		label = Value{r.src, lo + 2, bar}.trim()
		if shown {
			label.lo++
		}
	}
	const longestTitle = 400
	article := len(target) < longestTitle && !strings.ContainsAny(target, "{[<\n")
	wikipedia := false
	if prefix, rest, ok := strings.Cut(target[:min(len(target), longestTitle)], ":"); ok {
		switch space := strings.ToLower(strings.TrimSpace(prefix)); {
		case space == "w" || space == "wikipedia" && r.src.wikiquote: // how sister projects link to Wikipedia
			target, wikipedia = strings.TrimPrefix(rest, "en:"), true
			if code, _, ok := strings.Cut(target, ":"); ok && code != "" && isLanguage(code) {
				article = false
			}
			if bar == end-3 { // [[w:Title|]] shows the title alone
				label.lo += len(prefix) + 1
			}
		case otherSpaces[space]:
			article = false
		case space == "category" || space == "file" || space == "image" || isLanguage(prefix):
			if shown {
				article = false
				break
			}
			if name := Title(rest); space == "category" && r.page != nil && article && name != "" {
				r.page.doc.Categories = append(r.page.doc.Categories, name)
			}
			r.dropped = true
			return end
		}
	}
	start := len(r.buf)
	r.nested(label.lo, label.hi)
	trail := end
	for trail < hi && isLower(t[trail]) {
		trail++
	}
	r.write(t[end:trail])
	if !article {
		return trail
	}
	if title := Title(target); title != "" {
		r.out.Links = append(r.out.Links, Link{Span{Start: start, End: len(r.buf)}, title, strings.Contains(target, "#"), wikipedia})
	}
	return trail
}

// isLanguage reports whether a link's prefix is like "de" or "zh-min-nan".
func isLanguage(prefix string) bool {
	code, _, _ := strings.Cut(prefix, "-")
	return prefix == "simple" || (len(code) == 2 || len(code) == 3) && isLower(code[0]) && isLower(code[1])
}
