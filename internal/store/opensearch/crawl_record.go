package opensearch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source/date"
	"ethos/internal/source/prose"
	"ethos/internal/source/webpage"
	"ethos/internal/store"
	"ethos/internal/text/weblink"
)

// sourceOf is nil for a hit without its document.
func sourceOf(h hit) (source any) {
	decoder := json.NewDecoder(bytes.NewReader(h.Source))
	decoder.UseNumber()
	_ = decoder.Decode(&source)
	return source
}

// valuesAt follows a path as the server does: through arrays, and through keys
// that have dots of their own. It gives the texts and numbers that are not blank.
func valuesAt(value any, path string) (found []string) {
	switch v := value.(type) {
	case []any:
		for _, element := range v {
			found = append(found, valuesAt(element, path)...)
		}
	case map[string]any:
		for i := 1; i <= len(path); i++ {
			if i == len(path) || path[i] == '.' {
				found = append(found, valuesAt(v[path[:i]], path[min(i+1, len(path)):])...)
			}
		}
	case string:
		if path == "" && strings.TrimSpace(v) != "" {
			return []string{v}
		}
	case json.Number:
		if path == "" {
			return []string{v.String()}
		}
	}
	return found
}

// firstOf is the first that read makes something of.
func firstOf(values []string, read func(string) string) string {
	for _, v := range values {
		if got := read(v); got != "" {
			return got
		}
	}
	return ""
}

// dateOf reads a date in any spelling that has one meaning, or a time since 1970
// in seconds, milliseconds, microseconds or nanoseconds.
func dateOf(s string) string {
	n, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	switch {
	case err != nil:
		return date.Of(s)
	case n >= 1e14 && n < 1e19:
		for n >= 1e13 {
			n /= 1000
		}
	case n < 1000 || n >= 1e4 && n < 1e7: // these are no dates outside a spreadsheet
		return ""
	}
	return date.Of(strconv.FormatFloat(math.Floor(n), 'f', 0, 64))
}

// origin reads all of a document but its text.
func (c *Crawl) origin(h hit, source any) corpus.Origin {
	o := corpus.Origin{
		Title: firstOf(valuesAt(source, c.title.path), func(s string) string { return prose.OneLine(prose.Unescape(s)) }),
		URL:   firstOf(valuesAt(source, c.url.path), weblink.Checked),
		Date:  firstOf(valuesAt(source, c.date.path), dateOf),
	}
	// Only the mapping can say whether 01/02/2020 is in January.
	if read := h.Fields[c.date.name]; o.Date == "" && len(read) > 0 {
		day, _ := read[0].(string)
		o.Date = dateOf(day)
	}
	if o.Date == "1970-01-01" || o.Date == "0001-01-01" { // what programs write where they have no date
		o.Date = ""
	}
	o.Source = cmp.Or(weblink.Host(o.URL), c.index)
	return o
}

var markup = regexp.MustCompile(`<(?:/p|br ?/?|/div|/a)>`)

// paragraphsOf cleans texts as a build cleans an article's, and gives a paragraph a line.
func paragraphsOf(texts []string) string {
	var paragraphs []string
	for _, text := range texts {
		if markup.MatchString(text) {
			text, _ = webpage.Text(text) // a page that cannot be parsed has no text
		} else {
			text = prose.Unescape(text)
		}
		paragraphs = append(paragraphs, prose.Paragraphs(text)...)
	}
	return strings.Join(paragraphs, "\n")
}

func narrows(f store.Filter) bool { return f.Since+f.Until != "" || f.Citable }

// passes applies a filter as the store does.
func passes(o corpus.Origin, f store.Filter) bool {
	first, last := days(o.Date)
	since, _ := days(f.Since)
	_, until := days(f.Until)
	return !narrows(f) || o.Date != "" && last >= since && first <= until && (!f.Citable || o.Citable())
}
