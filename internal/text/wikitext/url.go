package wikitext

import (
	"net/url"
	"strings"
)

// titleUnescaper leaves the punctuation that MediaWiki leaves in its own addresses.
var titleUnescaper = strings.NewReplacer("+", "_", "%28", "(", "%29", ")", "%2C", ",", "%2F", "/", "%3A", ":")

// PageURL is the address of a page. site is what titles are appended to, and "" is the English Wikipedia.
func PageURL(site, title string) string {
	if site == "" || site == "http://en.wikipedia.org/wiki/" {
		site = englishWikipedia
	}
	return site + Escape(title)
}

const englishWikipedia = "https://en.wikipedia.org/wiki/"

// Escape spells a title or a heading as MediaWiki does in an address.
func Escape(title string) string { return titleUnescaper.Replace(url.QueryEscape(title)) }
