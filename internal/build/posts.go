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

// accountHolder is an expert who has an account.
type accountHolder struct {
	Refs *personRefs `json:"Holdings"`
	// Against are the entries of the block list that a new post may retell.
	Against []*blocked `json:"Against,omitempty"`
	// Signatures are the names that the person's posts have borne, sorted.
	Signatures []string `json:"Signatures,omitempty"`
}

func (r *resolver) noteAccountHolders(list blocklist, attributions []people.Attribution, joined []people.Joined) {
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
			r.accountHolders = append(r.accountHolders, accountHolder{r.of(p), list.against(p), signatures[p]})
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
	s, err := r.loadUtterances(ctx, last.Newest)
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
	posts := map[string][]utteranceRow{}
	for _, u := range s.utterances {
		if j := joined[u.by]; j.Person == nil {
			r.dropped[j.By]++
		} else {
			posts[j.Person.Name] = append(posts[j.Person.Name], u)
		}
	}
	if r.accountHolders, err = store.Collect(store.AccountHolders[accountHolder](ctx, b.store,
		slices.Collect(maps.Keys(posts)))); err != nil || len(r.accountHolders) != len(posts) {
		return nil, err
	}
	for _, p := range r.accountHolders {
		own := posts[p.Refs.Person.Name]
		for _, u := range own {
			if name := s.attributions[u.by].Speaker.Name; name != "" && !slices.Contains(p.Signatures, name) {
				return nil, nil // it may show that somebody else's name has a second bearer
			}
		}
		doubts := map[int64]*corpus.Doubt{}
		if err := r.matchBlocklist(ctx, p.Against, own, doubts); err != nil {
			return nil, err
		}
		for _, u := range own {
			p.Refs.add(utteranceRef{ID: u.id, Doubt: doubts[u.id]}, r.dropped)
		}
		r.people = append(r.people, p.Refs)
	}
	return r.resolution, nil
}

// keepAccountHolders needs the digests of their references.
func (b *builder) keepAccountHolders(ctx context.Context, r *resolution) (err error) {
	var stored map[string]string
	if r.whole() {
		if err := b.store.PutAccountOwners(ctx, r.accounts); err != nil {
			return err
		}
		if stored, err = b.store.AccountHolderDigests(ctx); err != nil {
			return err
		}
	}
	var changed []store.AccountHolder[accountHolder]
	for _, p := range r.accountHolders {
		name, digest := p.Refs.Person.Name, corpus.Digest(p.Refs.digest, p.Against, p.Signatures)
		if stored[name] != digest {
			changed = append(changed, store.AccountHolder[accountHolder]{Name: name, Digest: digest, Record: p})
		}
		delete(stored, name)
	}
	return store.PutAccountHolders(ctx, b.store, changed, slices.Collect(maps.Keys(stored)))
}
