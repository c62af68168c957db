package linear

import (
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// The labelled texts seldom go against their topic's usual side, or give a view
// to a relative, so the weights alone cannot be trusted with such texts. The
// rules here lower their scores.

const (
	// unsure is a probability too low to show: Policy.Show is never under it.
	unsure = 0.6
	// briefTokens is the most tokens in a text that one cue can account for.
	briefTokens = 16
)

// general caps the general head's confidence unless cues confirm its side. Without a clear
// attitude or a sided term a text keeps its label, but is never shown.
func (r reading) general(s corpus.Scores, task model.Task, a polarities) corpus.Scores {
	side := corpus.SideOf(s.Pro - s.Con)
	cue, _ := r.cue(a)
	sure := float64(cue)*side.Sign() > 0 ||
		slices.ContainsFunc(r.mentions, func(m mention) bool {
			return m.side != "" && m.sign >= 0 && float64(a.of(m))*side.Sign() > 0
		})
	if p := s.Of(side); !sure && side != corpus.None && p > 0.5 {
		s = lowered(s, (0.5+(p-0.5)*(unsure-0.5)*2)/p)
	}
	return r.discountReported(s, task)
}

// specific keeps a topic's prior from overriding a clear cue: most texts are
// against censorship, but "I support censorship" is not.
func (r reading) specific(s, general corpus.Scores, task model.Task, a polarities) corpus.Scores {
	cue, _ := r.cue(a)
	side := corpus.SideOf(float64(cue))
	switch {
	case side == corpus.None || s.Of(side) >= general.Of(side):
	case len(r.tokens) <= briefTokens:
		s = general
	case s.Of(side.Opposite()) > s.Of(side):
		s = corpus.Scores{Pro: (s.Pro + general.Pro) / 2, Con: (s.Con + general.Con) / 2, None: (s.None + general.None) / 2}
	}
	return r.discountReported(s, task)
}

// discountReported halves the sides of a text whose only views are somebody else's. A
// longer statement is left as it is, since it mostly cites a view to answer it.
func (r reading) discountReported(s corpus.Scores, task model.Task) corpus.Scores {
	if slices.ContainsFunc(r.mentions, func(m mention) bool { return !m.disowned }) ||
		task == model.Statement && len(r.tokens) > briefTokens {
		return s
	}
	return lowered(s, 0.5)
}

// lowered scales both sides down, and gives what they lose to none.
func lowered(s corpus.Scores, by float64) corpus.Scores {
	return corpus.Scores{Pro: s.Pro * by, Con: s.Con * by, None: 1 - (s.Pro+s.Con)*by}
}
