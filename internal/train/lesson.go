package train

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/encoder"
	"ethos/internal/model/tuned"
	"ethos/internal/topic"
)

// lesson is an example as the encoder is taught it.
type lesson struct {
	Example
	task  model.Task
	input model.Input
}

func lessons(task model.Task, examples []Example, topics *topic.Catalogue) []lesson {
	all := make([]lesson, len(examples))
	for i, in := range Inputs(examples, topics) {
		all[i] = lesson{examples[i], task, in}
	}
	return all
}

//go:embed claims.tsv
var claimsTable string

// The shares of lessons that are taught under another claim than their own. With
// one claim a topic, the encoder would learn each topic's sides by heart and
// never read the claim.
const (
	reversedShare   = 0.27
	rewordedShare   = 0.2
	mismatchedShare = 0.05
)

// teacher turns lessons into an epoch's examples.
type teacher struct {
	reader tuned.Reader
	topics *topic.Catalogue
	// claims holds, by a built-in claim, a rewording and then its reversals.
	claims map[string][]string
	random *rand.Rand
}

func newTeacher(reader tuned.Reader, topics *topic.Catalogue, seed uint64) *teacher {
	t := &teacher{reader, topics, map[string][]string{}, rand.New(rand.NewPCG(seed, 1))}
	for line := range strings.Lines(claimsTable) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if builtin := topic.Builtin().Lookup(cells[0]); builtin != nil {
			t.claims[builtin.Claim] = cells[1:]
		}
	}
	return t
}

func (t *teacher) epoch(all []lesson) []encoder.Example {
	var examples []encoder.Example
	for _, l := range all {
		examples = append(examples, t.varied(l))
		if other := all[t.random.IntN(len(all))].input.Topic; t.random.Float64() < mismatchedShare && t.unrelated(l.input, other) {
			l.input.Topic, l.Label, l.Reasoned = other, corpus.None, nil
			examples = append(examples, t.varied(l))
		}
	}
	return examples
}

// unrelated reports whether a text can be trusted to take no side on another topic.
func (t *teacher) unrelated(in model.Input, other *topic.Topic) bool {
	return other != in.Topic && len(other.Find(in.Text)) == 0 &&
		!slices.ContainsFunc(t.topics.Related(in.Topic.Name), func(r topic.Relation) bool { return r.Topic == other })
}

func (t *teacher) varied(l lesson) encoder.Example {
	claim, draw := l.input.Topic.Claim, t.random.Float64()
	if others := t.claims[claim]; others != nil {
		switch {
		case draw < reversedShare:
			claim, l.Label = others[1+t.random.IntN(len(others)-1)], l.Label.Opposite()
		case draw < reversedShare+rewordedShare/2:
			claim = others[0]
		case draw < reversedShare+rewordedShare:
			claim = topic.Phrase(l.input.Topic.Name, "").Claim // as a bare query is read
		}
	}
	x := t.example(l, claim)
	if l.Reasoned != nil {
		const weight = 0.3 // the side matters more
		shares := []float32{weight, 0}
		if *l.Reasoned {
			slices.Reverse(shares)
		}
		x.Targets = append(x.Targets, encoder.Target{First: len(tuned.Labels), Shares: shares})
	}
	return x
}

func (t *teacher) example(l lesson, claim string) encoder.Example {
	shares := make([]float32, len(tuned.Labels))
	shares[slices.Index(tuned.Labels[:], l.Label)] = 1
	return encoder.Example{Sequence: t.reader.Sequence(l.task, l.input, claim), Targets: []encoder.Target{{Shares: shares}}}
}
