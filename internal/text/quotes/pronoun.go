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
	// leastSalience is where a person is forgotten: a main subject, four sentences on.
	leastSalience = 0.02
	// leastWeight is what an antecedent needs: a little under a main subject's, two sentences on.
	leastWeight = 0.12
	// These say how many times more salient than the next a person must be, for
	// "he said", for any other "he", and for "his".
	leastSpeakerLead = 2
	leastLead        = 4
	leastOwnerLead   = 6
)

var positionWeights = [...]float64{asSubject: 0.6, asObject: 0.3, asOwner: 0.25, afterPreposition: 0.15}

type salient struct {
	who    *person
	weight float64
	// last is the index of the latest mention.
	last int
}

// focus is who has been mentioned lately.
type focus []salient

func (f *focus) add(who *person, weight float64, k int) {
	if i := slices.IndexFunc(*f, func(s salient) bool { return s.who == who }); i >= 0 {
		(*f)[i].weight += weight
		(*f)[i].last = k
	} else {
		*f = append(*f, salient{who, weight, k})
	}
}

func (f *focus) fade() {
	for i := range *f {
		(*f)[i].weight *= fading
	}
	*f = slices.DeleteFunc(*f, func(s salient) bool { return s.weight < leastSalience })
}

// best is who leads among those who fit, and by how many times.
func (f focus) best(gender class) (first salient, lead float64) {
	second := leastSalience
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
	return first, first.weight / second
}

// antecedent is whom pronoun k of sentence n clearly means, or nil.
func (a *article) antecedent(f focus, n, k int) *person {
	s, m := &a.sentences[n], a.mentions[k]
	if a.speaks(s, k) {
		if p := a.lastSpeaker(n, k); p != nil {
			return p
		}
	}
	first, lead := f.best(m.gender)
	if first.who == nil {
		return nil
	}
	rival := func(o mention) bool { return o.kind == aName && o.who.fits(m.gender) && !o.who.thing }
	// Somebody named earlier in the pronoun's own sentence is always a likely meaning.
	if from := max(first.last+1, s.first); slices.ContainsFunc(a.mentions[from:k], rival) {
		return nil
	}
	switch {
	case first.weight < leastWeight && (!a.speaks(s, k) || first.who.gender != m.gender):
	case m.position == asOwner:
		// In "After his defeat, Lind ..." the owner is still to come.
		if lead >= leastOwnerLead && first.last >= s.first && first.who.human {
			return first.who
		}
	case lead >= leastLead, lead >= leastSpeakerLead && a.speaks(s, k) && first.last < s.first:
		return first.who
	}
	return nil
}

// speaks reports whether mention k is the subject of a verb of speech.
func (a *article) speaks(s *sentence, k int) bool {
	m := a.mentions[k]
	if m.position == asOwner {
		return false
	}
	if a.at(s, m.lead-1).is(cue) && a.at(s, m.lead-2).is(quoted|comma) {
		return true
	}
	v := m.to
	for a.at(s, v).is(adverb | auxiliary | time) {
		v++
	}
	return m.position == asSubject && v < s.to && a.isCue(s, v, cue|weakCue)
}

// lastSpeaker is who last spoke before pronoun k. Reporters name a new speaker before they write "he said",
// whoever else has been talked about.
func (a *article) lastSpeaker(n, k int) *person {
	m := a.mentions[k]
	for back, passed := n, 0; back >= 0 && n-back < 12 && passed < 3; back-- {
		s := &a.sentences[back]
		speaker := a.speakerIn(s)
		if speaker < 0 && passed == 0 && back < n {
			speaker = a.soleActor(s, m.gender)
		}
		if speaker >= 0 && speaker < k {
			if p := a.mentions[speaker].who; p != nil && p.fits(m.gender) && !p.thing {
				if a.asks(s) {
					return nil
				}
				return p
			}
		}
		for _, other := range a.mentions[s.first:min(s.last, k)] {
			if other.who != nil && other.who.human && other.who.fits(m.gender) && (back < n || other.position == asSubject) {
				return nil
			}
		}
		if back < n && s.to-s.from > 1 {
			passed++
		}
	}
	return nil
}

// speakerIn is the mention of whoever speaks in a sentence, or nobody.
func (a *article) speakerIn(s *sentence) int {
	for v := s.from; v < s.to; v++ {
		if !a.isCue(s, v, cue|weakCue) {
			continue
		}
		if a.at(s, v-1).is(quoted|comma) && !a.tokens[v].is(participle) && !a.reads(a.tokens[v], "told") {
			if k := a.subjectAfter(s, v); k >= 0 && a.at(s, v-1).is(quoted) {
				return k
			}
		}
		k := a.subjectBefore(s, s.from, v)
		if main := a.mainSubject(s); k >= 0 && (main < 0 || main >= k || a.mentions[main].who == a.mentions[k].who || a.speaks(s, k) && a.at(s, a.mentions[k].lead-1).is(comma|quoted) && a.at(s, v+1).is(stop)) {
			return k
		}
		if k >= 0 || !a.tokens[v].is(participle) {
			break
		}
	}
	return nobody
}

// soleActor is a sentence's main subject, where that is a person and nobody else
// of the gender is the subject or the object of a verb. It is nobody otherwise.
func (a *article) soleActor(s *sentence, gender class) int {
	main := a.mainSubject(s)
	if main < 0 || !a.mentions[main].who.isPerson() || a.inPair(s, main) {
		return nobody
	}
	for _, m := range a.mentions[s.first:s.last] {
		if m.who != nil && m.who != a.mentions[main].who && m.who.human && m.who.fits(gender) && (m.position <= asObject || m.who.spoke) {
			return nobody
		}
	}
	return main
}

// asks reports whether a sentence has a question that the next speaker may answer.
func (a *article) asks(s *sentence) bool {
	for v := s.from; v < s.to; v++ {
		if t := a.tokens[v]; t.is(cue) && a.reads(t, "asked") && a.isCue(s, v, cue) {
			return true
		}
	}
	return false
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
			if k == main || a.speaks(s, k) && a.at(s, m.lead-1).is(cue|quoted) {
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
				if m.who = a.antecedent(f, n, k); m.who == nil && m.position == asOwner {
					continue
				} else if m.who == nil {
					m.who = &person{human: true}
				}
				if m.who.gender == 0 {
					m.who.gender = m.gender
				}
				m.who.human = m.who.human || a.actsAlone(m.who, k)
			}
			m.who.spoke = m.who.spoke || a.speaks(s, k)
			f.add(m.who, weight, k)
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
