package build

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/store"
)

// capped applies --per-term to one person's statements, which were merged from
// copies. The thesis searched each account for each term and took the first
// results, so a post stays if it is among the newest for any one of its terms.
func (b *builder) capped(statements []store.StatementData, copies []occurrence) []store.StatementData {
	if b.settings.PerTerm == 0 {
		return statements
	}
	var posts []corpus.Statement
	for _, s := range statements {
		if s.Kind == corpus.Post {
			posts = append(posts, s.Statement)
		}
	}
	slices.SortFunc(posts, newestFirst)

	type search struct{ account, topic, term string }
	accounts := accountsOf(copies)
	found, over := map[search]int{}, map[string]bool{}
	for _, post := range posts {
		searches := map[search]bool{}
		for _, match := range b.topics.Match(post.Text) {
			searches[search{accounts[post.ID], match.Topic.Name, match.Term}] = true
		}
		over[post.ID] = len(searches) > 0
		for s := range searches {
			found[s]++
			if found[s] <= b.settings.PerTerm {
				over[post.ID] = false
			}
		}
	}
	return slices.DeleteFunc(statements, func(s store.StatementData) bool { return over[s.ID] })
}

// newestFirst orders a day's posts by the ids that end their links, which grow
// with time on every network.
func newestFirst(a, b corpus.Statement) int {
	x, y := path.Base(a.URL), path.Base(b.URL)
	return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(len(y), len(x)), cmp.Compare(y, x), cmp.Compare(a.ID, b.ID))
}

// accountsOf maps each copy's id to its account. One source may know an account
// by its handle alone and another by its id.
func accountsOf(copies []occurrence) map[string]string {
	handle := func(a corpus.Account) string { return a.Network + " @" + strings.ToLower(a.Handle) }
	ids := map[string]string{}
	for _, c := range copies {
		if a := c.Speaker.Account; a.ID != "" && a.Handle != "" {
			ids[handle(a)] = max(ids[handle(a)], a.ID)
		}
	}
	accounts := make(map[string]string, len(copies))
	for _, c := range copies {
		a := c.Speaker.Account
		accounts[c.id] = a.Network + " " + cmp.Or(a.ID, ids[handle(a)], handle(a))
	}
	return accounts
}
