package topic

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"ethos/internal/corpus"
)

//go:embed topics.yaml
var builtinFile []byte

// Catalogue is a set of topics. It never changes, so it is safe for concurrent use.
type Catalogue struct {
	topics []*Topic
	byName map[string]*Topic // by folded name, alias and claim
	rules  []CategoryRule

	// The indexes are built on first use, since most commands need only one.
	text, query func() *matcher
	titles      func() *titleReader
	vocabulary  func() []string
	claims      func() map[string]equivalent
}

// Builtin returns the catalogue that is compiled in.
func Builtin() *Catalogue { return builtin() }

var builtin = sync.OnceValue(func() *Catalogue {
	c, err := newCatalogue(nil, nil).With(bytes.NewReader(builtinFile))
	if err != nil {
		panic("topics.yaml: " + err.Error())
	}
	return c
})

func newCatalogue(topics []*Topic, rules []CategoryRule) *Catalogue {
	slices.SortFunc(topics, func(a, b *Topic) int { return strings.Compare(a.Name, b.Name) })
	c := &Catalogue{topics: topics, rules: rules, byName: map[string]*Topic{}}
	// Later kinds of key overwrite earlier ones: a name beats an alias.
	for _, keys := range []func(*Topic) []string{
		func(t *Topic) []string { return []string{t.Claim} },
		func(t *Topic) []string { return t.Aliases },
		func(t *Topic) []string { return []string{t.Name} },
	} {
		for _, t := range topics {
			for _, key := range keys(t) {
				for _, s := range spellings(key) {
					c.byName[fold(s)] = t
				}
			}
		}
	}
	c.text = sync.OnceValue(func() *matcher { return newMatcher(topics, inText) })
	c.query = sync.OnceValue(func() *matcher { return newMatcher(topics, inQuery) })
	c.titles = sync.OnceValue(func() *titleReader { return newTitleReader(c) })
	c.vocabulary = sync.OnceValue(func() []string { return vocabularyOf(c.query()) })
	c.claims = sync.OnceValue(func() map[string]equivalent { return indexClaims(topics) })
	return c
}

// With returns a catalogue that also has the topics of a topics file. A topic
// with the name of an existing one replaces it whole. The error lists every
// mistake in the file with its line.
func (c *Catalogue) With(r io.Reader) (*Catalogue, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, fmt.Errorf("reading topics: %w", err)
	}
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	merged := map[string]*Topic{}
	for _, t := range c.topics {
		merged[fold(t.Name)] = t
	}
	for _, t := range f.topics {
		if old := merged[fold(t.Name)]; old != nil {
			t.Name = old.Name // other topics' relations and stored records spell it so
		}
		t.own = sync.OnceValue(func() *matcher { return newMatcher([]*Topic{t}, inText) })
		merged[fold(t.Name)] = t
	}
	next := newCatalogue(slices.Collect(maps.Values(merged)), c.rules)
	f.link(next)
	if err := f.err(); err != nil {
		return nil, err
	}
	return next, nil
}

// Topics returns the topics, sorted by name.
func (c *Catalogue) Topics() []*Topic { return slices.Clone(c.topics) }

// Lookup finds a topic by its name, an alias or its claim, whatever the case
// and punctuation. It returns nil if there is none. It knows no terms, so a side
// on the given words is the same side on the topic: "gun rights" finds nothing.
func (c *Catalogue) Lookup(nameAliasOrClaim string) *Topic { return c.byName[fold(nameAliasOrClaim)] }

// Resolve gives the topic that a user names for their own text, under their own
// claim if they have one. It goes by exact names only: a looser match would read
// "ban abortion" against the catalogue's opposite claim.
func (c *Catalogue) Resolve(name, claim string) *Topic {
	t := c.Lookup(name)
	switch {
	case t == nil:
		return Phrase(name, claim)
	case claim == "" || claim == t.Claim:
		return t
	}
	return t.Reworded(claim)
}

// Match returns the occurrences of every topic's terms, in text order. Matches
// of one topic never overlap; those of different topics may.
func (c *Catalogue) Match(text string) []Match { return c.text().find(text) }

// Relation links a topic to another.
type Relation struct {
	Topic *Topic
	// Consistent is false for a contrastive topic.
	Consistent bool
}

// Related returns the topics that the named one lists or is listed by, sorted by name.
func (c *Catalogue) Related(name string) []Relation {
	from := c.Lookup(name)
	if from == nil {
		return nil
	}
	var rs []Relation
	for _, t := range c.topics {
		switch {
		case slices.Contains(from.Contrastive, t.Name) || slices.Contains(t.Contrastive, from.Name):
			rs = append(rs, Relation{t, false})
		case slices.Contains(from.Consistent, t.Name) || slices.Contains(t.Consistent, from.Name):
			rs = append(rs, Relation{t, true})
		}
	}
	return rs
}

// Deduce returns the sides that a seed implies for related topics.
//
// Only agreeing with a claim implies anything: an anti-communist may be a
// capitalist, a socialist or an anarchist. Consistency runs one way, from the
// topic that lists it: communists are socialists, but not the reverse. Contrast
// runs both ways. Nothing is implied for a sensitive topic, and there are no chains.
func (c *Catalogue) Deduce(from string, side corpus.Label) []Sided {
	if side != corpus.Pro {
		return nil
	}
	var implied []Sided
	for _, r := range c.Related(from) {
		switch {
		case r.Topic.Sensitive:
		case !r.Consistent:
			implied = append(implied, Sided{r.Topic, corpus.Con})
		case slices.Contains(c.Lookup(from).Consistent, r.Topic.Name):
			implied = append(implied, Sided{r.Topic, corpus.Pro})
		}
	}
	return implied
}

// Digest identifies the catalogue's content. It does not depend on the layout
// of a topics file or the order of its topics.
func (c *Catalogue) Digest() string {
	data, _ := json.Marshal([]any{c.topics, c.rules}) // strings and bools cannot fail
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
