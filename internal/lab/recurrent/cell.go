package recurrent

import "ethos/internal/nn/tensor"

// cell is the arithmetic of one text's step in a recurrent layer.
type cell interface {
	// gates is how many vectors of the state's size the cell takes in.
	gates() int
	// forward sets now from the last step and from input, the word's share of the
	// gates. now.gates arrives as the last state's share.
	forward(now, last moment, input []float32)
	// backward takes the gradients at now's state and memory in d. It sets d.gates
	// and dInput, and leaves in d what reaches the last step other than by the gates.
	backward(d, now, last moment, dInput []float32)
}

// moment is a text at one step. A cell keeps what it likes in memory and extra.
type moment struct{ state, memory, extra, gates []float32 }

// lstm has the gates i, c, f and o, in that order: the topic feeds the first two.
type lstm struct{}

const topicGates, forgetGate = 2, 2

func (lstm) gates() int { return 4 }

func (lstm) forward(now, last moment, input []float32) {
	n := len(now.state)
	tensor.Axpy(now.gates, input, 1)
	in, candidate, forget, out := now.gates[:n], now.gates[n:][:n], now.gates[2*n:][:n], now.gates[3*n:][:n]
	tensor.Sigmoid(in, in)
	tensor.Tanh(candidate, candidate)
	tensor.Sigmoid(now.gates[2*n:], now.gates[2*n:])
	memory, before, squashed := now.memory[:n], last.memory[:n], now.extra[:n]
	for j := range n {
		memory[j] = forget[j]*before[j] + in[j]*candidate[j]
	}
	tensor.Tanh(squashed, memory)
	for j := range n {
		now.state[j] = out[j] * squashed[j]
	}
}

func (lstm) backward(d, now, last moment, dInput []float32) {
	n := len(now.state)
	in, candidate, forget, out := now.gates[:n], now.gates[n:][:n], now.gates[2*n:][:n], now.gates[3*n:][:n]
	dIn, dCandidate, dForget, dOut := d.gates[:n], d.gates[n:][:n], d.gates[2*n:][:n], d.gates[3*n:][:n]
	dState, dMemory, before, squashed := d.state[:n], d.memory[:n], last.memory[:n], now.extra[:n]
	for j := range n {
		i, c, f, o, s := in[j], candidate[j], forget[j], out[j], squashed[j]
		dm := dMemory[j] + dState[j]*o*(1-s*s)
		dIn[j] = dm * c * i * (1 - i)
		dCandidate[j] = dm * i * (1 - c*c)
		dForget[j] = dm * before[j] * f * (1 - f)
		dOut[j] = dState[j] * s * o * (1 - o)
		dMemory[j] = dm * f
	}
	clear(dState)
	copy(dInput, d.gates)
}

// gru has the gates r, z and the candidate. It resets after the recurrent
// product, so that one product serves all three.
type gru struct{}

const updateGate = 1

func (gru) gates() int { return 3 }

func (gru) forward(now, last moment, input []float32) {
	n := len(now.state)
	both := now.gates[:2*n]
	tensor.Axpy(both, input[:2*n], 1)
	tensor.Sigmoid(both, both)
	reset, update, recalled, candidate := now.gates[:n], now.gates[n:][:n], now.gates[2*n:][:n], now.extra[:n]
	for j, x := range input[2*n:][:n] {
		candidate[j] = x + reset[j]*recalled[j]
	}
	tensor.Tanh(candidate, candidate)
	for j, before := range last.state[:n] {
		now.state[j] = update[j]*before + (1-update[j])*candidate[j]
	}
}

func (gru) backward(d, now, last moment, dInput []float32) {
	n := len(now.state)
	reset, update, recalled, candidate := now.gates[:n], now.gates[n:][:n], now.gates[2*n:][:n], now.extra[:n]
	dReset, dUpdate, dRecalled, dCandidate := d.gates[:n], d.gates[n:][:n], d.gates[2*n:][:n], dInput[2*n:][:n]
	for j, ds := range d.state[:n] {
		r, z, c := reset[j], update[j], candidate[j]
		dc := ds * (1 - z) * (1 - c*c)
		dReset[j] = dc * recalled[j] * r * (1 - r)
		dUpdate[j] = ds * (last.state[j] - c) * z * (1 - z)
		dRecalled[j], dCandidate[j] = dc*r, dc
		d.state[j] = ds * z
	}
	copy(dInput, d.gates[:2*n])
}
