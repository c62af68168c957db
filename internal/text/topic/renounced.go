package topic

import (
	"slices"

	"ethos/internal/corpus"
)

// GaveUp reports whether a person's seeds say that they have left a side. Such
// a seed takes no side itself, and its origin is a title like "Former Marxists".
func (c *Catalogue) GaveUp(seeds []corpus.Seed, topic string, side corpus.Label) bool {
	return slices.ContainsFunc(seeds, func(s corpus.Seed) bool {
		return s.Stance == corpus.None && s.Topic == topic && slices.Contains(c.Renounced(s.Origin), Sided{c.Lookup(topic), side})
	})
}
