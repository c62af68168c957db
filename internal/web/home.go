package web

import (
	"net/http"

	"ethos/internal/store"
)

// featured is how many topics the front page shows with their claims.
const featured = 12

type homeBody struct {
	Stats            store.Stats
	Featured, Others []claimCount
}

// claimCount is a topic's counts, with the claim that they refer to.
type claimCount struct {
	store.TopicCount
	Claim, URL string
}

func (s *site) home(r *http.Request) (page, error) {
	stats, err := s.engine.Store().Stats(r.Context())
	if err != nil {
		return page{}, err
	}
	counts, err := s.engine.Store().TopicCounts(r.Context(), store.Filter{})
	if err != nil {
		return page{}, err
	}
	all, err := s.withClaims(r, counts, "")
	n := min(featured, len(all))
	return page{template: "home", Body: homeBody{stats, all[:n], all[n:]}}, err
}

// withClaims links each topic to a person's arguments on it, or with "" to everybody's.
func (s *site) withClaims(r *http.Request, counts []store.TopicCount, person string) ([]claimCount, error) {
	topics, err := s.engine.Topics(r.Context())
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
