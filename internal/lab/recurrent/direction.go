package recurrent

import (
	"slices"

	"ethos/internal/nn/tensor"
)

// direction is a recurrent layer that reads one way.
type direction struct {
	cell      cell
	reverse   bool
	input     dense
	recurrent *param
	// topic, in a contextual LSTM, gives the topic's share of the first gates.
	topic *dense
}

// schedule orders a batch by step. The texts go longest first, so that those
// still being read are always the first rows, and a step is one product.
type schedule struct {
	order []int
	// Step s has the rows from first[s] up to first[s+1].
	first []int
}

func newSchedule(b texts) schedule {
	s := schedule{order: make([]int, b.count()), first: []int{0}}
	for i := range s.order {
		s.order[i] = i
	}
	slices.SortStableFunc(s.order, func(i, j int) int { return b.length(j) - b.length(i) })
	for reading := b.count(); reading > 0; {
		if step := s.steps(); b.length(s.order[reading-1]) > step {
			s.first = append(s.first, s.first[step]+reading)
		} else {
			reading--
		}
	}
	return s
}

func (s schedule) steps() int { return len(s.first) - 1 }

// at is one step's rows of m.
func (s schedule) at(m tensor.Matrix, step int) tensor.Matrix {
	return m.Block(s.first[step], 0, s.first[step+1]-s.first[step], m.Cols)
}

// read gives the state after each word. topics has a row for each text.
func (t *tape) read(d direction, b texts, topics value) value {
	s, words, size, width := newSchedule(b), len(b.words), d.recurrent.Cols, d.recurrent.Rows
	inputs := t.dense(d.input, b.vectors)
	var context value
	if d.topic != nil {
		context = t.dense(*d.topic, topics)
	}
	out := t.value(words, size)
	before, memory, extra, gates := t.zeros(words, size), t.Take(words, size), t.Take(words, size), t.Take(words, width)
	empty := t.zeros(1, size).Data
	// moments finds the i-th text of a step, and its place in the batch.
	moments := func(step, i int) (now, last moment, place int) {
		row := s.first[step] + i
		place = b.place(s.order[i], step, d.reverse)
		last = moment{state: before.Row(row), memory: empty}
		if step > 0 {
			last.memory = memory.Row(s.first[step-1] + i)
		}
		return moment{out.Row(place), memory.Row(row), extra.Row(row), gates.Row(row)}, last, place
	}
	for step := range s.steps() {
		t.Apply(s.at(gates, step), s.at(before, step), d.recurrent.forward, nil, false)
		for i, text := range s.order[:s.at(gates, step).Rows] {
			now, last, place := moments(step, i)
			if d.topic != nil {
				tensor.Axpy(now.gates[:context.Cols], context.Row(text), 1)
			}
			d.cell.forward(now, last, inputs.Row(b.words[place]))
			if step+1 < b.length(text) {
				copy(before.Row(s.first[step+1]+i), now.state)
			}
		}
	}
	t.record(func() {
		dState, dMemory, dGates, dInput := t.zeros(b.count(), size), t.zeros(b.count(), size), t.Take(words, width), t.Take(1, width).Data
		for step := s.steps() - 1; step >= 0; step-- {
			dStep := s.at(dGates, step)
			for i, text := range s.order[:dStep.Rows] {
				now, last, place := moments(step, i)
				tensor.Axpy(dState.Row(i), out.grad.Row(place), 1)
				d.cell.backward(moment{state: dState.Row(i), memory: dMemory.Row(i), gates: dStep.Row(i)}, now, last, dInput)
				tensor.Axpy(inputs.grad.Row(b.words[place]), dInput, 1)
				if d.topic != nil {
					tensor.Axpy(context.grad.Row(text), dInput[:context.Cols], 1)
				}
			}
			t.Apply(dState.Block(0, 0, dStep.Rows, size), dStep, d.recurrent.backward, nil, true)
		}
		t.Mul(t.grads[d.recurrent.slot], dGates, before, tensor.TN, 1, true)
	})
	return out
}
