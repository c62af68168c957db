package people

import "ethos/internal/corpus"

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
