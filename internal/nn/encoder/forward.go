package encoder

import (
	"math"

	"ethos/internal/nn/tensor"
)

// Sequence is one input, special tokens included. Types may be nil.
type Sequence struct{ IDs, Types []int32 }

// pass is one run over some sequences, with what their gradients need.
type pass struct {
	sequences []Sequence
	// starts are the sequences' first rows, and then the number of rows.
	starts   []int
	embedded tensor.Matrix
	layers   []layerPass

	pooler, output applied
	pooled         tensor.Matrix
}

type layerPass struct {
	// firstOnly is true in the last layer under a sequence head, where only each
	// sequence's first token is still needed. It saves most of a layer.
	firstOnly                          bool
	toQKV, attended, widened, narrowed applied
	qkv                                tensor.Matrix
	weights                            []tensor.Matrix // of attention, by sequence; heads one below another
	attentionSum, wide, outputSum      tensor.Matrix
}

// queries gives the first row, and the number of rows, that the ith sequence
// has after a layer's attention.
func (p *pass) queries(l *layerPass, i int) (row, rows int) {
	if l.firstOnly {
		return i, 1
	}
	return p.starts[i], p.starts[i+1] - p.starts[i]
}

// encode returns the last layer's states: a row a token or, with firstOnly, a
// row a sequence.
func (w *worker) encode(n *Network, sequences []Sequence, firstOnly bool) (tensor.Matrix, *pass) {
	p := &pass{sequences: sequences, starts: []int{0}, layers: make([]layerPass, len(n.layers))}
	for i, s := range sequences {
		p.starts = append(p.starts, p.starts[i]+len(s.IDs))
	}
	w.Used = 0
	p.embedded = w.Take(p.starts[len(sequences)], n.Hidden)
	clear(p.embedded.Data)
	n.eachEmbedding(p, func(row int, table *param, entry int) { tensor.Axpy(p.embedded.Row(row), table.Row(entry), 1) })
	x := w.normalise(n, n.embeddingNorm, p.embedded)
	start := w.Used
	for i, l := range n.layers {
		p.layers[i].firstOnly = firstOnly && i == len(n.layers)-1
		y := w.layer(n, l, p, &p.layers[i], x)
		if w.gradients == nil { // every layer reuses the same memory, which stays in cache
			x = x.Block(0, 0, y.Rows, y.Cols)
			copy(x.Data, y.Data)
			w.Used = start
		} else {
			x = y
		}
	}
	return x, p
}

// eachEmbedding visits the table rows that sum to each token's embedding.
func (n *Network) eachEmbedding(p *pass, visit func(row int, table *param, entry int)) {
	for i, s := range p.sequences {
		for at, id := range s.IDs {
			row := p.starts[i] + at
			visit(row, n.words, int(id))
			visit(row, n.positions, n.FirstPosition+at)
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

// overwritable is x itself, or a place for its successor where training still needs x.
func (w *worker) overwritable(x tensor.Matrix) tensor.Matrix {
	if w.gradients == nil {
		return x
	}
	return w.Take(x.Rows, x.Cols)
}

func (w *worker) normalise(n *Network, by norm, x tensor.Matrix) tensor.Matrix {
	y := w.overwritable(x)
	tensor.LayerNorm(y, x, by.gain.Data, by.bias.Data, n.Epsilon)
	return y
}

func (w *worker) layer(n *Network, l layer, p *pass, lp *layerPass, x tensor.Matrix) tensor.Matrix {
	lp.qkv, lp.toQKV = w.apply(l.qkv, x, tensor.Matrix{})
	if lp.firstOnly {
		firsts := w.Take(len(p.sequences), n.Hidden)
		for i := range p.sequences {
			copy(firsts.Row(i), x.Row(p.starts[i]))
		}
		x = firsts
	}
	lp.attentionSum, lp.attended = w.apply(l.attended, w.attend(n, p, lp, x.Rows), x)
	x = w.normalise(n, l.attentionNorm, lp.attentionSum)

	lp.wide, lp.widened = w.apply(l.widen, x, tensor.Matrix{})
	active := w.overwritable(lp.wide)
	tensor.GELU(active.Data, lp.wide.Data)
	lp.outputSum, lp.narrowed = w.apply(l.narrow, active, x)
	return w.normalise(n, l.outputNorm, lp.outputSum)
}

// split cuts one head's queries, keys and values of the ith sequence out of qkv.
func (p *pass) split(n *Network, qkv tensor.Matrix, i, head, queries int) (q, k, v tensor.Matrix) {
	size, row, rows := n.Hidden/n.Heads, p.starts[i], p.starts[i+1]-p.starts[i]
	col := head * size
	return qkv.Block(row, col, queries, size), qkv.Block(row, n.Hidden+col, rows, size), qkv.Block(row, 2*n.Hidden+col, rows, size)
}

func (n *Network) attentionScale() float32 { return float32(1 / math.Sqrt(float64(n.Hidden/n.Heads))) }

func (w *worker) attend(n *Network, p *pass, lp *layerPass, rows int) tensor.Matrix {
	mixed := w.Take(rows, n.Hidden)
	size := n.Hidden / n.Heads
	for i, s := range p.sequences {
		row, queries := p.queries(lp, i)
		start := w.Used
		all := w.Take(n.Heads*queries, len(s.IDs))
		for head := range n.Heads {
			q, k, v := p.split(n, lp.qkv, i, head, queries)
			weights := all.Block(head*queries, 0, queries, len(s.IDs))
			w.Mul(weights, q, k, tensor.NT, n.attentionScale(), false)
			tensor.Softmax(weights)
			w.Mul(mixed.Block(row, head*size, queries, size), weights, v, tensor.NN, 1, false)
		}
		if w.gradients == nil {
			w.Used = start
		} else {
			lp.weights = append(lp.weights, all)
		}
	}
	return mixed
}

// logits returns a row a sequence under a sequence head, and a row a token
// under a token head.
func (w *worker) logits(n *Network, sequences []Sequence) (tensor.Matrix, *pass) {
	x, p := w.encode(n, sequences, !n.TokenHead)
	if !n.TokenHead {
		x, p.pooler = w.apply(n.pooler, x, tensor.Matrix{})
		for i, v := range x.Data {
			if n.rectified() {
				x.Data[i] = max(v, 0)
			} else {
				x.Data[i] = float32(math.Tanh(float64(v)))
			}
		}
		p.pooled = x
	}
	x, p.output = w.apply(n.output, x, tensor.Matrix{})
	return x, p
}

// rectified reports whether the pooler ends in ReLU rather than tanh.
func (n *Network) rectified() bool { return n.Family == "distilbert" }

// rowsOf is the ith sequence's part of a pass's logits.
func (p *pass) rowsOf(logits tensor.Matrix, i int) tensor.Matrix {
	row, rows := p.queries(&p.layers[len(p.layers)-1], i)
	return logits.Block(row, 0, rows, logits.Cols)
}

// worker is one goroutine's memory.
type worker struct {
	tensor.Scratch
	tensor.Arena
	// gradients has a matrix for each trained param, by its slot. It is nil
	// outside training.
	gradients []tensor.Matrix
}
