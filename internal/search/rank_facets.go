package search

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"ethos/internal/corpus"
	"ethos/internal/text"
)

// Facets are the values that the filters can take, with how many arguments each
// would leave. A facet obeys every filter but its own.
type Facets struct {
	// Occupations and Kinds have the commonest first, Years the earliest.
	Occupations []Facet `json:"occupations"`
	Kinds       []Facet `json:"kinds"`
	Years       []Facet `json:"years"`
}

// Facet is one value of a filter.
type Facet struct {
	Value     string `json:"value"`
	Arguments int    `json:"arguments"`
}

// Timeline counts arguments by year and side.
type Timeline struct {
	// Years are those that have an argument, in order.
	Years   []Year `json:"years"`
	Undated Tally  `json:"undated"`
	// First and Last are the dates covered, and empty where nothing is dated.
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
}

// Year counts one year's arguments.
type Year struct {
	Year int `json:"year"`
	Tally
}

// Tally counts arguments by side.
type Tally struct {
	Pro int `json:"pro"`
	Con int `json:"con"`
}

type facetCounter struct {
	speakers     map[*speaker]int
	kinds, years map[string]int
}

func newFacetCounter() *facetCounter {
	return &facetCounter{map[*speaker]int{}, map[string]int{}, map[string]int{}}
}

func (c *facetCounter) add(h *Hit, by *speaker, ofOccupation, ofKind, ofDate bool) {
	if ofKind && ofDate {
		c.speakers[by]++
	}
	if ofOccupation && ofDate {
		c.kinds[string(h.Kind)]++
	}
	if ofOccupation && ofKind && h.Date != "" {
		c.years[yearOf(h.Date)]++
	}
}

func (c *facetCounter) facets() Facets {
	practised, occupations := map[string]int{}, map[string]int{}
	for by, n := range c.speakers {
		for run := range by.practises {
			practised[run] += n
		}
	}
	for by := range c.speakers {
		for _, o := range by.Occupations {
			if _, seen := occupations[o]; !seen && !corpus.WikidataID.MatchString(o) {
				occupations[o] = practised[text.Normalise(o)]
			}
		}
	}
	f := Facets{byValue(occupations), byValue(c.kinds), byValue(c.years)}
	commonest := func(a, b Facet) int { return cmp.Compare(b.Arguments, a.Arguments) }
	slices.SortStableFunc(f.Occupations, commonest)
	slices.SortStableFunc(f.Kinds, commonest)
	return f
}

func byValue(counts map[string]int) []Facet {
	facets := []Facet{}
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		facets = append(facets, Facet{value, counts[value]})
	}
	return facets
}

func yearOf(date string) string { return date[:min(len(date), len("2006"))] }

type timelineCounter struct {
	Timeline
	years map[string]*Tally
}

func newTimelineCounter() *timelineCounter { return &timelineCounter{years: map[string]*Tally{}} }

func (c *timelineCounter) add(h *Hit) {
	tally := &c.Undated
	if h.Date != "" {
		c.First, c.Last = min(cmp.Or(c.First, h.Date), h.Date), max(c.Last, h.Date)
		if tally = c.years[yearOf(h.Date)]; tally == nil {
			tally = &Tally{}
			c.years[yearOf(h.Date)] = tally
		}
	}
	if h.Stance == corpus.Pro {
		tally.Pro++
	} else {
		tally.Con++
	}
}

func (c *timelineCounter) timeline() Timeline {
	t := c.Timeline
	t.Years = []Year{}
	for _, year := range slices.Sorted(maps.Keys(c.years)) {
		n, _ := strconv.Atoi(year) // the store holds only well-formed dates
		t.Years = append(t.Years, Year{n, *c.years[year]})
	}
	return t
}
