package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/store"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

const (
	// shelved is how many arguments are held in memory, at about a kilobyte each.
	shelved = 600_000
	// listingsKept is how many combinations of filters and order a shelf remembers.
	listingsKept = 32
)

// shelf is all that a method shows on one claim. It is not changed once made.
type shelf struct {
	topic *topic.Topic
	// hits are in order of tier and merit.
	hits     []*Hit
	speakers map[string]*speaker
	listings *lru.Cache[string, func() (*listing, error)]
}

type speaker struct {
	corpus.Person
	// practises holds each run of words in the person's occupations.
	practises map[string]bool
}

// listing is a shelf under some filters, in some order.
type listing struct {
	pro, con  []*Hit
	facets    Facets
	timeline  Timeline
	standings map[string]Standing
}

// catalogueShelf is kept until the store changes.
func (v *view) catalogueShelf(ctx context.Context, t *topic.Topic, method graph.Method) (*shelf, error) {
	method = cmp.Or(method, graph.Combined)
	key := string(method) + " " + t.Name
	return v.shelves.get(ctx, v.now(), key, func(ctx context.Context) (*shelf, error) {
		hits, err := store.Collect(v.arguments(ctx, store.Filter{Topic: t.Name}, method))
		if err != nil {
			return nil, err
		}
		s, err := v.shelve(ctx, t, hits)
		// The orders that were in use are ready before readers get the new shelf.
		old := v.shelves.last(key)
		for _, by := range Sorts {
			if q := (Query{Sort: by}); err == nil && old != nil && old.listings.Contains(listingKey(q, nil)) {
				_, err = v.list(ctx, s, q, nil)
			}
		}
		return s, err
	})
}

// Warm works out ahead of the first readers what they would wait for: the
// suggestions, and the topics with most arguments, as many as memory is to hold.
func (e *Engine) Warm(ctx context.Context) error {
	counts, err := e.TopicCounts(ctx)
	if err == nil {
		_, err = e.Suggest(ctx, "", 1)
	}
	held := 0
	for _, c := range counts {
		if held += c.Pro + c.Con; err != nil || held > shelved {
			break
		}
		var method graph.Method
		if method, err = e.Method(ctx, ""); err == nil {
			_, err = e.Search(ctx, Query{Text: c.Topic, Method: method, Limit: 1})
		}
	}
	return err
}

func (v *view) shelve(ctx context.Context, t *topic.Topic, hits []Hit) (*shelf, error) {
	s := &shelf{topic: t, hits: byMerit(hits), speakers: map[string]*speaker{}}
	s.listings, _ = lru.New[string, func() (*listing, error)](listingsKept) // fails only for a size below 1
	var f store.Filter
	for _, h := range s.hits {
		if s.speakers[h.Person] == nil {
			// This stands in for a record that a build removes meanwhile.
			s.speakers[h.Person] = &speaker{Person: corpus.Person{Name: h.Person, Wikidata: h.Wikidata, Expert: h.Expert}}
			f.People = append(f.People, h.Person)
		}
	}
	if len(hits) == 0 {
		return s, nil
	}
	for p, err := range v.People(ctx, f) {
		if err != nil {
			return nil, err
		}
		s.speakers[p.Name] = &speaker{p, runsOfWords(p.Occupations)}
	}
	return s, nil
}

func runsOfWords(phrases []string) map[string]bool {
	runs := map[string]bool{}
	for _, phrase := range phrases {
		ws := strings.Fields(text.Normalise(phrase))
		for from := range ws {
			for to := range ws[from:] {
				runs[strings.Join(ws[from:from+to+1], " ")] = true
			}
		}
	}
	return runs
}

// list filters and orders a shelf for a query about some people, or about all.
func (v *view) list(ctx context.Context, s *shelf, q Query, people []string) (*listing, error) {
	key := listingKey(q, people)
	work, found := s.listings.Get(key)
	if !found {
		work = sync.OnceValues(func() (*listing, error) {
			if cmp.Or(q.Sort, Best) == Best {
				l := s.narrow(q, people)
				vary(l.pro, varied)
				vary(l.con, varied)
				return l, nil
			}
			unsorted := q
			unsorted.Sort = Best
			best, err := v.list(ctx, s, unsorted, people)
			if err != nil {
				return nil, err
			}
			return v.order(context.WithoutCancel(ctx), s, *best, q.Sort)
		})
		s.listings.Add(key, work)
	}
	l, err := work()
	if err != nil {
		s.listings.Remove(key)
	}
	return l, err
}

func listingKey(q Query, people []string) string {
	return fmt.Sprintf("%q %q %q %q %t %q %v %q", people, q.Since, q.Until, q.Kinds, q.Citable, q.Occupation, q.MinConfidence, cmp.Or(q.Sort, Best))
}

func (s *shelf) narrow(q Query, people []string) *listing {
	l := &listing{}
	facets, timeline := newFacetCounter(), newTimelineCounter()
	occupation := text.Normalise(q.Occupation)
	for _, h := range s.hits {
		if h.Confidence < q.MinConfidence || q.Citable && !h.Citable() || len(people) > 0 && !slices.Contains(people, h.Person) {
			continue
		}
		by := s.speakers[h.Person]
		ofOccupation := strings.TrimSpace(q.Occupation) == "" || by.practises[occupation]
		ofKind := len(q.Kinds) == 0 || slices.Contains(q.Kinds, h.Kind)
		ofDate := within(h.Date, q.Since, q.Until)
		facets.add(h, by, ofOccupation, ofKind, ofDate)
		if !ofOccupation || !ofKind || !ofDate {
			continue
		}
		timeline.add(h)
		if h.Stance == corpus.Pro {
			l.pro = append(l.pro, h)
		} else {
			l.con = append(l.con, h)
		}
	}
	l.facets, l.timeline = facets.facets(), timeline.timeline()
	return l
}

// within compares dates at the coarser of two precisions, as the store's filter does.
func within(date, since, until string) bool {
	if date == "" {
		return since == "" && until == ""
	}
	return date >= since[:min(len(since), len(date))] && date[:min(len(until), len(date))] <= until
}

// page copies a stretch of a column, so that callers may change what they get.
func page(column []*Hit, offset, limit int) []Hit {
	column = stretch(column, offset, limit)
	hits := slices.Grow([]Hit(nil), len(column))
	for _, h := range column {
		hits = append(hits, *h)
	}
	return hits
}

// stretch is up to limit items after the first offset, and with 0 all of them.
func stretch[T any](all []T, offset, limit int) []T {
	all = all[min(offset, len(all)):]
	if limit > 0 {
		all = all[:min(limit, len(all))]
	}
	return all
}
