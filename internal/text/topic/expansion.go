package topic

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Expansion is a row of a table of related topics.
type Expansion struct {
	From, To string
	// Consistent is false for a contrastive pair.
	Consistent bool
}

// Expanded returns a catalogue with the relations of a table such as IBM's
// Debate Topic Expansion. A concept that names no topic becomes one.
func (c *Catalogue) Expanded(rows []Expansion) *Catalogue {
	// Sorted rows settle which spelling of a concept is kept, whatever the file's order.
	slices.SortFunc(rows, func(a, b Expansion) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	topics := map[string]*Topic{}
	for _, t := range c.topics {
		own := *t
		topics[t.Name] = &own
	}
	topicOf := func(concept string) *Topic {
		key := conceptKey(concept)
		if t := c.named(concept); t != nil {
			key = t.Name
		} else if topics[key] == nil {
			topics[key] = conceptTopic(concept)
		}
		return topics[key]
	}
	type pair struct{ from, to *Topic }
	said := map[bool]map[pair]bool{true: {}, false: {}}
	for _, row := range rows {
		said[row.Consistent][pair{topicOf(row.From), topicOf(row.To)}] = true
	}
	for _, row := range rows {
		from, to := topicOf(row.From), topicOf(row.To)
		c.inherit(from, to)
		c.inherit(to, from)
		known := slices.ContainsFunc(c.Related(from.Name), func(r Relation) bool { return r.Topic.Name == to.Name })
		if opposite := said[!row.Consistent]; from == to || known || opposite[pair{from, to}] || opposite[pair{to, from}] {
			continue
		}
		list := &from.Contrastive
		if row.Consistent {
			list = &from.Consistent
		}
		if !slices.Contains(*list, to.Name) {
			*list = append(slices.Clone(*list), to.Name)
		}
	}
	for _, t := range topics {
		t.own = sync.OnceValue(func() *matcher { return newMatcher([]*Topic{t}, inText) })
	}
	return newCatalogue(slices.Collect(maps.Values(topics)), c.rules)
}

// inherit makes a new topic as sensitive as a relative in the catalogue: to
// deduce a stance on theology is to deduce one on religion.
func (c *Catalogue) inherit(t, relative *Topic) {
	if known := c.Lookup(relative.Name); known != nil && known.Sensitive && c.Lookup(t.Name) == nil {
		t.Sensitive = true
	}
}

// named is Lookup in either number: Wikipedia's titles are singular.
func (c *Catalogue) named(concept string) *Topic {
	lower := strings.ToLower(concept)
	return cmp.Or(c.Lookup(lower), c.Lookup(plural(lower)), c.Lookup(singular(lower)))
}

// conceptKey is the same for the spellings of a concept, and unlike any topic's name.
func conceptKey(concept string) string { return " " + plural(fold(concept)) }

// conceptTopic makes a topic in favour of a Wikipedia concept. One with a
// bracket, such as "Seal (animal)", counts only beside the bracket's words.
func conceptTopic(concept string) *Topic {
	parts := strings.Fields(concept)
	for i, word := range parts {
		if word != strings.ToUpper(word) {
			parts[i] = strings.ToLower(word)
		}
	}
	t := &Topic{Name: strings.Join(parts, " "), Claim: "We should support " + concept}
	if name, sense, ok := strings.Cut(t.Name, " ("); ok && fold(name) != "" && fold(sense) != "" {
		t.WeakTerms, t.OnlyWith = []string{name}, []string{strings.TrimSuffix(sense, ")")}
	} else {
		t.Terms = []string{t.Name}
	}
	return t
}
