package article

import (
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/source/table"
)

// The usual names of an article's fields, in lower case and without punctuation.
// Where a record has several, the first counts.
var (
	// ownBodyKeys are given to articles only; a table of statements may have the others.
	ownBodyKeys = []string{"maintext", "articlebody", "articletext", "article", "bodytext", "body", "rawcontent"}
	bodyKeys    = append([]string{"text", "content", "fulltext"}, ownBodyKeys...)
	titleKeys   = []string{"title", "headline", "webtitle"}
	urlKeys     = []string{"canonicalurl", "url", "link", "weburl", "permalink"}
	dateKeys    = []string{"datepublished", "datepublish", "publishedat", "published", "publisheddate", "publishdate", "publicationdate", "webpublicationdate", "pubdate", "date"}
	sourceKeys  = []string{"publication", "publisher", "sitename", "outlet", "sourcename", "source", "sourcedomain", "domain"}
	// statementKeys show that a record is somebody's own words, or about a person.
	statementKeys = []string{"person", "speaker", "quoteauthor", "personname", "speakername", "user", "username", "screenname", "quote", "quotation", "quotetext"}
	// bylineKeys name a table's speaker, but an article's writer.
	bylineKeys = []string{"author", "authorname", "name", "fullname"}
)

// fields are a record's values by key, with those of its metadata.
type fields map[string]gjson.Result

func fieldsOf(record gjson.Result) fields {
	f := fields{}
	add := func(key, value gjson.Result) bool {
		if k := table.KeyOf(key.Str); !f.has(k) {
			f[k] = value
		}
		return true
	}
	record.ForEach(add)
	for _, key := range []string{"meta", "metadata", "fields"} {
		if f[key].IsObject() {
			f[key].ForEach(add)
		}
	}
	return f
}

func (f fields) has(keys ...string) bool {
	for _, key := range keys {
		if f[key].Exists() {
			return true
		}
	}
	return false
}

// get returns the first of keys that has a text.
func (f fields) get(keys []string) string {
	for _, key := range keys {
		if s := textOf(f[key]); strings.TrimSpace(s) != "" {
			return s
		}
	}
	return ""
}

// textOf also reads a list of paragraphs, {"name": "The Courier"} and WordPress's {"rendered": "..."}.
func textOf(v gjson.Result) string {
	switch {
	case v.IsArray():
		var paragraphs []string
		for _, p := range v.Array() {
			paragraphs = append(paragraphs, p.Str)
		}
		return strings.Join(paragraphs, "\n\n")
	case v.IsObject():
		return v.Get("rendered").Str + v.Get("name").Str
	case v.Type == gjson.Number:
		return v.Raw
	}
	return v.Str
}
