package web

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/topic"
)

// A stance shows its first reasons, and more when unfolded. A busy speaker has thousands.
const openReasons, mostReasons = 2, 25

type personBody struct {
	Speaker   speaker
	Namesakes []corpus.Person
	Stances   []stance
	Arguments []claimCount
	// Withheld are the words that a source credits to the person and Wikiquote denies.
	Withheld []corpus.Statement
	// Topics can be asked about. Asked is the one that was, if any.
	Topics []*topic.Topic
	Asked  *topic.Topic
}

type stance struct {
	search.Explained
	Inferred     bool
	Open, Folded []reason
	// Unlisted counts the reasons beyond mostReasons.
	Unlisted int
}

type reason struct {
	search.Reason
	Pieces []piece
	// What names the kind of reason.
	What string
}

var reasonNames = map[corpus.Source]string{
	corpus.FromCorrection: "Correction",
	corpus.FromSeed:       "Category or list",
	corpus.FromDeduction:  "Related topic",
	corpus.FromPrediction: "Written about them",
	corpus.FromStatements: "Statement",
	corpus.FromIndirect:   "Correlation",
}

func (s *site) person(r *http.Request) (page, error) {
	name := strings.TrimSpace(r.URL.Query().Get("name"))
	if name == "" {
		return page{redirect: "/"}, nil
	}
	found, err := s.engine.People(r.Context(), name)
	if err != nil {
		return page{}, err
	}
	at := slices.IndexFunc(found, func(p corpus.Person) bool { return len(found) == 1 || p.Name == name })
	switch {
	case len(found) == 0:
		return problem(http.StatusNotFound, "Nobody of that name",
			fmt.Sprintf("The sources name nobody “%s”. Check the spelling, or try the surname alone.", name)), nil
	case at < 0:
		var choices []speaker
		for _, p := range found {
			choices = append(choices, s.speaker(p))
		}
		return page{template: "people", Title: name, Body: choices}, nil
	}
	return s.profile(r, found[at], slices.Concat(found[:at], found[at+1:]))
}

func (s *site) profile(r *http.Request, p corpus.Person, namesakes []corpus.Person) (page, error) {
	topics, err := s.engine.Topics(r.Context())
	if err != nil {
		return page{}, err
	}
	body := personBody{Speaker: s.speaker(p), Namesakes: namesakes, Topics: topics.Topics()}
	filter := store.Filter{People: []string{p.Name}}
	if asked := strings.TrimSpace(r.URL.Query().Get("topic")); asked != "" {
		if body.Asked = topics.Lookup(asked); body.Asked == nil {
			return problem(http.StatusNotFound, "No such topic",
				fmt.Sprintf("Stances are kept only on the catalogue’s topics, and “%s” is not one. The person’s page lists them.", asked)), nil
		}
		filter.Topic = body.Asked.Name
	}
	explained, err := s.engine.Stances(r.Context(), p, body.Asked)
	if err != nil {
		return page{}, err
	}
	// The best-founded first: a busy speaker has dozens, and the weakest are least to be trusted.
	slices.SortStableFunc(explained, func(a, b search.Explained) int {
		return cmp.Or(cmp.Compare(slices.Index(corpus.Sources, a.Source), slices.Index(corpus.Sources, b.Source)),
			cmp.Compare(math.Abs(b.Score), math.Abs(a.Score)))
	})
	for _, x := range explained {
		if t := topics.Lookup(x.Topic); t != nil {
			body.Stances = append(body.Stances, newStance(x, t))
		}
	}
	if body.Withheld, err = store.Collect(s.engine.Store().Withheld(r.Context(), filter)); err != nil {
		return page{}, err
	}
	counts, err := s.engine.Store().TopicCounts(r.Context(), filter)
	if err != nil {
		return page{}, err
	}
	body.Arguments, err = s.withClaims(r, counts, p.Name)
	return page{template: "person", Title: p.Name, Body: body}, err
}

func newStance(x search.Explained, t *topic.Topic) stance {
	var reasons []reason
	for _, r := range x.Evidence[:min(mostReasons, len(x.Evidence))] {
		reasons = append(reasons, reason{r, highlight(r.Text, t), reasonNames[r.Source]})
	}
	n := min(openReasons, len(reasons))
	return stance{x, inferred(x.Source), reasons[:n], reasons[n:], len(x.Evidence) - len(reasons)}
}
