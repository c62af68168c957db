package linear

import (
	"cmp"
	"slices"
	"strings"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// polarities turn an attitude to a term into a side on a claim. A term's polarity is +1
// where favouring it means agreeing with the claim ("death penalty"), -1 where
// it means disagreeing ("student debt", which the claim would cancel), and 0
// where nothing says which. They are keyed by mention.term.
type polarities struct {
	terms map[string]float32
	// sided is the polarity of a term that carries the side pro.
	sided float32
}

func (a polarities) of(m mention) float32 {
	if side := float32(m.side.Sign()); side != 0 {
		return side * a.sided
	}
	return a.terms[m.term]
}

// polaritiesOf works out a topic's polarities from its catalogue entry and its claim.
func polaritiesOf(t *topic.Topic) polarities {
	claim := read(model.Statement, model.Input{Topic: t, Text: t.Claim}).mentions
	original := topic.Builtin().Lookup(t.Name)
	if original != nil && original.Name != t.Name {
		original = nil
	}
	if original != nil && original.Claim != t.Claim && sameSides(t, original) {
		return reworded(polaritiesOf(original), claim)
	}

	a := polarities{terms: map[string]float32{}, sided: 1}
	a.set(1, t.ProCauses, t.Categories.Pro)
	a.set(-1, t.ConCauses, t.Categories.Con)
	// A claim is about the first thing that it judges: "Homework is bad for
	// children" is not against children, and nor is "Children are harmed by it".
	for _, m := range claim {
		if m.sign != 0 && m.side == "" && m.after != "be harm " && (m.gap == 0 || m.before == "") {
			a.terms[m.term] = cmp.Or(a.terms[m.term], m.sign)
			break
		}
	}
	if original != nil && original.Claim == t.Claim {
		// A built-in topic is named for what its claim favours, unless the claim
		// says otherwise.
		a.set(1, []string{t.Name})
	}
	name := termKey(t.Name)
	for _, alias := range t.Aliases {
		if isVariant(termKey(alias), name) {
			a.set(a.terms[name], []string{alias})
		}
	}
	return a
}

// isVariant reports whether an alias is the same kind of thing as a name:
// "inheritance tax" for "estate tax". Other aliases may name what the topic is
// against: "overpopulation", or "big tech" for "breaking up big tech".
func isVariant(alias, name string) bool {
	noun := func(phrase string) string { return phrase[strings.LastIndex(phrase, " ")+1:] }
	return noun(alias) == noun(name) && !strings.HasSuffix(name, alias)
}

// set gives a polarity to those of some terms that have none yet.
func (a polarities) set(polarity float32, lists ...[]string) {
	for _, term := range slices.Concat(lists...) {
		if key := termKey(term); a.terms[key] == 0 {
			a.terms[key] = polarity
		}
		if root, ok := strings.CutSuffix(term, "ism"); ok {
			a.set(polarity, []string{root + "ist"})
		}
	}
}

// termKey is what mention.term would be for a term.
func termKey(term string) string {
	var stems []string
	for _, t := range tokenise(term) {
		stems = append(stems, t.stem)
	}
	return strings.Join(stems, " ")
}

// sameSides reports whether t keeps the sided terms of the topic that it
// replaces, so that their sides still refer to the old claim.
func sameSides(t, original *topic.Topic) bool {
	return slices.Equal(t.ProTerms, original.ProTerms) && slices.Equal(t.ConTerms, original.ConTerms) &&
		slices.Equal(t.ProCauses, original.ProCauses) && slices.Equal(t.ConCauses, original.ConCauses)
}

// reworded carries polarities over to a new claim, by the side that the new claim
// takes on the old one. Where that is unclear, so is every polarity.
func reworded(old polarities, claim []mention) polarities {
	var agreement float32
	for _, m := range claim {
		agreement += m.sign * old.of(m)
	}
	turn := clamp(agreement)
	a := polarities{terms: map[string]float32{}, sided: turn}
	for term, polarity := range old.terms {
		a.terms[term] = polarity * turn
	}
	for _, m := range claim {
		if m.sign != 0 && m.side == "" {
			a.terms[m.term] = m.sign
		}
	}
	return a
}

func clamp(x float32) float32 { return max(-1, min(1, x)) }

// A polarityCache works out each topic's polarities once.
type polarityCache map[*topic.Topic]polarities

func (c polarityCache) of(t *topic.Topic) polarities {
	a, ok := c[t]
	if !ok {
		a = polaritiesOf(t)
		c[t] = a
	}
	return a
}
