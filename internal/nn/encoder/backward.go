package encoder

import "ethos/internal/nn/tensor"

// backward adds to the worker's gradients, given those of a pass's logits.
func (w *worker) backward(n *Network, p *pass, dLogits tensor.Matrix) {
	dx := w.Take(dLogits.Rows, n.Hidden)
	w.denseBackward(n.classifier, p.classifier, dLogits, dx, false)
	if !n.TokenHead {
		dPooled := dx
		n.family.poolerActivation.backward(dPooled.Data, p.pooled.Data)
		dx = w.Take(dx.Rows, n.Hidden)
		w.denseBackward(n.pooler, p.pooler, dPooled, dx, false)
	}
	embeddingsTrained := n.words.slot != 0
	for i := len(n.layers) - 1; i >= n.Frozen; i-- {
		dx = w.layerBackward(n, n.layers[i], p, &p.layers[i], dx, i > n.Frozen || embeddingsTrained)
	}
	if embeddingsTrained {
		w.layerNormBackward(n, n.embeddingNorm, dx, p.embedded)
		n.eachEmbedding(p, func(row int, table *param, entry int) {
			tensor.Axpy(w.gradients[table.slot].Row(entry), dx.Row(row), 1)
		})
	}
}

// layerNormBackward turns dy into the gradient of the norm's input x, in place.
func (w *worker) layerNormBackward(n *Network, by norm, dy, x tensor.Matrix) {
	// A param that is not trained has slot 0, whose data is nil, and so gets no gradient.
	dGain, dBias := w.gradients[by.gain.slot].Data, w.gradients[by.bias.slot].Data
	tensor.LayerNormGrad(dy, x, by.gain.Data, n.Epsilon, dGain, dBias)
}

// layerBackward adds to the gradients of a layer's params and, with needInput,
// returns the gradient of its input. It overwrites dy, which the residual
// connections pass on unchanged.
func (w *worker) layerBackward(
	n *Network, l *layer, p *pass, lp *layerPass, dy tensor.Matrix, needInput bool,
) tensor.Matrix {
	dx := dy
	if lp.firstOnly {
		dx = w.zeros(lp.qkv.Rows, n.Hidden)
	}
	start := w.Used
	defer func() { w.Used = start }()

	w.layerNormBackward(n, l.outputNorm, dy, lp.outputSum)
	dIntermediate := w.Take(dy.Rows, n.Inner)
	w.denseBackward(l.output, lp.outputInput, dy, dIntermediate, false)
	tensor.GELUGrad(dIntermediate.Data, lp.intermediate.Data)
	w.denseBackward(l.intermediate, lp.intermediateInput, dIntermediate, dy, true)
	w.Used = start

	w.layerNormBackward(n, l.attentionNorm, dy, lp.attentionSum)
	dContext := w.Take(dy.Rows, n.Hidden)
	w.denseBackward(l.attentionOutput, lp.attentionInput, dy, dContext, false)
	dQKV := w.Take(lp.qkv.Rows, lp.qkv.Cols)
	if lp.firstOnly {
		clear(dQKV.Data) // Only the first tokens' queries were used, and get a gradient.
		for i := range p.sequences {
			copy(dx.Row(p.starts[i]), dy.Row(i))
		}
	}
	n.family.attention.backward(w, n, l, p, lp, dContext, dQKV)
	if !needInput {
		dx = tensor.Matrix{}
	}
	w.denseBackward(l.qkv, lp.qkvInput, dQKV, dx, true)
	return dx
}
