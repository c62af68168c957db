package linear

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// All weights share one L2 penalty, so a feature with a larger value is in effect
// penalised less. The values here were chosen by cross-validation.

// window is how many tokens on each side of a term count as near it.
const window = 5

// bucket names a count coarsely: 0, 1, 2-3, 4-7 and so on.
func bucket(n int) string { return strconv.Itoa(bits.Len(uint(n))) }

// spread is the value of each of a whole text's features, which keeps a long
// text from weighing more than a short one.
func (r reading) spread() float32 { return float32(1 / math.Sqrt(float64(len(r.tokens)+4))) }

// stemAt is a token's stem, or a placeholder beyond the text's ends.
func (r reading) stemAt(i int) string {
	if i < 0 || i >= len(r.tokens) {
		return "."
	}
	return r.tokens[i].stem
}

// shapeAt is a token's class, or else whether it has a capital.
func (r reading) shapeAt(i int) string {
	switch {
	case i < 0 || i >= len(r.tokens):
		return string(classStop)
	case r.tokens[i].class == "" && r.tokens[i].capital:
		return "Name"
	}
	return string(r.tokens[i].class)
}

// sentence is the bounds of the sentence around an index.
func (r reading) sentence(at int) (from, to int) {
	for from = at; from > 0 && r.tokens[from-1].class != classStop; {
		from--
	}
	for to = at; to < len(r.tokens) && r.tokens[to].class != classStop; {
		to++
	}
	return from, to
}

// addWords adds the text's words, and its word pairs at another value.
func (r reading) addWords(v *vector, name string, word, pair float32) {
	word, pair = word*r.spread(), pair*r.spread()
	named := hash(name)
	before := named.with(r.stemAt(-1))
	for _, t := range r.tokens {
		alone := named.with(t.stem)
		if word != 0 {
			*v = append(*v, feature{alone, word})
		}
		if pair != 0 {
			*v = append(*v, feature{before.with(t.stem), pair})
		}
		before = alone
	}
}

// addContext adds the words near an index.
func (r reading) addContext(v *vector, name string, at int, value float32) {
	v.add(value, name, "-1", r.stemAt(at-1))
	v.add(value, name, "+1", r.stemAt(at+1))
	v.add(value, name, "-2", r.stemAt(at-2), r.stemAt(at-1))
	v.add(value, name, "+2", r.stemAt(at+1), r.stemAt(at+2))
	from, to := r.sentence(at)
	for i := max(from, at-window); i < at; i++ {
		v.add(value, name, "before", r.tokens[i].stem)
	}
	for i := at + 1; i < min(to, at+1+window); i++ {
		v.add(value, name, "after", r.tokens[i].stem)
	}
}

// strength names how far an attitude can be trusted.
func (a attitude) strength() string {
	switch {
	case a.sign == 0:
		return "none"
	case a.clear:
		return "clear"
	case a.doubted:
		return "doubted"
	case a.gap > 1:
		return "far"
	}
	return "near"
}

// argumentFeatures bear on whether a text takes any side, on any topic.
func (r reading) argumentFeatures() vector {
	v := make(vector, 0, 8*len(r.tokens)+64)
	v.add(1, "bias")
	r.addWords(&v, "word", 1, 1)
	const shape = 0.15
	v.add(shape, "length", bucket(len(r.tokens)))
	v.add(shape, "mentions", bucket(len(r.mentions)))
	v.add(1, "loose", strconv.FormatBool(r.loose))
	v.add(shape, "first", r.shapeAt(0))
	v.add(shape, "last", r.stemAt(len(r.tokens)-1))
	counts := map[string]int{}
	for i := range r.tokens {
		counts[r.shapeAt(i)]++
		v.add(0.5*r.spread(), "shapes", r.shapeAt(i-1), r.shapeAt(i))
	}
	for name, n := range counts {
		v.add(0.15, "count", name, bucket(n))
	}
	for _, m := range r.mentions {
		r.addContext(&v, "near", m.at, 0.2)
		r.addRole(&v, m, shape)
	}
	return v
}

// addRole adds the part that a mention plays in its sentence.
func (r reading) addRole(v *vector, m mention, value float32) {
	v.add(value, "cues", m.before, m.after)
	v.add(value, "cues", m.before, m.after, string(m.holder))
	v.add(value, "strength", m.strength())
	v.add(value, "strength", m.strength(), string(m.holder))
	v.add(value, "doubted", strconv.FormatBool(m.doubted))
	v.add(value, "sided", strconv.FormatBool(m.side != ""), string(m.holder))
	v.add(value, "capital", strconv.FormatBool(r.tokens[m.at].capital), r.shapeAt(m.at+1))
	v.add(value, "between", r.shapeAt(m.at-1), r.shapeAt(m.at+1))
	v.add(value, "place", bucket(m.at))

	from, to := r.sentence(m.at)
	quotes, commas := 0, 0
	for i := from; i < to; i++ {
		switch c := r.tokens[i].class; {
		case c == classQuote && i < m.at:
			quotes++
		case c == classComma && max(i-m.at, m.at-i) <= window:
			commas++
		}
		v.add(0.5*r.spread(), "sentence", r.tokens[i].stem)
	}
	v.add(value, "quoted", strconv.Itoa(quotes%2))
	v.add(value, "listed", strconv.Itoa(commas))
	r.addLink(v, m, 0.3)
}

