package wikimedia

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/sys/progress"
)

// searchBoth keeps what the two wikis' search finds, and returns the Wikipedia
// titles of those whom Wikiquote quotes, and Wikipedia describes, on the subject.
func (g *gathering) searchBoth(ctx context.Context) (quoted, described []string, err error) {
	// A topic has its categories too, so it needs less from the search.
	const fewest = 5
	share := 2
	if g.topic != nil {
		share = 5
	}
	quoteHits, err := g.hits(ctx, g.wikiquote, max(fewest, g.opts.Limit/share))
	if err != nil {
		return nil, nil, err
	}
	articleHits, err := g.hits(ctx, g.wikipedia, max(fewest, g.opts.Limit/10))
	if err != nil {
		return nil, nil, err
	}
	bar := progress.Start("fetching search results", int64(len(quoteHits)+len(articleHits)))
	defer bar.End()

	var authors, speakers, subjects, named []string
	err = g.eachHit(ctx, g.wikiquote, quoteHits, bar, func(p page, it item) error {
		g.out.wikiquote.add(p)
		if it.person != nil {
			authors = append(authors, it.person.Title)
		} else {
			speakers = append(speakers, g.namedIn(wikiquote.page(p))...)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	err = g.eachHit(ctx, g.wikipedia, articleHits, bar, func(p page, it item) error {
		if _, human := g.personOf(p, it); human {
			subjects = append(subjects, p.Title)
			return nil
		}
		named = append(named, g.namedIn(wikipedia.page(p))...)
		return g.keep(p, it)
	})
	return alternate(authors, speakers), alternate(subjects, named), err
}

// hits are the page of that name, and then up to n that mention it.
func (g *gathering) hits(ctx context.Context, wiki api, n int) ([]string, error) {
	near, err := wiki.search(ctx, nearMatch, g.result.Name, articleSpace, 1)
	if err != nil {
		return nil, err
	}
	found, err := wiki.search(ctx, inText, g.result.Name, articleSpace, n)
	return distinct(titlesOf(append(near, found...))), err
}

func (g *gathering) eachHit(
	ctx context.Context, wiki api, titles []string, bar *progress.Bar, do func(page, item) error,
) error {
	for batch := range slices.Chunk(titles, batchSize) {
		pages, items, err := g.withItems(ctx, wiki, batch)
		if err != nil {
			return err
		}
		for _, p := range pages {
			if p.Disambiguation {
				continue
			}
			if err := do(p, items[p.Item]); err != nil {
				return err
			}
		}
		bar.Add(len(batch))
	}
	return nil
}

// namedIn gives the people whom a page links where it quotes or describes them
// on the subject. A bare name is not looked up: its page may be a namesake's.
func (g *gathering) namedIn(p corpus.Page) []string {
	mined, _ := mine.Page(p, g.topics)
	var titles []string
	for _, u := range mined.Utterances {
		if g.mentions(p.Title) || g.mentions(u.Text) {
			titles = append(titles, u.Speaker.Title)
		}
	}
	for _, e := range mined.Evidence {
		if g.topic != nil && e.Topic == g.topic.Name {
			titles = append(titles, e.Person)
		}
	}
	return titles
}

// mentions reports whether s has a term of the topic, or each word of the phrase.
func (g *gathering) mentions(s string) bool {
	if g.topic != nil {
		return len(g.topic.Find(s)) > 0
	}
	s = strings.ToLower(s)
	for _, word := range strings.FieldsFunc(strings.ToLower(g.result.Name), notInWord) {
		if !strings.Contains(s, strings.TrimSuffix(word, "s")) {
			return false
		}
	}
	return true
}

func notInWord(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
