package recurrent

import (
	"math/rand/v2"
	"slices"

	"ethos/internal/nn/tensor"
)

// value is a matrix and, in training, the gradient of the loss at it. An input
// has no gradient.
type value struct {
	tensor.Matrix
	grad tensor.Matrix
}

// tape is one goroutine's pass through a network. Each operation computes its
// result and records how to hand its gradient back.
type tape struct {
	tensor.Scratch
	tensor.Arena
	// grads has the gradient of each of the network's params. It is nil outside training.
	grads  []tensor.Matrix
	random rand.PCG
	steps  []func()
}

func (t *tape) training() bool { return t.grads != nil }

// reset frees all that the tape has handed out.
func (t *tape) reset() { t.steps, t.Used = t.steps[:0], 0 }

func (t *tape) record(step func()) {
	if t.training() {
		t.steps = append(t.steps, step)
	}
}

func (t *tape) backward() {
	for _, step := range slices.Backward(t.steps) {
		step()
	}
}

func (t *tape) zeros(rows, cols int) tensor.Matrix {
	m := t.Take(rows, cols)
	clear(m.Data)
	return m
}

// value hands out a result for an operation to fill.
func (t *tape) value(rows, cols int) value {
	v := value{Matrix: t.Take(rows, cols)}
	if t.training() {
		v.grad = t.zeros(rows, cols)
	}
	return v
}

func (t *tape) dense(d dense, x value) value {
	out := t.value(x.Rows, d.weight.Rows)
	t.Apply(out.Matrix, x.Matrix, d.weight.forward, d.bias.Data, false)
	t.record(func() {
		t.Mul(t.grads[d.weight.slot], out.grad, x.Matrix, tensor.TN, 1, true)
		for i := range out.Rows {
			tensor.Axpy(t.grads[d.bias.slot].Data, out.grad.Row(i), 1)
		}
		if x.grad.Rows > 0 {
			t.Mul(x.grad, out.grad, d.weight.Matrix, tensor.NN, 1, true)
		}
	})
	return out
}

// blank stands for a row of zeros.
const blank = -1

// pick gives the listed rows of x.
func (t *tape) pick(x value, rows []int) value {
	out := t.value(len(rows), x.Cols)
	for i, row := range rows {
		if row == blank {
			clear(out.Row(i))
		} else {
			copy(out.Row(i), x.Row(row))
		}
	}
	t.record(func() {
		for i, row := range rows {
			if row != blank {
				tensor.Axpy(x.grad.Row(row), out.grad.Row(i), 1)
			}
		}
	})
	return out
}

// join puts values side by side.
func (t *tape) join(parts ...value) value {
	if len(parts) == 1 {
		return parts[0]
	}
	cols := 0
	for _, part := range parts {
		cols += part.Cols
	}
	out := t.value(parts[0].Rows, cols)
	eachRow := func(do func(part value, row, col int)) {
		col := 0
		for _, part := range parts {
			for row := range out.Rows {
				do(part, row, col)
			}
			col += part.Cols
		}
	}
	eachRow(func(part value, row, col int) { copy(out.Row(row)[col:], part.Row(row)) })
	t.record(func() {
		eachRow(func(part value, row, col int) {
			tensor.Axpy(part.grad.Row(row), out.grad.Row(row)[col:col+part.Cols], 1)
		})
	})
	return out
}

func (t *tape) sum(a, b value) value {
	out := t.value(a.Rows, a.Cols)
	copy(out.Data, a.Data)
	tensor.Axpy(out.Data, b.Data, 1)
	t.record(func() {
		tensor.Axpy(a.grad.Data, out.grad.Data, 1)
		tensor.Axpy(b.grad.Data, out.grad.Data, 1)
	})
	return out
}

// product multiplies element by element.
func (t *tape) product(a, b value) value {
	out := t.value(a.Rows, a.Cols)
	for i := range out.Data {
		out.Data[i] = a.Data[i] * b.Data[i]
	}
	t.record(func() {
		for i, d := range out.grad.Data {
			a.grad.Data[i] += d * b.Data[i]
			b.grad.Data[i] += d * a.Data[i]
		}
	})
	return out
}

func (t *tape) tanh(x value) value {
	out := t.value(x.Rows, x.Cols)
	tensor.Tanh(out.Data, x.Data)
	t.record(func() {
		for i, y := range out.Data {
			x.grad.Data[i] += out.grad.Data[i] * (1 - y*y)
		}
	})
	return out
}

func (t *tape) relu(x value) value {
	out := t.value(x.Rows, x.Cols)
	for i, v := range x.Data {
		out.Data[i] = max(v, 0)
	}
	t.record(func() {
		for i, y := range out.Data {
			if y > 0 {
				x.grad.Data[i] += out.grad.Data[i]
			}
		}
	})
	return out
}

// drop zeroes a share of x in training, and scales up the rest.
func (t *tape) drop(x value, share float64) value {
	if !t.training() || share == 0 {
		return x
	}
	// The gradient is masked where it lies, so x must have no other use.
	out, seed := value{t.Take(x.Rows, x.Cols), x.grad}, t.random.Uint64()
	copy(out.Data, x.Data)
	mask(out.Data, share, seed)
	t.record(func() { mask(x.grad.Data, share, seed) })
	return out
}

// mask draws eight choices from each random number, so share is taken in 256ths.
func mask(x []float32, share float64, seed uint64) {
	dropped := int(share * 256)
	var factor [256]float32
	for i := dropped; i < len(factor); i++ {
		factor[i] = 256 / float32(256-dropped)
	}
	random := rand.NewPCG(seed, 0)
	for eight := range slices.Chunk(x, 8) {
		bits := random.Uint64()
		for i := range eight {
			eight[i] *= factor[uint8(bits)]
			bits >>= 8
		}
	}
}
