package encoder

import "ethos/internal/nn/tensor"

// dense is x·weightᵀ + bias, plus x·down·up where it has a low-rank adapter.
type dense struct {
	name         string
	weight, bias *param
	down, up     *param
	// forward and backward are weight laid out for the kernels. backward exists
	// only in training.
	forward, backward *tensor.Packed
}

// adapterScale is LoRA's alpha over its rank.
const adapterScale = 2

func newDense(name string, out, in int) *dense {
	return &dense{name: name, weight: newParam(name+".weight", out, in), bias: newParam(name+".bias", 1, out)}
}

func newParam(name string, rows, cols int) *param {
	return &param{Matrix: tensor.New(rows, cols), name: name}
}

func (d *dense) pack(p tensor.Precision) {
	d.forward, d.backward = tensor.Pack(d.weight.Matrix, tensor.NT, p), nil
}

// fold adds the adapter into the weight, so that it costs nothing to run.
func (d *dense) fold(s *tensor.Scratch) {
	if d.down == nil {
		return
	}
	upT := tensor.New(d.up.Cols, d.up.Rows)
	for r := range d.up.Rows {
		for c, v := range d.up.Row(r) {
			upT.Row(c)[r] = v
		}
	}
	s.Mul(d.weight.Matrix, upT, d.down.Matrix, tensor.NT, adapterScale, true)
	d.down, d.up = nil, nil
}

// applied is what the gradient of a product needs from the forward pass.
type applied struct{ x, low tensor.Matrix }

// apply adds the product to residual, or to nothing where that is empty.
func (w *worker) apply(d *dense, x, residual tensor.Matrix) (tensor.Matrix, applied) {
	y := w.Take(x.Rows, d.weight.Rows)
	copy(y.Data, residual.Data)
	w.Apply(y, x, d.forward, d.bias.Data, residual.Rows > 0)
	saved := applied{x: x}
	if d.down != nil {
		saved.low = w.Take(x.Rows, d.down.Cols)
		w.Mul(saved.low, x, d.down.Matrix, tensor.NN, adapterScale, false)
		w.Mul(y, saved.low, d.up.Matrix, tensor.NN, 1, true)
	}
	return y, saved
}

// unapply adds to the gradients of d's trained params, and writes the input's
// gradient to dx, or adds it there. An empty dx is not wanted.
func (w *worker) unapply(d *dense, saved applied, dy, dx tensor.Matrix, add bool) {
	if d.weight.slot != 0 {
		w.AddGradient(w.gradients[d.weight.slot], dy, saved.x, d.forward)
		for r := range dy.Rows {
			tensor.Axpy(w.gradients[d.bias.slot].Data, dy.Row(r), 1)
		}
	}
	if dx.Rows > 0 {
		w.Apply(dx, dy, d.backward, nil, add)
	}
	if d.down != nil {
		w.Mul(w.gradients[d.up.slot], saved.low, dy, tensor.TN, 1, true)
		dLow := w.Take(dy.Rows, d.down.Cols)
		w.Mul(dLow, dy, d.up.Matrix, tensor.NT, adapterScale, false)
		w.Mul(w.gradients[d.down.slot], saved.x, dLow, tensor.TN, 1, true)
		if dx.Rows > 0 {
			w.Mul(dx, dLow, d.down.Matrix, tensor.NT, 1, true)
		}
	}
}
