// Package mine finds people, seeds, evidence and statements in what was read.
// Its functions are pure, so their results can be cached by content.
package mine

import (
	"ethos/internal/corpus"
	"ethos/internal/text/passage"
	"ethos/internal/text/topic"
)

// Version is raised with every change to what reading and mining keep, so that
// the next build reads its inputs again.
const Version = 5

// Shard mines a run of items.
func Shard(items []corpus.Item, topics *topic.Catalogue) corpus.Mined {
	m := corpus.Mined{Dropped: map[string]int{}}
	stemmer := passage.NewStemmer()
	for _, item := range items {
		switch tooLarge := oversize(item); {
		case tooLarge != "":
			m.Dropped[tooLarge]++
		case item.Page != nil:
			page, ok := Page(*item.Page, topics)
			if !ok {
				m.Dropped["not an article of the English Wikipedia or Wikiquote"]++
				continue
			}
			for reason, n := range page.Dropped {
				m.Dropped[reason] += n
			}
			page.Utterances = cleaned(page.Utterances, m.Dropped)
			m.Pages = append(m.Pages, page)
			if item.Page.Plain {
				keep(&m, plainDocument(*item.Page), stemmer)
			}
		case item.Document != nil:
			keep(&m, *item.Document, stemmer)
			m.Utterances = append(m.Utterances, Document(*item.Document, m.Dropped)...)
		case item.Utterance != nil:
			m.Utterances = append(m.Utterances, cleaned([]corpus.Utterance{*item.Utterance}, m.Dropped)...)
		case item.Listing != nil:
			m.Listings = append(m.Listings, Listing(*item.Listing))
		case item.Seed != nil:
			m.Seeds = append(m.Seeds, *item.Seed) // its topic is looked up later, in the catalogue of the day
		case item.Person != nil:
			m.People = append(m.People, *item.Person)
		case item.Entity != nil:
			m.Entities = append(m.Entities, *item.Entity)
		case item.Redirect != nil:
			m.Redirects = append(m.Redirects, *item.Redirect)
		}
	}
	return m
}

func cleaned(raw []corpus.Utterance, dropped map[string]int) []corpus.Utterance {
	var kept []corpus.Utterance
	for _, u := range raw {
		if clean, reason := Utterance(u); reason == "" {
			kept = append(kept, clean)
		} else {
			dropped[reason]++
		}
	}
	return kept
}
