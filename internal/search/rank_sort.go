package search

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"ethos/internal/store"
)

// Sort is an order of arguments.
type Sort string

// The orders. All but Best fall back on it between equals.
const (
	Best         Sort = "best"
	ByConfidence Sort = "confidence"
	BySpeciality Sort = "speciality"
	ByReputation Sort = "reputation"
	ByDate       Sort = "date"
)

// Sorts lists every order, the default first.
var Sorts = []Sort{Best, ByConfidence, BySpeciality, ByReputation, ByDate}

// How says in one sentence what an order measures.
func (s Sort) How() string {
	switch s {
	case ByConfidence:
		return "The arguments whose side is surest come first."
	case BySpeciality:
		return "Speakers whose occupation or field bears on the topic come first, such as physicians on health and economists on tax."
	case ByReputation:
		return "Reputation counts how often others quote a person or write about their views in this corpus, leaving out their own posts and speeches; each speaker's best two arguments come first."
	case ByDate:
		return "The newest come first, and the undated last."
	}
	return "Experts in the subject, identified speakers, citable words and arguments that give a reason come first, and then the surest, varied by speaker and by point."
}

// Standing is what an order by speciality or reputation made of a speaker.
type Standing struct {
	// Speciality is the occupation or field that bears on the topic.
	Speciality string `json:"speciality,omitempty"`
	Reputation int    `json:"reputation,omitempty"`

	rank int
}

// perSpeaker is how many arguments a speaker with some standing gets before the others
// have had theirs. The first would otherwise fill many pages.
const perSpeaker = 2

// order sorts a copy of a ranking, which is in the default order, in another order.
func (v *view) order(ctx context.Context, s *resultSet, l ranking, by Sort) (_ *ranking, err error) {
	if l.standings, err = v.standings(ctx, s, by); err != nil {
		return nil, err
	}
	l.pro, l.con = slices.Clone(l.pro), slices.Clone(l.con)
	for _, column := range [][]*Hit{l.pro, l.con} {
		switch by {
		case ByConfidence:
			slices.SortStableFunc(column, func(a, b *Hit) int { return cmp.Compare(b.Confidence, a.Confidence) })
		case ByDate:
			slices.SortStableFunc(column, func(a, b *Hit) int { return cmp.Compare(b.Date, a.Date) })
		case BySpeciality, ByReputation:
			byStanding(column, l.standings)
		}
	}
	return &l, nil
}

// byStanding keeps experts ahead of speakers who are only a name.
func byStanding(column []*Hit, standings map[string]Standing) {
	type placed struct {
		*Hit
		tier, turn, rank, was int
	}
	all, had := make([]placed, len(column)), map[string]int{}
	for i, h := range column {
		rank := standings[h.Person].rank
		all[i] = placed{Hit: h, tier: bits(h.Expert, rank > 0), rank: rank, was: i}
		if rank > 0 {
			all[i].turn = had[h.Person] / perSpeaker
			had[h.Person]++
		}
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Or(b.tier-a.tier, a.turn-b.turn, b.rank-a.rank, a.was-b.was) })
	for i, p := range all {
		column[i] = p.Hit
	}
}

func (v *view) standings(ctx context.Context, s *resultSet, by Sort) (map[string]Standing, error) {
	standings := map[string]Standing{}
	switch {
	case by == BySpeciality:
		fields := v.fieldsOf(s.topic)
		for name, p := range s.speakers {
			if word, rank := speciality(p.Person, s.topic, fields); rank > 0 {
				standings[name] = Standing{Speciality: word, rank: rank}
			}
		}
	case by == ByReputation && len(s.speakers) > 0:
		quoted, err := v.reputations(ctx, slices.Collect(maps.Keys(s.speakers)))
		if err != nil {
			return nil, err
		}
		for name, n := range quoted {
			standings[name] = Standing{Reputation: n, rank: n}
		}
	}
	return standings, nil
}

// reputations counts each person once for all topics, since those who take longest to count speak on most of them.
func (v *view) reputations(ctx context.Context, people []string) (map[string]int, error) {
	o, err := v.overview(ctx)
	if err != nil {
		return nil, err
	}
	return o.reputations.LoadAll(people, func(missing []string) (map[string]int, error) {
		return v.Reputations(ctx, store.Filter{People: missing})
	})
}
