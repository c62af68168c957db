package search

import (
	"cmp"
	"slices"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/text"
)

const (
	// several is the fewest arguments on each side of a change.
	several = 3
	// sure is the least probability of its side that each must have.
	sure = 0.9
	// shortestSpell keeps the posts on one event, which are misread alike, from being a view.
	shortestSpell = 30 * 24 * time.Hour
	// strayEvery allows for wrong labels: of so many arguments in a period, one may
	// take the other side.
	strayEvery = 10
)

// Change is a change of mind.
type Change struct {
	Topic string       `json:"topic"`
	Claim string       `json:"claim"`
	From  corpus.Label `json:"from"`
	To    corpus.Label `json:"to"`
	// Before and After are the arguments that show it, in order of date. It came
	// between the last of the one and the first of the other.
	Before []Hit `json:"before"`
	After  []Hit `json:"after"`
}

// changeOfMind looks at one person's arguments on one topic. A speaker who is only
// a name could be two people.
func changeOfMind(p corpus.Person, hits []Hit) (Change, bool) {
	dated := slices.DeleteFunc(slices.Clone(hits), func(h Hit) bool { return h.Date == "" })
	if !p.Expert || len(dated) < 2*several {
		return Change{}, false
	}
	slices.SortFunc(dated, func(a, b Hit) int { return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.ID, b.ID)) })
	at, from := turningPoint(dated)
	c := Change{Topic: dated[0].Topic, Claim: dated[0].Claim, From: from, To: from.Opposite()}
	if c.Before = supporting(p, dated[:at], c.From); c.Before != nil {
		c.After = supporting(p, dated[at:], c.To)
	}
	return c, c.After != nil
}

// turningPoint is the place between two dates that leaves fewest arguments on
// the wrong side of it, and the side that comes first. It is 0 for no turn at all.
func turningPoint(dated []Hit) (at int, from corpus.Label) {
	fewest := len(dated) + 1
	for _, first := range []corpus.Label{corpus.Pro, corpus.Con} {
		astray := 0
		for _, h := range dated {
			astray += bits(h.Stance == first)
		}
		for i, h := range dated {
			if (i == 0 || h.Date != dated[i-1].Date) && (astray < fewest || astray == fewest && i == 0) {
				at, from, fewest = i, first, astray
			}
			if h.Stance == first {
				astray--
			} else {
				astray++
			}
		}
	}
	return at, from
}

// supporting are the arguments that show a side to be held in a period, or nil.
// They have their own days and words, so that one misread text counts once.
func supporting(p corpus.Person, period []Hit, side corpus.Label) []Hit {
	var found []Hit
	var said []text.Saying
	var first, last time.Time
	against := 0
	for _, h := range period {
		against += bits(h.Stance != side)
		day, trusted := daySpoken(p, h)
		if h.Stance != side || !trusted || day.Equal(last) || len(h.Cautions) > 0 || confidence(h) < sure {
			continue
		}
		saying := text.NewSaying(h.Text)
		if slices.ContainsFunc(said, func(s text.Saying) bool { return s.Similarity(saying)+saying.Similarity(s) > 0 }) {
			continue
		}
		if found == nil {
			first = day
		}
		found, said, last = append(found, h), append(said, saying), day
	}
	if len(found) < several || last.Sub(first) < shortestSpell || against*strayEvery > len(period) {
		return nil
	}
	return found
}

// confidence leaves out the speaker's stance, which has no date.
func confidence(h Hit) float64 {
	if h.Mention.Corrected == h.Stance || h.Judge != "" {
		return h.Confidence
	}
	return h.Mention.Text.Of(h.Stance)
}

// daySpoken reports false for a date that may be a reprint's: a bare year or month
// is often an edition's, and an article may quote words of long before.
func daySpoken(p corpus.Person, h Hit) (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, h.Date)
	return day, err == nil && h.Kind != corpus.News && (p.Died == 0 || day.Year() <= p.Died)
}
