package webpage

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"ethos/internal/source/date"
	"ethos/internal/text/weblink"
)

var (
	htmlElement   = cascadia.MustCompile(`html`)
	canonicalLink = cascadia.MustCompile(`link[rel=canonical i]`)
	graphURL      = cascadia.MustCompile(`meta[property="og:url" i], meta[name="og:url" i]`)
	dateMeta      = cascadia.MustCompile(`meta[property="article:published_time" i], meta[itemprop~=datePublished], meta[name=date i], meta[name=pubdate i],
		meta[name=publishdate i], meta[name=publish-date i], meta[name="dc.date" i], meta[name="dc.date.issued" i], meta[name=OriginalPublicationDate i]`)
	// Other <time> elements date comments and links to other articles.
	dateElement = cascadia.MustCompile(`time[itemprop~=datePublished], time[pubdate]`)
)

// attribute is that of the first element that matches, or "".
func attribute(root *html.Node, element cascadia.Selector, key string) string {
	if n := element.MatchFirst(root); n != nil {
		for _, a := range n.Attr {
			if a.Key == key {
				return strings.TrimSpace(a.Val)
			}
		}
	}
	return ""
}

var languageTag = regexp.MustCompile(`^([a-z]{2})(?:[-_]|$)`)

// mayBeEnglish is false only for a tag that names another language.
func mayBeEnglish(tag string) bool {
	m := languageTag.FindStringSubmatch(strings.ToLower(tag))
	return m == nil || m[1] == "en"
}

// address prefers the page's canonical address. A page fetched from one site
// cannot claim another's, since its words would be credited to that publisher.
func address(root *html.Node, fetched string) string {
	fetched = weblink.Checked(fetched)
	base, _ := url.Parse(fetched) // Checked has parsed it.
	for _, stated := range []string{attribute(root, canonicalLink, "href"), attribute(root, graphURL, "content")} {
		u, err := base.Parse(stated)
		// Some sites give their front page as every page's address.
		if err != nil || stated == "" || len(u.Path) <= 1 && u.RawQuery == "" || weblink.Host(u.String()) == "" {
			continue
		}
		if own := weblink.Host(u.String()); fetched == "" || strings.HasSuffix("."+weblink.Host(fetched), "."+own) {
			return u.String()
		}
	}
	return fetched
}

func statedDate(root *html.Node) string {
	return cmp.Or(date.Of(attribute(root, dateMeta, "content")), date.Of(attribute(root, dateElement, "datetime")))
}

var pathDate = regexp.MustCompile(`/((?:19|20)\d\d)[/-](\d\d)[/-](\d\d)[/-]`)

// DateInAddress is the day in an address like example.org/2020/03/25/wages, or "".
func DateInAddress(address string) string {
	if m := pathDate.FindStringSubmatch(address); m != nil {
		return date.Of(strings.Join(m[1:], "-"))
	}
	return ""
}
