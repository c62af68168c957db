package train

import (
	"math/rand/v2"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
	"ethos/internal/nn/encoder"
	"ethos/internal/text/topic"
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
		all[i] = lesson{Example: examples[i], task: task, input: in}
	}
	return all
}

// mismatchedShare of the lessons are also taught as none under an unrelated claim.
const mismatchedShare = 0.05

// drill turns lessons into an epoch's examples.
type drill struct {
	reader tuned.Reader
	topics *topic.Catalogue
	random *rand.Rand
}

func newDrill(reader tuned.Reader, topics *topic.Catalogue, seed uint64) *drill {
	return &drill{reader, topics, rand.New(rand.NewPCG(seed, 1))}
}

func (d *drill) epoch(all []lesson) []encoder.Example {
	var examples []encoder.Example
	for _, l := range all {
		examples = append(examples, d.varied(l))
		if other := all[d.random.IntN(len(all))].input.Topic; d.random.Float64() < mismatchedShare && unrelated(l.input, other, d.topics) {
			l.input.Topic, l.Label, l.Reasoned = other, corpus.None, nil
			examples = append(examples, d.varied(l))
		}
	}
	return examples
}

// unrelated reports whether a text can be trusted to take no side on another topic.
func unrelated(in model.Input, other *topic.Topic, topics *topic.Catalogue) bool {
	return other != in.Topic && len(other.Find(in.Text)) == 0 && len(other.Find(in.Topic.Claim)) == 0 &&
		!slices.ContainsFunc(topics.Related(in.Topic.Name), func(r topic.Relation) bool { return r.Topic == other })
}

func (d *drill) varied(l lesson) encoder.Example {
	claim, reversed := builtinClaims().vary(l.input.Topic, d.random)
	if reversed {
		l.Label = l.Label.Opposite()
	}
	x := d.example(l, claim)
	if l.Reasoned != nil {
		const weight = 0.3 // the side matters more
		shares := []float32{weight, 0}
		if *l.Reasoned {
			slices.Reverse(shares)
		}
		x.Targets = append(x.Targets, encoder.Target{First: len(corpus.Labels), Shares: shares})
	}
	return x
}

func (d *drill) example(l lesson, claim string) encoder.Example {
	return encoder.Example{Sequence: d.reader.Sequence(l.task, l.input, claim), Targets: []encoder.Target{tuned.Target(0, l.Label, 1)}}
}

// some picks at most n values.
func some[T any](all []T, n int, random *rand.Rand) []T {
	picked := make([]T, min(n, len(all)))
	for i, at := range random.Perm(len(all))[:len(picked)] {
		picked[i] = all[at]
	}
	return picked
}
