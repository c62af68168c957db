package encoder

import "ethos/internal/nn/tensor"

// dense is x·weightᵀ + bias, plus x·down·up where it has a low-rank adapter.
type dense struct {
	name         string
	weight, bias *param
	down, up     *param
	// forward and backward are weight, packed for the kernels. backward exists
	// only in training.
	forward, backward *tensor.Packed
	// outliers are the inputs that stay at fp32 in the forward pass of an int8 product.
	outliers []int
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
	d.forward, d.backward = tensor.Pack(d.weight.Matrix, tensor.NT, p, d.outliers...), nil
}

func (d *dense) packBackward(p tensor.Precision) {
	d.backward = tensor.Pack(d.weight.Matrix, tensor.NN, p)
}

// fold adds the adapter into the weight, so that it costs nothing to run.
func (d *dense) fold() {
	if d.down == nil {
		return
	}
	upT := tensor.New(d.up.Cols, d.up.Rows)
	tensor.Transpose(upT, d.up.Matrix)
	d.weight.own()
	new(tensor.Scratch).Mul(d.weight.Matrix, upT, d.down.Matrix, tensor.NT, adapterScale, true)
	d.down, d.up = nil, nil
}

// denseInput is what the backward pass of a dense layer needs from the forward
// pass: the input x, and the adapter's low-rank projection of it.
type denseInput struct{ x, low tensor.Matrix }

// dense returns d's output for x, plus residual unless that is empty.
func (w *worker) dense(d *dense, x, residual tensor.Matrix) (tensor.Matrix, denseInput) {
	y := w.Take(x.Rows, d.weight.Rows)
	copy(y.Data, residual.Data)
	w.Apply(y, x, d.forward, d.bias.Data, residual.Rows > 0)
	return y, w.addAdapter(d, y, x)
}

// addAdapter adds the adapter's output for x to y, which may hold only d's first outputs.
func (w *worker) addAdapter(d *dense, y, x tensor.Matrix) denseInput {
	if d.down == nil {
		return denseInput{x: x}
	}
	low := w.Take(x.Rows, d.down.Cols)
	w.Mul(low, x, d.down.Matrix, tensor.NN, adapterScale, false)
	w.Mul(y, low, d.up.Block(0, 0, d.up.Rows, y.Cols), tensor.NN, 1, true)
	return denseInput{x, low}
}

// denseBackward adds to the gradients of d's trained params. It writes the
// input's gradient to dx or, with add, adds it there. An empty dx skips that.
func (w *worker) denseBackward(d *dense, input denseInput, dy, dx tensor.Matrix, add bool) {
	if d.weight.slot != 0 {
		w.AddGradient(w.gradients[d.weight.slot], dy, input.x, d.forward)
		for r := range dy.Rows {
			tensor.Axpy(w.gradients[d.bias.slot].Data, dy.Row(r), 1)
		}
	}
	if dx.Rows > 0 {
		w.Apply(dx, dy, d.backward, nil, add)
	}
	if d.down != nil {
		w.Mul(w.gradients[d.up.slot], input.low, dy, tensor.TN, 1, true)
		dLow := w.Take(dy.Rows, d.down.Cols)
		w.Mul(dLow, dy, d.up.Matrix, tensor.NT, adapterScale, false)
		w.Mul(w.gradients[d.down.slot], input.x, dLow, tensor.TN, 1, true)
		if dx.Rows > 0 {
			w.Mul(dx, dLow, d.down.Matrix, tensor.NT, 1, true)
		}
	}
}
