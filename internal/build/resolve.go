package build

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/people"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// holdings are the stored occurrences that belong to one person. They hold ids,
// not texts, so that everybody's fit in memory at once.
type holdings struct {
	Person     *corpus.Person
	Redirects  []string
	Seeds      []corpus.Seed
	Evidence   []int64
	Utterances []held
	Blocklist  []corpus.Doubt `json:",omitempty"`
	// Withheld are the utterances that the block list calls misattributed.
	Withheld []held `json:",omitempty"`
}

type held struct {
	ID       int64
	Disputed bool
	// Doubt is the entry of the block list that the words retell.
	Doubt *corpus.Doubt `json:",omitempty"`
	// Wikiquote is true for words from there, whose citation is still to be settled.
	Wikiquote bool `json:",omitempty"`
	// Listing is what a table of speakers says of the utterance's file.
	Listing *corpus.Listing `json:",omitempty"`
}

// resolver gives each stored occurrence to a person.
type resolver struct {
	store     *store.Store
	topics    *topic.Catalogue
	directory *people.Directory
	wikiquote quoteWiki
	listings  []corpus.Listing
	// current holds the newest revision of each page, and 0 for "not from a page".
	current map[int64]bool
	byName  map[string]*holdings
	dropped map[string]int
}

// resolve returns everybody's holdings by name, and what it left out by reason.
func (b *builder) resolve(ctx context.Context) ([]*holdings, map[string]int, error) {
	r := &resolver{store: b.store, topics: b.topics, wikiquote: newQuoteWiki(),
		current: map[int64]bool{0: true}, byName: map[string]*holdings{}, dropped: map[string]int{}}
	if err := r.identify(ctx, b.settings.Occupations); err != nil {
		return nil, nil, err
	}
	named, err := r.seeds(ctx)
	if err != nil {
		return nil, nil, err
	}
	if err := r.evidence(ctx); err != nil {
		return nil, nil, err
	}
	if err := r.speakers(ctx, named); err != nil {
		return nil, nil, err
	}
	all := slices.SortedFunc(maps.Values(r.byName), func(a, b *holdings) int { return cmp.Compare(a.Person.Name, b.Person.Name) })
	for _, h := range all {
		slices.SortFunc(h.Seeds, func(a, b corpus.Seed) int {
			return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(a.Origin, b.Origin), cmp.Compare(a.Stance, b.Stance), cmp.Compare(a.URL, b.URL))
		})
		h.Seeds = slices.Compact(h.Seeds)
		slices.Sort(h.Redirects)
	}
	return all, r.dropped, nil
}

func (r *resolver) of(p *corpus.Person) *holdings {
	if r.byName[p.Name] == nil {
		r.byName[p.Name] = &holdings{Person: p}
	}
	return r.byName[p.Name]
}

func (r *resolver) identify(ctx context.Context, occupations []string) error {
	var all store.Identities
	for page, err := range r.store.NewestPages(ctx) {
		if err != nil {
			return err
		}
		r.current[page.ID] = true
		switch {
		case page.Wikiquote:
			r.wikiquote.add(page)
		case page.Redirect != "":
			all.Redirects = append(all.Redirects, corpus.Redirect{From: page.Title, To: page.Redirect})
		case page.Person != nil:
			all.People = append(all.People, *page.Person)
		}
	}
	for some, err := range r.store.Identities(ctx) {
		if err != nil {
			return err
		}
		all.People = append(all.People, some.People...)
		all.Entities = append(all.Entities, some.Entities...)
		all.Redirects = append(all.Redirects, some.Redirects...)
		r.listings = append(r.listings, some.Listings...)
	}
	all.People = append(all.People, r.wikiquote.strangers(all)...)
	r.directory = people.NewDirectory(all.People, all.Entities, all.Redirects, occupations)
	for _, p := range r.directory.People() {
		r.of(p)
	}
	for _, redirect := range all.Redirects {
		if p := r.directory.ByTitle(redirect.From); p != nil {
			h := r.of(p)
			h.Redirects = append(h.Redirects, redirect.From)
		}
	}
	return nil
}

