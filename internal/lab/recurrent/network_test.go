package recurrent

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"ethos/internal/model"
	"ethos/internal/nn/tensor"
)

// oddExamples have repeated words, unlike lengths, and an empty text and topic.
func oddExamples(task model.Task) exampleSet {
	r := rand.New(rand.NewPCG(5, 6))
	set := exampleSet{words: tensor.New(7, 5), entities: tensor.New(7, 4), examples: []example{
		{text: []int{1, 2}, other: []int{3}, topic: []int{0, 6}},
		{text: []int{0, 3, 4, 3, 5}, other: []int{6, 1, 1}, topic: []int{2}},
		{text: nil, other: []int{2}, topic: []int{2}},
		{text: []int{6}, other: []int{4, 5}},
	}}
	for _, table := range []tensor.Matrix{set.words, set.entities} {
		for i := range table.Data {
			table.Data[i] = float32(r.NormFloat64())
		}
	}
	for i, e := range set.examples {
		labels := 1
		if task == model.Spans {
			labels = len(e.text)
		}
		for range labels {
			set.examples[i].labels = append(set.examples[i].labels, r.IntN(3))
		}
	}
	return set
}

func TestGradientsAreThoseOfFiniteDifferences(t *testing.T) {
	for _, name := range Networks {
		for _, c := range []struct {
			task model.Task
			crf  bool
		}{{model.Sentence, false}, {model.Pair, false}, {model.Spans, false}, {model.Spans, true}} {
			t.Run(fmt.Sprint(name, c), func(t *testing.T) {
				n := newNetwork(c.task, Options{Network: name, Hidden: 3, CRF: c.crf}.withDefaults(), shape{Word: 5, Entity: 4, Labels: 3})
				checkGradients(t, n, oddExamples(c.task))
			})
		}
	}
}

func checkGradients(t *testing.T, n *network, set exampleSet) {
	// Each new tape drops the same values.
	pass := func() (float64, []tensor.Matrix) {
		tape := &tape{grads: n.zeros()}
		return n.loss(tape, set), tape.grads
	}
	_, grads := pass()
	for _, p := range n.params {
		if g := grads[p.slot].Data; tensor.Dot(g, g) == 0 {
			t.Errorf("param %d has no gradient", p.slot)
		}
		for i, was := range p.Data {
			const step = 0.002
			at := func(value float32) float64 {
				p.Data[i] = value
				p.repack()
				loss, _ := pass()
				return loss
			}
			want := (at(was+step) - at(was-step)) / (2 * step)
			at(was)
			if got := float64(grads[p.slot].Data[i]); !(math.Abs(got-want) < 0.002+0.01*math.Abs(want)) {
				t.Fatalf("param %d, value %d: gradient %v, want %v", p.slot, i, got, want)
			}
		}
	}
}
