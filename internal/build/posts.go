package build

import (
	"context"
	"maps"
	"slices"

	"ethos/internal/build/people"
	"ethos/internal/corpus"
	"ethos/internal/store"
)

// Posts are what a large store gains day by day. One that is joined by its account
// disputes no words and says nothing new about any name, so it touches only its
// own person. This file keeps what is needed to add such posts without resolving
// everybody again.

// poster is an expert who has an account.
type poster struct {
	Holdings *holdings `json:"Holdings"`
	// Against are the entries of the block list that a new post may retell.
	Against []*blocked `json:"Against,omitempty"`
	// Signatures are the names that the person's posts have borne, sorted.
	Signatures []string `json:"Signatures,omitempty"`
}

func (r *resolver) notePosters(list blocklist, attributions []people.Attribution, joined []people.Joined) {
	r.accounts = new(r.directory.Accounts(attributions, joined))
	signatures := map[*corpus.Person][]string{}
	for i, j := range joined {
		if name := people.Signature(attributions[i], j); name != "" && !slices.Contains(signatures[j.Person], name) {
			signatures[j.Person] = append(signatures[j.Person], name)
		}
	}
	for _, p := range r.directory.People() {
		if len(p.Accounts) > 0 {
			slices.Sort(signatures[p])
			r.posters = append(r.posters, poster{r.of(p), list.against(p), signatures[p]})
		}
	}
}

// resolvePosts resolves the shards after the last derivation's, where they hold
// only such posts. Otherwise it returns nil.
func (b *builder) resolvePosts(ctx context.Context, last store.Derivation) (*resolution, error) {
	if only, err := b.store.OnlyUtterancesAfter(ctx, last.Newest); !only || err != nil {
		return nil, err
	}
	accounts, found, err := store.AccountOwners[people.Accounts](ctx, b.store)
	if !found {
		return nil, err
	}
	r := b.newResolver()
	maps.Copy(r.dropped, last.Dropped)
	s, err := r.hear(ctx, last.Newest)
	if err != nil {
		return nil, err
	}
	join, joined := accounts.Joiner(), make([]people.Joined, len(s.attributions))
	for i, a := range s.attributions {
		alone := false
		if joined[i], alone = join(a); !alone {
			return nil, nil
		}
	}
	posts := map[string][]spoken{}
	for _, u := range s.utterances {
		if j := joined[u.by]; j.Person == nil {
			r.dropped[j.By]++
		} else {
			posts[j.Person.Name] = append(posts[j.Person.Name], u)
		}
	}
	if r.posters, err = store.Collect(store.Posters[poster](ctx, b.store, slices.Collect(maps.Keys(posts)))); err != nil || len(r.posters) != len(posts) {
		return nil, err
	}
	for _, p := range r.posters {
		own := posts[p.Holdings.Person.Name]
		for _, u := range own {
			if name := s.attributions[u.by].Speaker.Name; name != "" && !slices.Contains(p.Signatures, name) {
				return nil, nil // it may show that somebody else's name has a second bearer
			}
		}
		doubts := map[int64]*corpus.Doubt{}
		if err := r.retellings(ctx, p.Against, own, doubts); err != nil {
			return nil, err
		}
		for _, u := range own {
			p.Holdings.add(held{ID: u.id, Doubt: doubts[u.id]}, r.dropped)
		}
		r.people = append(r.people, p.Holdings)
	}
	return r.resolution, nil
}

// keepPosters needs the digests of their holdings.
func (b *builder) keepPosters(ctx context.Context, r *resolution) (err error) {
	var stored map[string]string
	if r.whole() {
		if err := b.store.PutAccountOwners(ctx, r.accounts); err != nil {
			return err
		}
		if stored, err = b.store.PosterDigests(ctx); err != nil {
			return err
		}
	}
	var changed []store.Poster[poster]
	for _, p := range r.posters {
		name, digest := p.Holdings.Person.Name, corpus.Digest(p.Holdings.digest, p.Against, p.Signatures)
		if stored[name] != digest {
			changed = append(changed, store.Poster[poster]{Name: name, Digest: digest, Record: p})
		}
		delete(stored, name)
	}
	return store.PutPosters(ctx, b.store, changed, slices.Collect(maps.Keys(stored)))
}
