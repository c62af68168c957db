package web

import (
	"net/url"
	"strings"
)

// webLink is "" for anything but an http or https address. Links come from the
// inputs, which anybody may have written.
func webLink(address string) string {
	if hostOf(address) == "" {
		return ""
	}
	return address
}

// hostOf is the site that an http or https address leads to, else "".
func hostOf(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	return strings.TrimPrefix(u.Hostname(), "www.")
}

func personURL(name string) string { return "/person?" + url.Values{"name": {name}}.Encode() }

// searchURL leads to the arguments on a topic: one person's, or with "" everybody's.
func searchURL(query, person string) string {
	v := url.Values{"q": {query}}
	if person != "" {
		v.Set("person", person)
	}
	return "/search?" + v.Encode()
}

// photoURLs are a Commons file's thumbnail and its page, which credits the
// photographer. Commons serves only certain widths, and 120 is one.
func photoURLs(file string) (thumbnail, credit string) {
	const commons = "https://commons.wikimedia.org/wiki/"
	name := url.PathEscape(strings.ReplaceAll(file, " ", "_"))
	return commons + "Special:FilePath/" + name + "?width=120", commons + "File:" + name
}
