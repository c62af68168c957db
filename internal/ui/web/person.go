package web

import (
	"fmt"
	"net/http"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// Up to fewStances, each shows its evidence without a click.
const fewStances = 3

type personBody struct {
	Speaker   speaker
	Namesakes []corpus.Person
	Stances   []stance
	Changes   []changeOfMind
	Arguments []claimCount
	// Total counts the arguments, and Chart shows those that are dated.
	Total int
	Chart *chart
	// Withheld are the words that a source credits to the person and Wikiquote denies.
	Withheld []corpus.Statement
	// Topics can be asked about. Asked is the one that was, if any.
	Topics []*topic.Topic
	Asked  *topic.Topic

	Correct correcting
}

// Unfolded reports whether the stances show their evidence.
func (b personBody) Unfolded() bool { return len(b.Stances) <= fewStances }

// Changed reports whether the person changed their mind on a topic.
func (b personBody) Changed(topic string) bool {
	return slices.ContainsFunc(b.Changes, func(c changeOfMind) bool { return c.Topic == topic })
}

// changeOfMind has a period for the side that was left, and one for the side that followed.
type changeOfMind struct {
	Topic, Claim string
	Periods      []period
}

type period struct {
	Side        corpus.Label
	First, Last string
	Quotes      []quote
}

// namesakes asks which of several people was meant.
type namesakes struct {
	Name    string
	Choices []namesake
}

type namesake struct {
	Speaker speaker
	URL     string
}

// pick finds the person whom a name means, and returns them first, before the
// others of that name. Where that is nobody or unclear, it returns the page that
// says so. link gives the address that chooses one person.
func (s *site) pick(r *http.Request, name string, link func(name string) string) ([]corpus.Person, page, error) {
	found, err := s.engine.People(r.Context(), name)
	if len(found) == 0 {
		return nil, problem(http.StatusNotFound, "Nobody of that name",
			fmt.Sprintf("The sources name nobody “%s”. Check the spelling, or try the surname alone.", name)), err
	}
	if at := slices.IndexFunc(found, func(p corpus.Person) bool { return len(found) == 1 || p.Name == name }); at >= 0 {
		return slices.Concat(found[at:at+1], found[:at], found[at+1:]), page{}, err
	}
	body := namesakes{Name: name}
	for _, p := range found {
		body.Choices = append(body.Choices, namesake{s.speaker(p), link(p.Name)})
	}
	return nil, page{template: "people", Title: name, Body: body}, err
}

func (s *site) person(r *http.Request) (page, error) {
	name, asked := typed(r.URL.Query(), "name"), typed(r.URL.Query(), "topic")
	if name == "" {
		return page{redirect: "/"}, nil
	}
	found, instead, err := s.pick(r, name, personURL)
	if found == nil || err != nil {
		return instead, err
	}
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	p := found[0]
	body := &personBody{Speaker: s.speaker(p), Namesakes: found[1:], Topics: topics.Topics()}
	profile, err := s.engine.Profile(r.Context(), p)
	if err != nil {
		return page{}, err
	}
	filter, explained := store.Filter{People: []string{p.Name}}, profile.Stances
	if asked == "" {
		body.Chart = newChart(profile.Timeline, false, nil)
	} else {
		if body.Asked = topics.Lookup(asked); body.Asked == nil {
			return problem(http.StatusNotFound, "No such topic",
				fmt.Sprintf("Stances are kept only on the catalogue’s topics, and “%s” is not one. The person’s page lists them.", asked)), nil
		}
		filter.Topic = body.Asked.Name
		if explained, err = s.engine.Stances(r.Context(), p, body.Asked); err != nil {
			return page{}, err
		}
	}
	for _, x := range explained {
		if t := topics.Lookup(x.Topic); t != nil {
			body.Stances = append(body.Stances, newStance(x, t))
		}
	}
	body.addArguments(profile, topics)
	if body.Correct, err = s.correcting(r, p.Name); err != nil {
		return page{}, err
	}
	body.Withheld, err = store.Collect(s.engine.Store().Withheld(r.Context(), filter))
	return page{template: "person", Title: p.Name, Body: body, Assets: []string{"corrections.css"}}, err
}

// addArguments takes the counts and the changes of mind, on the topic that was asked for or on all.
func (b *personBody) addArguments(profile *search.Profile, topics *topic.Catalogue) {
	wanted := func(name string) bool { return b.Asked == nil || b.Asked.Name == name }
	for _, t := range profile.Topics {
		if !wanted(t.Topic) {
			continue
		}
		b.Arguments = append(b.Arguments, claimCount{t.TopicCount, t.Claim, searchURL(t.Topic, b.Speaker.Name)})
		b.Total += t.Pro + t.Con
		if b.Asked != nil {
			b.Chart = newChart(t.Timeline, true, func(since, until string) string {
				return form{Query: search.Query{Text: t.Topic, Person: b.Speaker.Name, Since: since, Until: until, Limit: pageSize}}.url()
			})
		}
	}
	for _, c := range profile.Changes {
		if t := topics.Lookup(c.Topic); t != nil && wanted(c.Topic) {
			b.Changes = append(b.Changes, changeOfMind{c.Topic, c.Claim, []period{newPeriod(c.From, c.Before, t), newPeriod(c.To, c.After, t)}})
		}
	}
}

// newPeriod takes some arguments in order of date.
func newPeriod(side corpus.Label, hits []search.Hit, t *topic.Topic) period {
	p := period{Side: side, First: hits[0].Date, Last: hits[len(hits)-1].Date}
	for _, h := range hits {
		q := newQuote(h, t, graph.Combined, true)
		q.Words = aroundTopic(h.Text, t)
		p.Quotes = append(p.Quotes, q)
	}
	return p
}
