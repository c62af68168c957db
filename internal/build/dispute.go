package build

import "ethos/internal/corpus"

// credits records, for each wording, who is said to have said it. Posts are
// left out: politicians share talking points.
type credits map[int64]credit

type credit struct {
	anyone, sourced claimants
}

// claimants remembers whether there are none, one or several.
type claimants struct {
	first   *corpus.Person
	several bool
}

func (c *claimants) add(p *corpus.Person) {
	if c.first == nil {
		c.first = p
	} else if c.first != p {
		c.several = true
	}
}

func (c credits) add(wording int64, p *corpus.Person, u corpus.Utterance) {
	if u.Kind == corpus.Post {
		return
	}
	entry := c[wording]
	entry.anyone.add(p)
	// A link beside a guessed speaker shows that the words were said, not by whom.
	if u.Sourced() && !u.Speaker.Guessed {
		entry.sourced.add(p)
	}
	c[wording] = entry
}

// verdict says whether p's claim to the words is disputed, or lost to the only
// person who has a source for them.
func (c credits) verdict(wording int64, p *corpus.Person, u corpus.Utterance) (disputed, lost bool) {
	entry := c[wording]
	switch {
	case u.Kind == corpus.Post || !entry.anyone.several:
		return false, false
	case entry.sourced.first != nil && !entry.sourced.several:
		return false, entry.sourced.first != p
	}
	return true, false
}
