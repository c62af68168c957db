package encoder

import "ethos/internal/nn/tensor"

// Sequence is one input, special tokens included. Types may be nil.
type Sequence struct{ IDs, Types []int32 }

// worker is one goroutine's memory.
type worker struct {
	tensor.Scratch
	tensor.Arena
	// gradients has a matrix for each trained param, by its slot. It is nil
	// outside training.
	gradients []tensor.Matrix
	// recording is true while the forward pass keeps its activations for a backward
	// pass. Otherwise it overwrites them as soon as it can.
	recording bool
}

// zeros is Take for a matrix that will be added to.
func (w *worker) zeros(rows, cols int) tensor.Matrix {
	m := w.Take(rows, cols)
	clear(m.Data)
	return m
}

// pass is one forward pass over some sequences, with the activations that the backward pass needs.
type pass struct {
	sequences []Sequence
	// starts are the sequences' first rows, and then the number of rows.
	starts   []int
	embedded tensor.Matrix
	relative relativePass
	layers   []layerPass

	pooler, classifier denseInput
	pooled             tensor.Matrix // before the activation
}

// layerPass holds one layer's activations.
type layerPass struct {
	// firstOnly is true in the last layer under a sequence head, where only each
	// sequence's first token is still needed. It saves most of a layer.
	firstOnly bool

	qkvInput, attentionInput, intermediateInput, outputInput denseInput
	qkv, attentionSum, intermediate, outputSum               tensor.Matrix
	// weights are those of attention, by sequence, with the heads one below another.
	weights []tensor.Matrix
	// Disentangled attention only.
	relativeInput denseInput
	byDistance    distanceTables
}

// queries gives the first row, and the number of rows, that the ith sequence
// has after a layer's attention.
func (p *pass) queries(l *layerPass, i int) (row, rows int) {
	if l.firstOnly {
		return i, 1
	}
	return p.starts[i], p.starts[i+1] - p.starts[i]
}

// rowsOf is the ith sequence's part of a pass's output.
func (p *pass) rowsOf(output tensor.Matrix, i int) tensor.Matrix {
	row, rows := p.queries(&p.layers[len(p.layers)-1], i)
	return output.Block(row, 0, rows, output.Cols)
}

// logits returns a row a sequence under a sequence head, and a row a token
// under a token head.
func (w *worker) logits(n *Network, sequences []Sequence) (tensor.Matrix, *pass) {
	x, p := w.encode(n, sequences, !n.TokenHead)
	if !n.TokenHead {
		p.pooled, p.pooler = w.dense(n.pooler, x, tensor.Matrix{})
		x = w.Take(x.Rows, x.Cols)
		n.family.poolerActivation.forward(x.Data, p.pooled.Data)
	}
	x, p.classifier = w.dense(n.classifier, x, tensor.Matrix{})
	return x, p
}

// encode returns the last layer's states: a row a token or, with firstOnly, a
// row a sequence.
func (w *worker) encode(n *Network, sequences []Sequence, firstOnly bool) (tensor.Matrix, *pass) {
	p := &pass{sequences: sequences, starts: []int{0}, layers: make([]layerPass, len(n.layers))}
	for i, s := range sequences {
		p.starts = append(p.starts, p.starts[i]+len(s.IDs))
	}
	training := w.gradients != nil
	w.Used, w.recording = 0, training
	p.embedded = w.zeros(p.starts[len(sequences)], n.Hidden)
	n.eachEmbedding(p, func(row int, table *param, entry int) { tensor.Axpy(p.embedded.Row(row), table.Row(entry), 1) })
	x := w.layerNorm(n, n.embeddingNorm, p.embedded)
	n.family.attention.begin(w, n, p)
	start := w.Used
	for i, l := range n.layers {
		w.recording = training && i >= n.Frozen
		p.layers[i].firstOnly = firstOnly && i == len(n.layers)-1
		y := w.layer(n, l, p, &p.layers[i], x)
		if w.recording {
			x = y
			continue
		}
		// The next layer reuses this one's memory, which stays in cache.
		x = x.Block(0, 0, y.Rows, y.Cols)
		copy(x.Data, y.Data)
		w.Used = start
	}
	return x, p
}

// eachEmbedding visits the table rows that sum to each token's embedding.
func (n *Network) eachEmbedding(p *pass, visit func(row int, table *param, entry int)) {
	for i, s := range p.sequences {
		for at, id := range s.IDs {
			row := p.starts[i] + at
			visit(row, n.words, int(id))
			if n.positions != nil {
				visit(row, n.positions, n.FirstPosition+at)
			}
			if n.types != nil {
				visit(row, n.types, n.typeOf(s, at))
			}
		}
	}
}

func (n *Network) typeOf(s Sequence, at int) int {
	if s.Types == nil {
		return 0
	}
	return min(int(s.Types[at]), n.TokenTypes-1)
}

// destination is where a function of x is written: over x, unless the backward pass needs x.
func (w *worker) destination(x tensor.Matrix) tensor.Matrix {
	if w.recording {
		return w.Take(x.Rows, x.Cols)
	}
	return x
}

func (w *worker) layerNorm(n *Network, by norm, x tensor.Matrix) tensor.Matrix {
	y := w.destination(x)
	by.apply(y, x, n.Epsilon)
	return y
}

func (w *worker) layer(n *Network, l *layer, p *pass, lp *layerPass, x tensor.Matrix) tensor.Matrix {
	lp.qkv, lp.qkvInput = w.dense(l.qkv, x, tensor.Matrix{})
	if lp.firstOnly {
		firsts := w.Take(len(p.sequences), n.Hidden)
		for i := range p.sequences {
			copy(firsts.Row(i), x.Row(p.starts[i]))
		}
		x = firsts
	}
	context := w.Take(x.Rows, n.Hidden)
	n.family.attention.forward(w, n, l, p, lp, context)
	lp.attentionSum, lp.attentionInput = w.dense(l.attentionOutput, context, x)
	x = w.layerNorm(n, l.attentionNorm, lp.attentionSum)

	lp.intermediate, lp.intermediateInput = w.dense(l.intermediate, x, tensor.Matrix{})
	activated := w.destination(lp.intermediate)
	tensor.GELU(activated.Data, lp.intermediate.Data)
	lp.outputSum, lp.outputInput = w.dense(l.output, activated, x)
	return w.layerNorm(n, l.outputNorm, lp.outputSum)
}
