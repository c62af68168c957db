package people

import (
	"hash/maphash"
	"slices"

	"ethos/internal/corpus"
)

// maxRedirects ends loops. Wikipedia itself follows one redirect, but inputs of
// different ages make chains.
const maxRedirects = 8

// redirectMap leads from a title to its target. A title that sources send to
// different pages leads to "".
type redirectMap map[string]string

func newRedirectMap(redirects []corpus.Redirect) redirectMap {
	m := make(redirectMap, len(redirects))
	for _, r := range redirects {
		from, to := canonicalTitle(r.From), canonicalTitle(r.To)
		if from == to || from == "" {
			continue
		}
		if other, seen := m[from]; seen && other != to {
			to = ""
		}
		m[from] = to
	}
	return m
}

// follow is the title at the end of a chain. A page that was moved and moved
// back makes a loop, whose first title in sort order stands for all of it.
func (m redirectMap) follow(title string) string {
	for range maxRedirects {
		if m[title] == "" {
			return title
		}
		title = m[title]
	}
	least := title
	for i := 0; i < maxRedirects && m[title] != ""; i++ {
		title = m[title]
		least = min(least, title)
	}
	return least
}

// RedirectFilter tells the redirects that can bear on a person from the rest, which are
// most of Wikipedia's. It holds only hashes, and errs on the side of keeping.
type RedirectFilter struct {
	seed maphash.Seed
	// wanted are titles, and links the redirects between them.
	wanted map[uint64]bool
	links  [][2]uint64
}

// NewRedirectFilter returns an empty filter.
func NewRedirectFilter() *RedirectFilter {
	return &RedirectFilter{seed: maphash.MakeSeed(), wanted: map[uint64]bool{}}
}

func (s *RedirectFilter) hash(title string) uint64 {
	return maphash.String(s.seed, canonicalTitle(title))
}

// Want notes the names and titles of a record.
func (s *RedirectFilter) Want(p *corpus.Person) {
	for _, title := range append([]string{p.Name, p.Title}, p.OtherTitles...) {
		s.WantTitle(title)
	}
}

// WantTitle notes a title that a directory or a join may treat as known.
func (s *RedirectFilter) WantTitle(title string) {
	if title != "" {
		s.wanted[s.hash(title)] = true
	}
}

// Add notes a redirect.
func (s *RedirectFilter) Add(r corpus.Redirect) {
	s.links = append(s.links, [2]uint64{s.hash(r.From), s.hash(r.To)})
}

// Keeper ends the noting. It keeps every redirect from a title that any chain of
// redirects, in either direction, ties to a wanted one.
func (s *RedirectFilter) Keeper() func(corpus.Redirect) bool {
	// A chain is followed for twice maxRedirects at most, and each round adds a step.
	for range 2*maxRedirects + 1 {
		before := len(s.links)
		s.links = slices.DeleteFunc(s.links, func(l [2]uint64) bool {
			tied := s.wanted[l[0]] || s.wanted[l[1]]
			if tied {
				s.wanted[l[0]], s.wanted[l[1]] = true, true
			}
			return tied
		})
		if len(s.links) == before {
			break
		}
	}
	s.links = nil
	return func(r corpus.Redirect) bool { return s.wanted[s.hash(r.From)] }
}
