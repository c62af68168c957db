package web

import (
	"net/http"
	"slices"
	"strings"

	"ethos/internal/app"
)

// featured is how many topics the front page shows with their claims.
const featured = 12

type homeBody struct {
	Featured, Others []claimCount
	Arguments        int
	// Stats is read only where there is no argument, to say why.
	Stats app.Stats
}

// Topics counts those that have arguments.
func (b homeBody) Topics() int { return len(b.Featured) + len(b.Others) }

// claimCount is a topic's counts, with the claim that they refer to.
type claimCount struct {
	app.TopicCount
	Claim, URL string
}

// Total counts the arguments of both sides.
func (c claimCount) Total() int { return c.Pro + c.Con }

func (s *site) home(r *http.Request) (page, error) {
	counts, err := s.app.TopicCounts(r.Context())
	if err != nil {
		return page{}, err
	}
	all, err := s.withClaims(r, counts, "")
	if err != nil {
		return page{}, err
	}
	n := min(featured, len(all))
	body := homeBody{Featured: all[:n], Others: all[n:]}
	for _, c := range all {
		body.Arguments += c.Total()
	}
	slices.SortFunc(body.Others, func(a, b claimCount) int {
		return strings.Compare(strings.ToLower(a.Topic), strings.ToLower(b.Topic))
	})
	if n == 0 {
		body.Stats, err = s.app.Stats(r.Context())
	}
	return page{template: "home", Body: body}, err
}

// withClaims links each topic to a person's arguments on it, or with "" to everybody's.
func (s *site) withClaims(r *http.Request, counts []app.TopicCount, person string) ([]claimCount, error) {
	topics, err := s.app.Topics(r.Context())
	if err != nil {
		return nil, err
	}
	var all []claimCount
	for _, c := range counts {
		if t := topics.Lookup(c.Topic); t != nil {
			all = append(all, claimCount{c, t.Claim, searchURL(c.Topic, person)})
		}
	}
	return all, nil
}
