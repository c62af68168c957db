package opensearch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"ethos/internal/corpus"
)

// Fields name the parts of a document in the user's index, as paths such as
// page.body. One that is empty is looked for under its usual names.
type Fields struct{ Text, URL, Title, Date string }

// Usual names, likeliest first, without case or punctuation. The time of the
// crawl is none of them, since it would pass for the day of publication.
var (
	usualText  = []string{"text", "content", "body", "fulltext", "maintext", "articlebody", "bodytext", "bodycontent"}
	usualURL   = []string{"url", "canonicalurl", "link", "permalink"}
	usualTitle = []string{"title", "headline"}
	usualDate  = []string{"datepublished", "datepublish", "publishedat", "published", "publisheddate", "publishdate", "publicationdate", "pubdate", "date"}
)

// field is where a value is searched, and where it is read.
type field struct {
	name string
	// path leads to it in a document. It is the parent's for a field such as body.english.
	path string
	// nested is the innermost nested object that it lies in, if any.
	nested string
	// dates is true where the server knows it for a date, and can filter by it.
	dates bool
}

// ask makes a query on the field one on whole documents.
func (f field) ask(query object) object {
	if f.nested == "" {
		return query
	}
	return object{"nested": object{"path": f.nested, "query": query, "score_mode": "sum", "ignore_unmapped": true}}
}

// mapping gives each field's types, of which a pattern's indices may have several.
type mapping map[string]map[string]struct{ Searchable, Aggregatable bool }

func (c *Client) mappingOf(ctx context.Context, index string) (mapping, error) {
	var reply struct{ Fields mapping }
	err := c.call(ctx, http.MethodGet, under(index, "/_field_caps?fields=*"), nil, &reply)
	if isMissing(err) || err == nil && len(reply.Fields) == 0 {
		return nil, c.failure(http.StatusNotFound, "has no index %q%s", index, c.otherIndices(ctx))
	}
	maps.DeleteFunc(reply.Fields, func(name string, types map[string]struct{ Searchable, Aggregatable bool }) bool {
		return strings.HasPrefix(name, "_") // the server's own
	})
	return reply.Fields, err
}

// otherIndices is "" where the user may not list them.
func (c *Client) otherIndices(ctx context.Context) string {
	var found map[string]described
	if c.call(ctx, http.MethodGet, "/_alias", nil, &found) != nil {
		return ""
	}
	var names []string
	for name, index := range found {
		if !strings.HasPrefix(name, ".") {
			names = slices.AppendSeq(append(names, name), maps.Keys(index.Aliases))
		}
	}
	slices.Sort(names)
	return "; it has " + listed(slices.Compact(names))
}

func listed(names []string) string {
	const most = 60
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}

func (m mapping) is(name string, types ...string) bool {
	return slices.ContainsFunc(types, func(t string) bool { _, is := m[name][t]; return is })
}

func (m mapping) hasValues(name string) bool {
	return m[name] != nil && !m.is(name, "object", "nested")
}

func (m mapping) hasWords(name string) bool {
	return m[name]["text"].Searchable || m[name]["match_only_text"].Searchable
}

func (m mapping) field(name string) field {
	f := field{name: name, path: name, dates: len(m[name]) > 0}
	for t, can := range m[name] {
		f.dates = f.dates && (t == "date" || t == "date_nanos") && can.Searchable && can.Aggregatable
	}
	for i, letter := range name {
		if letter != '.' {
			continue
		}
		if parent := name[:i]; m.is(parent, "nested") {
			f.nested = parent
		} else if m.hasValues(parent) && !m.is(parent, "flat_object", "flattened") && f.path == name {
			f.path = parent
		}
	}
	return f
}

func (m mapping) names() []string { return slices.Sorted(maps.Keys(m)) }

// String lists the fields that a user could name, with their types.
func (m mapping) String() string {
	var all []string
	for _, name := range m.names() {
		if m.hasValues(name) && (m.field(name).path == name || m.hasWords(name)) {
			all = append(all, fmt.Sprintf("%s (%s)", name, strings.Join(slices.Sorted(maps.Keys(m[name])), " or ")))
		}
	}
	return listed(all)
}

// usual is "" where no field at the top has one of some names.
func (m mapping) usual(names []string) string {
	plain := strings.NewReplacer("_", "", "-", "")
	for _, usual := range names {
		for _, name := range m.names() {
			if m.hasValues(name) && strings.ToLower(plain.Replace(name)) == usual {
				return name
			}
		}
	}
	return ""
}

// textField may be a keyword with a searchable field beneath it.
func (c *Crawl) textField(m mapping, name string) (field, error) {
	name = cmp.Or(name, m.usual(usualText))
	for _, candidate := range append([]string{name}, m.names()...) {
		if f := m.field(candidate); m.hasWords(candidate) && (candidate == name || f.path == name) {
			return f, nil
		}
	}
	switch {
	case name == "":
		return field{}, fmt.Errorf("name the field of %s that holds the text. Its fields: %s", c.index, m)
	case m[name] == nil:
		return field{}, fmt.Errorf("%s has no field %q. Its fields: %s", c.index, name, m)
	}
	return field{}, fmt.Errorf("the field %q of %s is not indexed as text, so its words cannot be searched; name another. Its fields: %s", name, c.index, m)
}

// otherField need not be indexed, so one that the mapping lacks is looked for in some documents.
func (c *Crawl) otherField(ctx context.Context, m mapping, option, name string, usual []string) (field, error) {
	if name = cmp.Or(name, m.usual(usual)); name == "" || m.hasValues(name) {
		return m.field(name), nil
	}
	const sample = 200
	r, err := c.client.search(ctx, c.index, object{"size": sample, "_source": []string{name}, "track_total_hits": false})
	if err != nil {
		return field{}, err
	}
	if !slices.ContainsFunc(r.Hits.Hits, func(h hit) bool { return len(valuesAt(sourceOf(h), name)) > 0 }) {
		err := fmt.Errorf("%s has no field %q that holds a value. Its fields: %s", c.index, name, m)
		return field{}, corpus.WithField(err, option)
	}
	return field{name: name, path: name}, nil
}
