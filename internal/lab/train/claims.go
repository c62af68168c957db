package train

import (
	_ "embed"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

//go:embed claims.tsv
var claimsTable string

// The shares of lessons that are taught under another claim than their own. With
// one claim a topic, the encoder would learn each topic's sides by heart and
// never read the claim.
const (
	reversedShare = 0.27
	rewordedShare = 0.25
)

// forms are other ways to put a claim, and ways to put its opposite.
type forms struct{ reworded, reversed []string }

type claims map[string]forms

var builtinClaims = sync.OnceValue(func() claims {
	all := claims{}
	// The last rewording is how a bare query is read.
	add := func(name, claim string, reworded, reversed []string) {
		all[claim] = forms{append(reworded, topic.Phrase(name, "").Claim), reversed}
	}
	for cells := range rowsOf(claimsTable) {
		if t := topic.Builtin().Lookup(cells[0]); t != nil {
			add(t.Name, t.Claim, []string{cells[1]}, cells[2:])
		}
	}
	for cells := range rowsOf(practiceTable) {
		add(cells[0], cells[1], nil, cells[2:])
	}
	for line := range strings.Lines(writtenText) {
		if name, claim, opposite, ok := writtenHeading(line); ok {
			add(name, claim, nil, []string{opposite})
		}
	}
	return all
})

// motion matches the claims of IBM's sets that are against, or for, a thing.
var motion = regexp.MustCompile(`^We should (?:(ban|abolish|prohibit|abandon|end|cancel|oppose)|legalize|adopt|subsidize|introduce|further exploit) (.+)`)

func (c claims) of(t *topic.Topic) forms {
	if known, ok := c[t.Claim]; ok {
		return known
	}
	m := motion.FindStringSubmatch(t.Claim)
	if m == nil {
		return forms{}
	}
	negated, bare := strings.Replace(t.Claim, "should", "should not", 1), topic.Phrase(m[2], "").Claim
	if m[1] != "" {
		return forms{reversed: []string{bare, bare, negated}}
	}
	return forms{[]string{bare}, []string{negated}}
}

// vary draws a claim to teach a text under, and says whether its sides are swapped.
func (c claims) vary(t *topic.Topic, random *rand.Rand) (claim string, reversed bool) {
	switch f, draw := c.of(t), random.Float64(); {
	case draw < reversedShare && len(f.reversed) > 0:
		return f.reversed[random.IntN(len(f.reversed))], true
	case draw > 1-rewordedShare && len(f.reworded) > 0:
		return f.reworded[random.IntN(len(f.reworded))], false
	}
	return t.Claim, false
}

// under is an input with another claim for its topic.
func under(in model.Input, claim string) model.Input {
	if claim != in.Topic.Claim {
		reworded := *in.Topic
		reworded.Claim, in.Topic = claim, &reworded
	}
	return in
}