// addLink adds what lies between a mention and the nearest word for the one
// whose view counts.
func (r reading) addLink(v *vector, m mention, value float32) {
	self, direction := -1, "before"
	for i, t := range r.tokens {
		if t.class == classSelf && (i < m.at || self < 0) {
			self = i
		}
	}
	if self < 0 {
		v.add(value, "link", "none")
		return
	}
	if self > m.at {
		direction = "after"
	}
	from, to := min(self, m.at), max(self, m.at)
	v.add(value, "link", direction, bucket(to-from))
	v.add(value, "link", direction, r.stemAt(self), r.stemAt(self+1))
	v.add(value, "link after", direction, r.stemAt(self-1))
	each := value * 2 / float32(math.Sqrt(float64(to-from+3)))
	for i := from + 1; i < to; i++ {
		v.add(each, "link word", direction, r.stemAt(i))
		v.add(each, "link shape", direction, r.shapeAt(i))
	}
}

// addAttitude adds what the text thinks of a term, turned by the term's polarity
// into a side. So "opposes" learned on one topic serves every other.
func (r reading) addAttitude(v *vector, m mention, polarity, words float32) {
	value := polarity * 0.5
	cue := value * m.sign
	v.add(cue, "cue")
	v.add(cue, "cue", m.strength())
	v.add(cue, "cue", m.strength(), string(m.holder))
	v.add(value, "cues", m.before, m.after)
	v.add(value, "cues", m.before, m.after, string(m.holder))
	if m.side != "" {
		v.add(value, "sided")
		v.add(value, "sided", m.strength(), string(m.holder))
	}
	near := "near"
	if strings.Contains(m.before+m.after, string(classNot)) {
		near = "near negated"
	}
	r.addContext(v, near, m.at, polarity*0.15)

	from, to := r.sentence(m.at)
	tones := map[[2]string]float32{}
	negatedTo := -1
	for i, t := range r.tokens {
		place, scope, flip := "elsewhere", "plain", float32(1)
		if from <= i && i < m.at {
			place = "before"
		} else if m.at <= i && i < to {
			place = "after"
		}
		switch {
		case t.class == classNot:
			negatedTo = i + 4
		case t.class == classStop || t.class == classComma || t.class == classTurn:
			negatedTo = -1
		case i <= negatedTo:
			scope, flip = "negated", -1
		}
		v.add(polarity*words*r.spread(), "word", scope, t.stem)
		v.add(polarity*words/2*r.spread(), "pair", r.stemAt(i-1), t.stem)
		if t.class.sign() != 0 {
			tones[[2]string{place, string(t.class)}] += flip
		}
	}
	for tone, n := range tones {
		v.add(polarity*0.25*max(-2, min(2, n)), "tone", tone[0], tone[1])
	}
}

// cue is the side that the text's clear attitudes take, as a signed strength.
// declared is the same for the declared ones alone.
func (r reading) cue(a polarities) (cue, declared float32) {
	for _, m := range r.mentions {
		if m.clear {
			cue += m.sign * a.of(m)
		}
		if m.declared {
			declared += m.sign * a.of(m)
		}
	}
	// The shorter the text, the less else it can be saying.
	brevity := 5 * r.spread()
	return clamp(cue) * brevity, clamp(declared) * brevity
}

// A view is what one head sees of a text.
type view struct {
	argument, side vector
	cue, declared  float32
}

// generalView uses nothing that is particular to the topic but its polarities.
func (r reading) generalView(a polarities) view {
	side := make(vector, 0, len(r.mentions)*(2*len(r.tokens)+32))
	for _, m := range r.mentions {
		r.addAttitude(&side, m, a.of(m), 0.5)
	}
	cue, declared := r.cue(a)
	return view{r.argumentFeatures().merged(), side.merged(), cue, declared}
}

// specificView adds to the general view the words crossed with the topic and
// with its relatives.
func (r reading) specificView(name string, l topicModel, a polarities, general view) view {
	name = "topic " + name
	argument := make(vector, 0, 2*len(r.tokens)+1+16*len(r.mentions)+len(general.argument))
	argument.add(0.4, name)
	r.addWords(&argument, name, 1.6, 0.5)

	side := make(vector, 0, (5+len(l.Relatives)+2*len(r.mentions))*len(r.tokens)+64*len(r.mentions))
	side.add(0.7, name)
	r.addWords(&side, name, 1.5, 1)
	r.addWords(&side, "any", 0.7, 0.5)
	r.addRatings(&side, name, 0.5)
	for _, rel := range l.Relatives {
		r.addWords(&side, "topic "+rel.Topic, rel.Sign*0.7, 0)
	}
	for _, m := range r.mentions {
		polarity := l.polarity(m, a)
		argument.add(0.5, name, "term", m.term)
		argument.add(0.2, name, "cue", strconv.Itoa(int(m.sign*a.of(m))), string(m.holder))
		r.addContext(&argument, name, m.at, 0.1)
		side.add(0.4, name, "term", m.term)
		side.add(0.3*m.sign, name, "cue", m.term)
		r.addContext(&side, name, m.at, 0.15)
		r.addAttitude(&side, m, polarity, 1)
	}
	return view{append(argument.merged(), general.argument...), side.merged(), general.cue, general.declared}
}
