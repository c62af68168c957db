package train

import (
	_ "embed"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

//go:embed claims.tsv
var claimsTable string

// The shares of samples that are trained under another claim than their own. With
// one claim a topic, the encoder would memorise each topic's sides and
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
	for cells := range rowsOf(extraTopicsTable) {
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
var motion = regexp.MustCompile(`^We should (?:(ban|abolish|prohibit|abandon|end|cancel|oppose)|` +
	`legalize|adopt|subsidize|introduce|further exploit) (.+)`)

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

// vary may put a sample under a reworded claim, or under a reversed one with its sides swapped.
func vary(s model.Sample, random *rand.Rand) model.Sample {
	varied := *s.Topic
	switch f, draw := builtinClaims().of(s.Topic), random.Float64(); {
	case draw < reversedShare && len(f.reversed) > 0:
		varied.Claim = f.reversed[random.IntN(len(f.reversed))]
		s = opposite(s)
	case draw > 1-rewordedShare && len(f.reworded) > 0:
		varied.Claim = f.reworded[random.IntN(len(f.reworded))]
	default:
		return s
	}
	s.Topic = &varied
	return s
}

func varyAll(all []model.Sample, random *rand.Rand) []model.Sample {
	for i, s := range all {
		all[i] = vary(s, random)
	}
	return all
}

func opposite(l model.Sample) model.Sample {
	l.Label, l.Spans = l.Label.Opposite(), slices.Clone(l.Spans)
	for i := range l.Spans {
		l.Spans[i].Label = l.Spans[i].Label.Opposite()
	}
	return l
}
