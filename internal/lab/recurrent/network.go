package recurrent

import (
	"math"
	"math/rand/v2"

	"ethos/internal/model"
	"ethos/internal/nn/tensor"
)

// param is a matrix that training changes.
type param struct {
	tensor.Matrix
	slot int // its place in network.params
	// forward and backward are the layouts for x·Wᵀ and x·W, where those are needed.
	forward, backward *tensor.Packed
}

func (p *param) repack() {
	for _, packed := range []*tensor.Packed{p.forward, p.backward} {
		if packed != nil {
			packed.Repack(p.Matrix)
		}
	}
}

type dense struct{ weight, bias *param }

// shape is what the data decide of a network.
type shape struct{ Word, Entity, Labels int }

// network is any of the family. Which parts it has depends on its options.
type network struct {
	Options
	task   model.Task
	params []*param
	random *rand.Rand

	directions []direction
	// word gives the CNN's filters, or the word's own share of the RCNN's latent
	// layer, whose other share is from context.
	word, context dense
	// entities read the topic's entities, for bilstm-kg.
	entities    []direction
	output      dense
	transitions *param
}

func newNetwork(task model.Task, o Options, s shape) *network {
	n := &network{Options: o, task: task, random: rand.New(rand.NewPCG(o.Seed, 1))}
	features := o.Hidden
	switch o.Network {
	case CNN:
		n.word = n.newDense(window*o.Hidden, s.Word)
	case LSTM:
		n.directions = []direction{n.newDirection(lstm{}, forgetGate, s.Word)}
	case GRU:
		n.directions = []direction{n.newDirection(gru{}, updateGate, s.Word)}
	default:
		n.directions, features = n.newBiLSTM(s.Word), 2*o.Hidden
	}
	switch o.Network {
	case RCNN:
		n.word, n.context = n.newDense(features, s.Word), n.newDense(features, features)
	case BiCLSTM:
		for i := range n.directions {
			n.directions[i].topic = new(n.newDense(topicGates*o.Hidden, s.Word))
		}
	case BiLSTMKG:
		n.entities = n.newBiLSTM(s.Entity)
	}
	if task == model.Pair {
		features *= 2
	}
	n.output = n.newDense(s.Labels, features)
	if o.CRF {
		n.transitions = n.newParam(s.Labels+2, s.Labels)
	}
	return n
}

func (n *network) newParam(rows, cols int) *param {
	p := &param{Matrix: tensor.New(rows, cols), slot: len(n.params)}
	n.params = append(n.params, p)
	return p
}

// newWeight starts as Glorot and Bengio propose.
func (n *network) newWeight(out, in int) *param {
	p, bound := n.newParam(out, in), float32(math.Sqrt(6/float64(out+in)))
	for i := range p.Data {
		p.Data[i] = (2*n.random.Float32() - 1) * bound
	}
	p.forward = tensor.Pack(p.Matrix, tensor.NT, tensor.FP32)
	return p
}

func (n *network) newDense(out, in int) dense { return dense{n.newWeight(out, in), n.newParam(1, out)} }

// newDirection starts with the gate that keeps the past leaning open.
func (n *network) newDirection(c cell, keepGate, in int) direction {
	width := c.gates() * n.Hidden
	d := direction{cell: c, input: n.newDense(width, in), recurrent: n.newWeight(width, n.Hidden)}
	d.recurrent.backward = tensor.Pack(d.recurrent.Matrix, tensor.NN, tensor.FP32)
	for j := range n.Hidden {
		d.input.bias.Data[keepGate*n.Hidden+j] = 1
	}
	return d
}

func (n *network) newBiLSTM(in int) []direction {
	both := []direction{n.newDirection(lstm{}, forgetGate, in), n.newDirection(lstm{}, forgetGate, in)}
	both[1].reverse = true
	return both
}

// logits has a row for each example or, in the spans task, for each word of the
// texts that it returns.
func (n *network) logits(t *tape, set exampleSet) (value, texts) {
	var topics value
	switch n.Network {
	case BiCLSTM:
		topics = t.means(t.texts(set.words, set.column(func(e example) []int { return e.topic })))
	case BiLSTMKG:
		topics = t.recur(n.entities, t.texts(set.entities, set.column(func(e example) []int { return e.topic })), value{}, false)
	}
	batch := t.texts(set.words, set.column(func(e example) []int { return e.text }))
	features := n.features(t, batch, topics)
	if n.task == model.Pair {
		// Both are symmetric, as agreement is.
		other := n.features(t, t.texts(set.words, set.column(func(e example) []int { return e.other })), topics)
		features = t.join(t.product(features, other), t.sum(features, other))
	}
	return t.dense(n.output, t.drop(features, *n.Dropout)), batch
}

func (n *network) features(t *tape, batch texts, topics value) value {
	batch.vectors = t.drop(batch.vectors, *n.Dropout)
	byWord := n.task == model.Spans
	pool := func(words value) value {
		if byWord {
			return words
		}
		return t.greatest(words, batch)
	}
	switch n.Network {
	case CNN:
		return t.relu(pool(t.convolve(t.dense(n.word, batch.vectors), batch)))
	case RCNN:
		context := t.dense(n.context, t.recur(n.directions, batch, topics, true))
		return t.tanh(pool(t.sum(context, t.pick(t.dense(n.word, batch.vectors), batch.words))))
	}
	states := t.recur(n.directions, batch, topics, byWord)
	if n.Network != BiLSTMKG {
		return states
	}
	if byWord {
		topics = t.pick(topics, batch.owners())
	}
	// The sum leaves a plain BiLSTM for a topic that the graph lacks.
	return t.sum(states, t.product(states, topics))
}

// recur gives the directions' states side by side: at each word, or their last.
func (t *tape) recur(directions []direction, batch texts, topics value, byWord bool) value {
	states := make([]value, len(directions))
	for i, d := range directions {
		states[i] = t.read(d, batch, topics)
		if !byWord {
			states[i] = t.pick(states[i], batch.ends(d.reverse))
		}
	}
	return t.join(states...)
}