// seeds files the seeds that name a page. It returns those of a user's file that
// name none, which have to be joined as a speaker's name is.
func (r *resolver) seeds(ctx context.Context) (named []corpus.Seed, err error) {
	for raw, err := range r.store.RawSeeds(ctx) {
		if err != nil {
			return nil, err
		}
		if !r.current[raw.Page] {
			continue
		}
		t := r.topics.Lookup(raw.Value.Topic)
		if t == nil {
			r.dropped[fmt.Sprintf("seed on %.40q, which is not in the catalogue (add it with --topics)", raw.Value.Topic)]++
			continue
		}
		raw.Value.Topic = t.Name
		if p := r.directory.ByTitle(raw.Value.Person); p != nil {
			r.addSeed(p, raw.Value)
		} else if raw.Page == 0 {
			named = append(named, raw.Value)
		} else {
			r.dropped["seed of a page that is no known human's"]++
		}
	}
	return named, nil
}

func (r *resolver) addSeed(p *corpus.Person, seed corpus.Seed) {
	seed.Person = p.Name
	h := r.of(p)
	h.Seeds = append(h.Seeds, seed)
}

// evidence is the thesis's URL check: a sentence counts for the person whose
// page it links, never for a namesake.
func (r *resolver) evidence(ctx context.Context) error {
	for raw, err := range r.store.EvidenceSubjects(ctx) {
		if err != nil {
			return err
		}
		if !r.current[raw.Page] {
			continue
		}
		if p := r.directory.ByTitle(raw.Value); p != nil {
			h := r.of(p)
			h.Evidence = append(h.Evidence, raw.ID)
		} else {
			r.dropped["sentence whose link is to no known human"]++
		}
	}
	return nil
}

func (r *resolver) speakers(ctx context.Context, namedSeeds []corpus.Seed) error {
	var utterances []corpus.Utterance
	var ids, pages, wordings []int64
	for raw, err := range r.store.Attributions(ctx) {
		if err != nil {
			return err
		}
		if !r.current[raw.Page] {
			continue
		}
		u := raw.Value.Utterance
		if r.wikiquote.ids[raw.Page] {
			// A citation's year may be an edition's, so it says nothing of who spoke.
			u.Speaker, u.Date = r.wikiquote.speaker(u.Speaker), ""
		}
		utterances = append(utterances, u)
		ids, pages, wordings = append(ids, raw.ID), append(pages, raw.Page), append(wordings, raw.Value.Wording)
	}
	listed := people.Listed(r.listings, utterances)
	for i, l := range listed {
		utterances[i] = l.Complete(utterances[i])
	}
	for _, seed := range namedSeeds {
		utterances = append(utterances, corpus.Utterance{Speaker: corpus.Speaker{Name: seed.Person}})
	}
	entries, denied, err := r.denials(ctx)
	if err != nil {
		return err
	}
	joined := r.directory.Join(append(utterances, denied...))
	doubts, err := r.doubts(ctx, r.blocklist(entries, joined[len(utterances):]), ids, pages, joined)
	if err != nil {
		return err
	}
	withheld := func(id int64) bool { return doubts[id] != nil && doubts[id].Verdict == corpus.Misattributed }
	for i, seed := range namedSeeds {
		if j := joined[len(ids)+i]; j.Person != nil {
			r.addSeed(j.Person, seed)
		} else {
			r.dropped[j.By]++
		}
	}

	credits := newCredits()
	for i, id := range ids {
		// A false claim to some words does not dispute the true author's.
		if joined[i].Person != nil && !withheld(id) {
			credits.add(wordings[i], joined[i].Person, utterances[i])
		}
	}
	for i, id := range ids {
		p := joined[i].Person
		if p == nil {
			r.dropped[joined[i].By]++
			continue
		}
		one := held{ID: id, Doubt: doubts[id], Wikiquote: r.wikiquote.ids[pages[i]], Listing: listed[i]}
		if withheld(id) {
			r.dropped[dropMisattributed]++
			r.of(p).Withheld = append(r.of(p).Withheld, one)
			continue
		}
		disputed, lost := credits.verdict(wordings[i], p, utterances[i])
		if lost {
			r.dropped["words that a cited source gives to somebody else"]++
			continue
		}
		h := r.of(p)
		one.Disputed = disputed || one.Doubt != nil
		h.Utterances = append(h.Utterances, one)
	}
	return nil
}
