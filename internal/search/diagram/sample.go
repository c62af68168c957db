package diagram

import (
	"cmp"
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

// SampleSize is how many people the radial view has room for.
const SampleSize = 30

// Sample is the person level of the stance graph, for one topic.
type Sample struct {
	Node
	Seed int `json:"seed"`
	// Total counts the people with a stored stance.
	Total int `json:"total"`
	// Sources has the strongest first, and only those that gave a stance.
	Sources []Stratum `json:"sources"`
	// People are in the order of Sources, then pro before con, then by name.
	People []Member `json:"people"`
}

// Stratum counts the stances of one source.
type Stratum struct {
	Source corpus.Source `json:"source"`
	// Inferred is true where a program worked the stances out.
	Inferred bool `json:"inferred"`
	Pro      int  `json:"pro"`
	Con      int  `json:"con"`
	Sampled  int  `json:"sampled"`
}

// Total counts both sides.
func (s Stratum) Total() int { return s.Pro + s.Con }

// Member is a sampled person's stance.
type Member struct {
	corpus.Stance
	Inferred bool `json:"inferred"`
	Expert   bool `json:"expert"`
}

// People samples those with a stored stance on a topic, each source in
// proportion. The same store and seed give the same people.
func People(ctx context.Context, e *search.Engine, t *topic.Topic, seed int) (Sample, error) {
	stances, err := store.Collect(e.Store().Stances(ctx, store.Filter{Topic: t.Name}))
	if err != nil {
		return Sample{}, err
	}
	s := draw(stances, seed)
	s.Node = nodeOf(t)
	for i, m := range s.People {
		for p, err := range e.Store().People(ctx, store.Filter{People: []string{m.Person}}) {
			if err != nil {
				return Sample{}, err
			}
			s.People[i].Expert = p.Expert
		}
	}
	return s, nil
}

func draw(stances []corpus.Stance, seed int) Sample {
	s := Sample{Seed: seed, Total: len(stances), Sources: []Stratum{}, People: []Member{}}
	bySource := map[corpus.Source][]corpus.Stance{}
	// A person's sort key does not depend on the others, so new people do not reshuffle a sample.
	keys := map[string]string{}
	for _, x := range stances {
		bySource[x.Source] = append(bySource[x.Source], x)
		keys[x.Person] = corpus.Digest(seed, x.Topic, x.Person)
	}
	for _, source := range corpus.Sources {
		stratum := Stratum{Source: source, Inferred: search.Inferred(source)}
		for _, x := range bySource[source] {
			if x.Stance == corpus.Pro {
				stratum.Pro++
			} else {
				stratum.Con++
			}
		}
		if stratum.Total() > 0 {
			s.Sources = append(s.Sources, stratum)
		}
	}
	apportion(s.Sources, min(SampleSize, s.Total))
	for _, stratum := range s.Sources {
		drawn := bySource[stratum.Source]
		slices.SortFunc(drawn, func(a, b corpus.Stance) int { return cmp.Compare(keys[a.Person], keys[b.Person]) })
		drawn = drawn[:stratum.Sampled]
		slices.SortFunc(drawn, func(a, b corpus.Stance) int {
			return cmp.Or(cmp.Compare(b.Stance.Sign(), a.Stance.Sign()), cmp.Compare(a.Person, b.Person))
		})
		for _, x := range drawn {
			s.People = append(s.People, Member{Stance: x, Inferred: stratum.Inferred})
		}
	}
	return s
}

// apportion gives every source one place, and each further place to the source
// that is furthest below its share.
func apportion(strata []Stratum, places int) {
	total := 0
	for i := range strata {
		strata[i].Sampled = 1
		total += strata[i].Total()
	}
	shortfall := func(i int) int { return strata[i].Total()*places - strata[i].Sampled*total }
	for range places - len(strata) {
		next := 0
		for i := range strata {
			if shortfall(i) > shortfall(next) {
				next = i
			}
		}
		strata[next].Sampled++
	}
}
