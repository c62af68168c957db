package encoder

import (
	"math"

	"ethos/internal/nn/tensor"
)

// attention is the part of a block that differs between architectures: it turns
// a layer's queries, keys and values into each token's context.
type attention interface {
	// prepare caches in the layer what depends only on its weights. It is called again when they change.
	prepare(n *Network, l *layer)
	// begin computes what all the layers of one pass share.
	begin(w *worker, n *Network, p *pass)
	// forward fills context from lp.qkv.
	forward(w *worker, n *Network, l *layer, p *pass, lp *layerPass, context tensor.Matrix)
	// backward fills dQKV from dContext, and adds to the gradients of any params that forward read.
	backward(w *worker, n *Network, l *layer, p *pass, lp *layerPass, dContext, dQKV tensor.Matrix)
}

// contentAttention is BERT's: a score is the scaled product of a query and a key.
type contentAttention struct{}

func (contentAttention) prepare(*Network, *layer) {}

func (contentAttention) begin(*worker, *Network, *pass) {}

func (contentAttention) forward(w *worker, n *Network, _ *layer, p *pass, lp *layerPass, context tensor.Matrix) {
	w.attend(n, p, lp, context, func(scores tensor.Matrix, h head) {
		w.Mul(scores, h.q, h.k, tensor.NT, n.scoreScale(1), false)
	})
}

func (contentAttention) backward(
	w *worker, n *Network, _ *layer, p *pass, lp *layerPass, dContext, dQKV tensor.Matrix,
) {
	w.attendBackward(n, p, lp, dContext, dQKV, func(dScores tensor.Matrix, h, dHead head) {
		w.contentScoresBackward(dScores, h, dHead, n.scoreScale(1))
	})
}

// scoreScale is the factor that gives unit variance to a score that is the sum of so many dot products.
func (n *Network) scoreScale(terms int) float32 {
	return float32(1 / math.Sqrt(float64(terms*n.headSize())))
}

func (n *Network) headSize() int { return n.Hidden / n.Heads }

// head is one attention head's queries, keys and values for one sequence, or their gradients.
type head struct {
	index   int
	q, k, v tensor.Matrix
}

// head cuts a head of the ith sequence out of qkv.
func (p *pass) head(n *Network, lp *layerPass, qkv tensor.Matrix, i, index int) head {
	_, queries := p.queries(lp, i)
	size, row, rows := n.headSize(), p.starts[i], p.starts[i+1]-p.starts[i]
	return head{
		index: index,
		q:     qkv.Block(row, index*size, queries, size),
		k:     qkv.Block(row, n.Hidden+index*size, rows, size),
		v:     qkv.Block(row, 2*n.Hidden+index*size, rows, size),
	}
}

// attend averages each head's values under the softmax of its scores. score
// fills a matrix that has a row for each query and a column for each key.
func (w *worker) attend(n *Network, p *pass, lp *layerPass, context tensor.Matrix, score func(tensor.Matrix, head)) {
	size := n.headSize()
	for i, s := range p.sequences {
		row, queries := p.queries(lp, i)
		beforeWeights := w.Used
		all := w.Take(n.Heads*queries, len(s.IDs))
		afterWeights := w.Used
		for index := range n.Heads {
			h := p.head(n, lp, lp.qkv, i, index)
			weights := all.Block(index*queries, 0, queries, len(s.IDs))
			score(weights, h)
			w.Used = afterWeights
			tensor.Softmax(weights)
			w.Mul(context.Block(row, index*size, queries, size), weights, h.v, tensor.NN, 1, false)
		}
		if w.recording {
			lp.weights = append(lp.weights, all)
		} else {
			w.Used = beforeWeights
		}
	}
}

// attendBackward fills the values' part of dQKV. scoreBackward fills the
// queries' and the keys' part for one head, from the gradient of its scores.
func (w *worker) attendBackward(
	n *Network, p *pass, lp *layerPass, dContext, dQKV tensor.Matrix,
	scoreBackward func(dScores tensor.Matrix, h, dHead head),
) {
	size, start := n.headSize(), w.Used
	for i, s := range p.sequences {
		row, queries := p.queries(lp, i)
		for index := range n.Heads {
			h, dHead := p.head(n, lp, lp.qkv, i, index), p.head(n, lp, dQKV, i, index)
			weights := lp.weights[i].Block(index*queries, 0, queries, len(s.IDs))
			dOut := dContext.Block(row, index*size, queries, size)
			w.Mul(dHead.v, weights, dOut, tensor.TN, 1, false)
			dScores := w.Take(queries, len(s.IDs))
			w.Mul(dScores, dOut, h.v, tensor.NT, 1, false)
			tensor.SoftmaxGrad(dScores, weights)
			scoreBackward(dScores, h, dHead)
			w.Used = start
		}
	}
}

// contentScoresBackward sets the gradients of the queries and keys for the scores scale·q·kᵀ.
func (w *worker) contentScoresBackward(dScores tensor.Matrix, h, dHead head, scale float32) {
	w.Mul(dHead.q, dScores, h.k, tensor.NN, scale, false)
	w.Mul(dHead.k, dScores, h.q, tensor.TN, scale, false)
}
