package opensearch

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"ethos/internal/corpus"
	"ethos/internal/store"
	"ethos/internal/text/passage"
)

// Crawl finds documents in an index that the user already has, which it only
// reads. Statements are still found in the store.
type Crawl struct {
	client *Client
	store  *store.Store
	index  string

	text, url, title, date field
	// noPositions is set once the index has refused a phrase.
	noPositions atomic.Bool
}

// OpenCrawl checks an index, an alias or a pattern, and its fields.
func OpenCrawl(ctx context.Context, client *Client, s *store.Store, index string, fields Fields) (*Crawl, error) {
	c := &Crawl{client: client, store: s, index: index}
	m, err := client.mappingOf(ctx, index)
	if err == nil {
		c.text, err = c.textField(m, fields.Text)
		err = corpus.WithField(err, "text-field")
	}
	if err == nil {
		c.url, err = c.otherField(ctx, m, "url-field", fields.URL, usualURL)
	}
	if err == nil {
		c.title, err = c.otherField(ctx, m, "title-field", fields.Title, usualTitle)
	}
	if err == nil {
		c.date, err = c.otherField(ctx, m, "date-field", fields.Date, usualDate)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Fields are those in use. One that is empty was not found.
func (c *Crawl) Fields() Fields { return Fields{c.text.name, c.url.name, c.title.name, c.date.name} }

// Containing lists the store's statements that hold every word of any one set.
func (c *Crawl) Containing(ctx context.Context, sets [][]string, f store.Filter, limit int) ([]corpus.Statement, error) {
	return c.store.Containing(ctx, sets, f, limit)
}

// Frequency counts the store's statements that hold a word.
func (c *Crawl) Frequency(ctx context.Context, word string) (int, error) {
	return c.store.Frequency(ctx, word)
}

// Edition is that of the store's own index.
func (*Crawl) Edition() string { return "" }

// Behind is false, since the index is no copy of the store.
func (*Crawl) Behind(context.Context) (bool, error) { return false, nil }

// HasDocuments reports whether the index holds any document.
func (c *Crawl) HasDocuments(ctx context.Context) (bool, error) {
	n, err := c.client.count(ctx, c.index, everything(), 1)
	return n > 0, err
}

// Commonness counts the documents that hold a word.
func (c *Crawl) Commonness(ctx context.Context, word corpus.Keyword) (int, error) {
	return c.client.count(ctx, c.index, c.matching([][]corpus.Keyword{{word}}, false), true)
}

const (
	// window is the most hits that a search can reach, by the default of index.max_result_window.
	window = 10_000
	// fetched is how many documents are read with one request.
	fetched = 50
)

// address names a document. An alias or a pattern may have an id in several indices.
type address struct{ index, id string }

// Documents lists the documents that the server ranks best for any one set of
// words. Their texts are read a few at a time, as they are asked for.
func (c *Crawl) Documents(ctx context.Context, sets [][]corpus.Keyword, f store.Filter, limit int) ([]iter.Seq2[corpus.Passage, error], error) {
	best, err := c.rank(ctx, sets, f, limit)
	if failure, ok := errors.AsType[*Error](err); ok && strings.Contains(failure.message, "position") {
		c.noPositions.Store(true)
		best, err = c.rank(ctx, sets, f, limit)
	}
	stemmer := passage.NewStemmer()
	var found []iter.Seq2[corpus.Passage, error]
	for some := range slices.Chunk(best, fetched) {
		fetch := sync.OnceValues(func() (map[address]hit, error) { return c.fetch(ctx, some) })
		for _, at := range some {
			found = append(found, func(yield func(corpus.Passage, error) bool) {
				hits, err := fetch()
				if err != nil {
					yield(corpus.Passage{}, err)
					return
				}
				h := hits[at]
				delete(hits, at) // so that memory holds only what is yet to be read
				d := c.document(h, stemmer)
				for i, text := range d.Passages {
					if passes(d.Origin, f) && holds(strings.Fields(d.Stems[i]), sets) && !yield(corpus.Passage{Origin: d.Origin, Document: d.Wording, Text: text}, nil) {
						return
					}
				}
			})
		}
	}
	return found, err
}

func (c *Crawl) rank(ctx context.Context, sets [][]corpus.Keyword, f store.Filter, limit int) (best []address, err error) {
	query := c.matching(sets, !c.noPositions.Load())
	if query == nil || narrows(f) && c.date.name == "" {
		return nil, nil
	}
	request := object{"_source": false}
	if narrows(f) {
		request = c.reading(c.url, c.date)
	}
	request["query"], request["track_total_hits"] = narrowed(query, c.within(f)), false
	seen := map[address]bool{} // replicas may order equals differently
	for from := 0; from < window && len(best) < limit; from += limit {
		request["from"], request["size"] = from, min(limit, window-from)
		r, err := c.client.search(ctx, c.index, request)
		if err != nil {
			return nil, err
		}
		for _, h := range r.Hits.Hits {
			if at := (address{h.Index, h.ID}); !seen[at] && len(best) < limit && passes(c.origin(h, sourceOf(h)), f) {
				seen[at], best = true, append(best, at)
			}
		}
		if len(r.Hits.Hits) < limit {
			break
		}
	}
	return best, nil
}

// reading starts a request for some fields, and for the date as the server reads it.
func (c *Crawl) reading(fields ...field) object {
	var paths []string
	for _, f := range fields {
		if f.path != "" {
			paths = append(paths, f.path)
		}
	}
	request := object{"_source": paths}
	if c.date.dates && c.date.nested == "" {
		request["docvalue_fields"] = []object{{"field": c.date.name, "format": "strict_date"}}
	}
	return request
}

// fetch searches by id, which unlike a get needs no routing and obeys an alias's filter.
func (c *Crawl) fetch(ctx context.Context, some []address) (map[address]hit, error) {
	var each []object
	for _, at := range some {
		each = append(each, allOf([]object{term("_index", at.index), {"ids": object{"values": []string{at.id}}}}))
	}
	request := c.reading(c.text, c.url, c.title, c.date)
	request["query"], request["size"] = anyOf(each), len(some)
	r, err := c.client.search(ctx, c.index, request)
	if err != nil {
		return nil, err
	}
	hits, readable := map[address]hit{}, len(r.Hits.Hits) == 0
	for _, h := range r.Hits.Hits {
		hits[address{h.Index, h.ID}], readable = h, readable || len(valuesAt(sourceOf(h), c.text.path)) > 0
	}
	if !readable {
		return nil, corpus.WithField(c.client.failure(http.StatusConflict,
			"can search the field %q of %s, but does not keep it in _source; name one that it keeps", c.text.name, c.index), "text-field")
	}
	return hits, nil
}

// document is a hit as a build would store it. It has no passage where the hit has no text.
func (c *Crawl) document(h hit, stemmer *passage.Stemmer) corpus.MinedDocument {
	source := sourceOf(h)
	o := c.origin(h, source)
	d := corpus.Document{Title: o.Title, URL: o.URL, Source: o.Source, Date: o.Date, Text: paragraphsOf(valuesAt(source, c.text.path))}
	kept, _ := passage.Document(d, stemmer)
	return kept
}
