package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"ethos/internal/app"
	"ethos/internal/corpus"
	"ethos/internal/sys/busy"
	"ethos/internal/text/topic"
)

type searchBody struct {
	Form form
	// Mistake says what is wrong with the form, and Pending that the model has
	// yet to read the texts. With either, nothing else is known.
	Mistake string
	Pending bool

	Topic       *topic.Topic
	InCatalogue bool
	Corrected   string
	// Open, Choices and Unjudged are the answer's.
	Open, Unjudged bool
	Choices        []string
	// Result is set on the tab of people, and Documents on the other.
	Result    *app.SearchResponse
	Documents *app.DocumentsResponse
	Facets    app.Facets
	Chart     *chart
	// Columns are pro and con, or none where neither has an argument.
	Columns []column
	// Point stands in their place where one key point was asked for.
	Point   *keyPoint
	Instead []claimCount
	// PendingSpans is the address that finds the spans of long quotations, where some are missing.
	PendingSpans string

	catalogue *topic.Catalogue
}

type column struct {
	Side      corpus.Label
	Points    keyPointList
	Cards     []*card
	Sentences []sentence
	// Offset arguments come before those that are shown.
	Offset, Shown, Total int
	// More leads to more of the column, and is empty at its end.
	More string
}

// Extent says which of the side's arguments the column holds.
func (c column) Extent() string {
	all := count(c.Total, "argument", "arguments")
	switch {
	case c.Offset > 0 && c.Shown > 0:
		return fmt.Sprintf("%s to %s of %s", number(c.Offset+1), number(c.Offset+c.Shown), all)
	case c.Shown < c.Total:
		return number(c.Shown) + " of " + all
	}
	return all
}

func (f form) column(side corpus.Label, shown, total int) column {
	col := column{Side: side, Offset: f.Offset, Shown: shown, Total: total}
	if shown > 0 && f.Offset+shown < total {
		if f.Limit+pageSize <= longestColumn {
			f.Limit += pageSize
		} else {
			f.Limit, f.Offset = pageSize, f.Offset+shown
		}
		col.More = f.url()
	}
	return col
}

func (s *site) search(r *http.Request) (page, error) {
	ctx, err := s.app.PinSettings(r.Context())
	if err != nil {
		return page{}, err
	}
	r = r.WithContext(ctx)
	usual, err := s.app.DefaultMethod(ctx)
	if err != nil {
		return page{}, err
	}
	f, err := parseForm(r.URL.Query(), usual)
	if f.Text == "" {
		return page{redirect: "/"}, nil
	}
	f.Limit = cmp.Or(f.Limit, longestColumn)
	if f.Limit > longestColumn {
		err = fmt.Errorf("a column holds at most %d arguments; give a lower limit, or export them all", longestColumn)
	}
	if f.Documents {
		f = f.ofDocuments()
	}
	body := &searchBody{Form: f}
	p := page{template: "search", Title: f.Text, Query: f.Text, Body: body}
	if err != nil {
		p.status, p.Title, body.Mistake = http.StatusBadRequest, "Check the search", err.Error()
		return p, nil
	}
	if body.catalogue, err = s.app.Topics(r.Context()); err != nil {
		return page{}, err
	}
	if f.Documents {
		err = s.fromDocuments(r, body)
	} else {
		err = s.fromPeople(r, body)
	}
	switch {
	case errors.Is(err, errNoSuchPoint):
		return problem(http.StatusNotFound, "No such key point",
			"Key points change with the sources. Search for the topic above to see those that it has now."), nil
	case errors.Is(err, busy.Err) && !waitsFor(r, "results"):
		p.Body = &searchBody{Form: f, Pending: true}
		return p, nil
	case err == nil && body.Topic == nil:
		return page{redirect: personURL(f.Text)}, nil
	}
	return p, err
}

func (s *site) fromPeople(r *http.Request, b *searchBody) error {
	f := b.Form
	result, err := s.app.Search(contextFor(r, "results"), f.SearchRequest)
	if err != nil || result.Topic == nil {
		return err
	}
	b.Result, b.Topic, b.InCatalogue = result, result.Topic, result.InCatalogue
	b.Corrected, b.Facets = result.Corrected, result.Facets
	b.Open, b.Choices, b.Unjudged = result.Open, result.Choices, result.Unjudged
	if f.Point != "" {
		return s.peopleOfPoint(r, b)
	}
	if result.TotalPro+result.TotalCon == 0 {
		person := f.Person
		if len(result.People) == 1 {
			person = result.People[0].Name
		}
		b.Instead, err = s.withClaims(r, result.Instead, person)
		return err
	}
	b.Chart = newChart(result.Timeline, true, func(since, until string) string {
		return f.with(func(f *form) { f.Since, f.Until = since, until })
	})
	leads, err := s.leads(r, b.Topic, slices.Concat(result.Pro, result.Con))
	if err != nil {
		return err
	}
	b.Columns = []column{
		f.column(corpus.Pro, len(result.Pro), result.TotalPro),
		f.column(corpus.Con, len(result.Con), result.TotalCon),
	}
	for i, hits := range [][]app.Hit{result.Pro, result.Con} {
		col := &b.Columns[i]
		col.Cards = s.cards(b, hits, result.Speakers, leads)
		if n := len(col.Cards); n > 0 && col.More != "" && f.Limit+pageSize <= longestColumn {
			col.More += "#" + col.Cards[n-1].Anchor
		}
	}
	keyPoints := s.app.CachedKeyPoints
	if waitsFor(r, "points") {
		keyPoints = s.app.KeyPoints
	}
	points, err := keyPoints(r.Context(), result)
	return b.addKeyPoints(r, points, err)
}

// cards groups a side's arguments by person. A card stands where its first
// argument does, but in order of date only neighbours share one.
func (s *site) cards(b *searchBody, hits []app.Hit, speakers map[string]corpus.Person,
	leads map[string]app.Lead) []*card {
	var cards []*card
	of := map[string]*card{}
	for _, h := range hits {
		c := of[h.Person]
		if c == nil || b.Form.Sort == app.ByDate && c != cards[len(cards)-1] {
			person := speakers[h.Person]
			person.Name, person.Expert = h.Person, h.Expert // a build may have removed the record meanwhile
			c = &card{Anchor: fmt.Sprintf("%s-%d", h.Stance, len(cards)+1), Speaker: s.speakerOf(person, h.Statement)}
			c.Standing = b.Result.Standings[h.Person]
			of[h.Person], cards = c, append(cards, c)
		}
		q := newQuote(h, b.Topic, b.Form.Method)
		if lead, long := leads[h.ID]; long {
			q.Words = newExcerpt(h.Text, b.Topic, lead.Bytes, lead.Span)
			if lead.Pending && b.Form.Point == "" {
				b.PendingSpans = b.Form.Waiting("spans")
				q.Words.Fill = b.PendingSpans
			}
		}
		if b.Form.Point == "" { // a key point's members are inserted into a page that may have the id already
			q.Words.ID = "words-" + h.ID
		}
		c.add(q)
	}
	return cards
}
