package encoder

import "ethos/internal/nn/tensor"

// backward adds to the worker's gradients, given those of a pass's logits.
func (w *worker) backward(n *Network, p *pass, dLogits tensor.Matrix) {
	dx := w.Take(dLogits.Rows, n.Hidden)
	w.unapply(n.output, p.output, dLogits, dx, false)
	if !n.TokenHead {
		for i, y := range p.pooled.Data {
			if !n.rectified() {
				dx.Data[i] *= 1 - y*y
			} else if y == 0 {
				dx.Data[i] = 0
			}
		}
		dPooled := dx
		dx = w.Take(dx.Rows, n.Hidden)
		w.unapply(n.pooler, p.pooler, dPooled, dx, false)
	}
	embeddingsTrained := n.words.slot != 0
	for i := len(n.layers) - 1; i >= 0; i-- {
		dx = w.layerBackward(n, n.layers[i], p, &p.layers[i], dx, i > 0 || embeddingsTrained)
	}
	if embeddingsTrained {
		w.denormalise(n, n.embeddingNorm, dx, p.embedded)
		n.eachEmbedding(p, func(row int, table *param, entry int) {
			tensor.Axpy(w.gradients[table.slot].Row(entry), dx.Row(row), 1)
		})
	}
}

func (w *worker) denormalise(n *Network, by norm, dy, x tensor.Matrix) {
	// The slot of a param that is not trained holds no data.
	tensor.LayerNormGrad(dy, x, by.gain.Data, n.Epsilon, w.gradients[by.gain.slot].Data, w.gradients[by.bias.slot].Data)
}

// layerBackward turns the gradient of a layer's output into that of its input,
// in place where it can: the residual paths pass it on unchanged.
func (w *worker) layerBackward(n *Network, l layer, p *pass, lp *layerPass, dy tensor.Matrix, wanted bool) tensor.Matrix {
	dx := dy
	if lp.firstOnly {
		dx = w.Take(lp.qkv.Rows, n.Hidden)
	}
	start := w.Used
	defer func() { w.Used = start }()

	w.denormalise(n, l.outputNorm, dy, lp.outputSum)
	dWide := w.Take(dy.Rows, n.Inner)
	w.unapply(l.narrow, lp.narrowed, dy, dWide, false)
	tensor.GELUGrad(dWide.Data, lp.wide.Data)
	w.unapply(l.widen, lp.widened, dWide, dy, true)
	w.Used = start

	w.denormalise(n, l.attentionNorm, dy, lp.attentionSum)
	dMixed := w.Take(dy.Rows, n.Hidden)
	w.unapply(l.attended, lp.attended, dy, dMixed, false)
	dQKV := w.attendBackward(n, p, lp, dMixed)
	if lp.firstOnly {
		clear(dx.Data)
		for i := range p.sequences {
			copy(dx.Row(p.starts[i]), dy.Row(i))
		}
	}
	if !wanted {
		dx = tensor.Matrix{}
	}
	w.unapply(l.qkv, lp.toQKV, dQKV, dx, true)
	return dx
}

func (w *worker) attendBackward(n *Network, p *pass, lp *layerPass, dMixed tensor.Matrix) tensor.Matrix {
	dQKV := w.Take(lp.qkv.Rows, lp.qkv.Cols)
	if lp.firstOnly {
		clear(dQKV.Data) // most queries are unused
	}
	size := n.Hidden / n.Heads
	for i, s := range p.sequences {
		row, queries := p.queries(lp, i)
		start := w.Used
		dWeights := w.Take(queries, len(s.IDs))
		for head := range n.Heads {
			q, k, v := p.split(n, lp.qkv, i, head, queries)
			dq, dk, dv := p.split(n, dQKV, i, head, queries)
			weights := lp.weights[i].Block(head*queries, 0, queries, len(s.IDs))
			dOut := dMixed.Block(row, head*size, queries, size)
			w.Mul(dv, weights, dOut, tensor.TN, 1, false)
			w.Mul(dWeights, dOut, v, tensor.NT, 1, false)
			tensor.SoftmaxGrad(dWeights, weights)
			w.Mul(dq, dWeights, k, tensor.NN, n.attentionScale(), false)
			w.Mul(dk, dWeights, q, tensor.TN, n.attentionScale(), false)
		}
		w.Used = start
	}
	return dQKV
}
