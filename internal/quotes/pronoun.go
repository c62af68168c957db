package quotes

import "slices"

// A pronoun goes to the most salient person who fits it, in the manner of Lappin
// and Leass: each mention adds weight by its position, and weights fade with
// every sentence.
const (
	mainSubjectWeight = 1.0
	fading            = 0.35
	// unsureWeight scales a name that nothing shows to be a person's.
	unsureWeight = 0.5
	// leastSalience is a main subject's, three sentences on.
	leastSalience = 0.04
	// leastLead is how many times more salient than the next a person must be.
	leastLead = 2.0
)

var positionWeights = [...]float64{asSubject: 0.6, asObject: 0.3, asOwner: 0.25, afterPreposition: 0.15}

type salient struct {
	who    *person
	weight float64
}

// focus is who has been mentioned lately.
type focus []salient

func (f *focus) add(who *person, weight float64) {
	if i := slices.IndexFunc(*f, func(s salient) bool { return s.who == who }); i >= 0 {
		(*f)[i].weight += weight
	} else {
		*f = append(*f, salient{who, weight})
	}
}

func (f *focus) fade() {
	for i := range *f {
		(*f)[i].weight *= fading
	}
	*f = slices.DeleteFunc(*f, func(s salient) bool { return s.weight < leastSalience/leastLead })
}

// best is who clearly leads among those who fit, or nil.
func (f focus) best(gender class) *person {
	var first salient
	second := 0.0
	for _, s := range f {
		if !s.who.fits(gender) || s.who.thing {
			continue
		}
		if !s.who.human {
			s.weight *= unsureWeight
		}
		if s.weight > first.weight {
			first, s = s, first
		}
		second = max(second, s.weight)
	}
	if first.weight < leastSalience || first.weight < leastLead*second {
		return nil
	}
	return first.who
}

// resolve gives pronouns and roles their person, where one is clear.
func (a *article) resolve() {
	var f focus
	for n := range a.sentences {
		s := &a.sentences[n]
		if s.to-s.from > 1 { // a sentence that is all quotation leaves the focus as it is
			f.fade()
		}
		main := a.mainSubject(s)
		for k := s.first; k < s.last; k++ {
			m := &a.mentions[k]
			weight := positionWeights[m.position]
			if k == main || m.position != asOwner && a.at(s, m.lead-1).is(cue) && a.at(s, m.lead-2).is(quoted) {
				weight = mainSubjectWeight
			}
			switch {
			case m.kind == aThing, m.kind == aRole && m.who != nil:
				continue
			case m.kind == aRole:
				if m.who = a.holder(s, m); m.who == nil {
					// After "is" a role describes the subject.
					if m.position != asSubject && !a.tokens[m.from].is(kin) {
						continue
					}
					m.who = &person{human: true, gender: m.gender}
				}
			case m.kind == aPronoun && m.position == asObject:
				continue // seldom the most salient person, and never a speaker
			case m.kind == aPronoun:
				if m.who = f.best(m.gender); m.who == nil {
					m.who = &person{human: true}
				}
				if m.who.gender == 0 {
					m.who.gender = m.gender
				}
				m.who.human = m.who.human || a.actsAlone(m.who, k)
			}
			f.add(m.who, weight)
		}
	}
}

// actsAlone reports whether the last subject before mention k is the name of p.
// A pronoun then shows that the name is a person's.
func (a *article) actsAlone(p *person, k int) bool {
	for n := k - 1; n >= max(0, k-6); n-- {
		if m := a.mentions[n]; m.position == asSubject {
			return m.who == p
		}
	}
	return false
}

// holder is the one person whom "the senator" or "the Ohio governor" can mean:
// every word of it has described them before.
func (a *article) holder(s *sentence, m *mention) *person {
	if !a.reads(a.tokens[m.lead], "the") || m.position != asSubject || a.at(s, m.to).is(preposition|relative) {
		return nil
	}
	words := a.tokens[m.lead+1 : m.to]
	if slices.ContainsFunc(words, func(t token) bool { return t.is(possessive) }) {
		return nil
	}
	former := slices.ContainsFunc(words, func(t token) bool { return a.reads(t, "former") })
	var found *person
	seen := map[*person]bool{}
	k := a.mentionAt(s, m.from)
	for _, earlier := range slices.Backward(a.mentions[max(0, k-rememberedMentions):k]) {
		p := earlier.who
		// "A spokesman" may have come since the one with a name.
		if earlier.kind == aRole && p != nil && p.name == "" && found == nil && a.reads(a.tokens[earlier.from], a.word(a.tokens[m.from])) {
			return p
		}
		if !p.isPerson() || len(p.descriptions) == 0 || seen[p] {
			continue
		}
		seen[p] = true
		if slices.ContainsFunc(words, func(t token) bool { return !a.isDescribed(p, t) }) || !former && a.isFormer(p, words) {
			continue
		}
		if found != nil {
			return nil
		}
		found = p
	}
	return found
}

// rememberedMentions is how far back a role looks for its holder.
const rememberedMentions = 60

// isFormer reports whether p was described as a former or deputy holder, which the words do not say.
func (a *article) isFormer(p *person, words []token) bool {
	for _, d := range p.descriptions {
		for _, t := range a.tokens[d[0]:d[1]] {
			if (a.reads(t, "former") || a.reads(t, "vice") || a.reads(t, "deputy") || a.reads(t, "shadow")) &&
				!slices.ContainsFunc(words, func(w token) bool { return a.reads(w, a.word(t)) }) {
				return true
			}
		}
	}
	return false
}
