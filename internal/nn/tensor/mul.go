package tensor

// Op says which operand of a product is transposed.
type Op int

// The forms of a product.
const (
	NN Op = iota // a·b
	NT           // a·bᵀ
	TN           // aᵀ·b
)

const (
	// leftWords bounds the block of the left operand that is run against every
	// panel in turn, so that it stays in the second-level cache.
	leftWords = 48 << 10
	// rightCols bounds the columns that Mul packs at once.
	rightCols = 1024
	// narrowCols is the widest product for which reading a transposed operand
	// in place costs less than copying it.
	narrowCols = 64
)

var noBias [maxPanel]float32

// Mul sets c to alpha times the product of a and b in the form op, or adds that
// to c if accumulate is set. c must not overlap a or b.
func (s *Scratch) Mul(c, a, b Matrix, op Op, alpha float32, accumulate bool) {
	depth := checkProduct(c, a, b, op)
	if c.Rows == 0 || c.Cols == 0 {
		return
	}
	if depth == 0 {
		emptyProduct(c, nil, accumulate)
		return
	}
	p := active
	pass := passDepth(depth, p.depth)
	for j := 0; j < c.Cols; j += rightCols {
		cols := min(rightCols, c.Cols-j)
		for k := 0; k < depth; k += pass {
			n := min(pass, depth-k)
			right := panels{data: s.right.take(n * roundUp(cols, p.lanes)), depth: n, cols: cols, path: p}
			if op == NT {
				right.fillTransposed(b.Block(j, k, cols, n))
			} else {
				right.fill(b.Block(k, j, n, cols))
			}
			step := right.blockRows(c.Rows, n)
			for i := 0; i < c.Rows; i += step {
				out := c.Block(i, j, min(step, c.Rows-i), cols)
				s.multiply(p.fp32, out, s.leftBlock(p, a, op, out, i, k, n), right, 0, nil, alpha, accumulate || k > 0)
			}
		}
	}
}

// AddGradient adds dyᵀ·x to the gradient of the weights that gave y from x. It
// multiplies in the weights' precision where that is BF16, and otherwise in FP32.
func (s *Scratch) AddGradient(gradient, dy, x Matrix, w *Packed) {
	if w.precision != BF16 || checkProduct(gradient, dy, x, TN) == 0 || gradient.Rows == 0 {
		s.Mul(gradient, dy, x, TN, 1, true)
		return
	}
	p := w.path
	right := panels{cols: x.Cols, path: p, tiled: w.tiled}
	right.depth = right.padded(ceilDiv(x.Rows, 2))
	right.data = s.right.take(right.depth * roundUp(x.Cols, p.lanes))
	right.fillPaired(x)
	step := right.blockRows(gradient.Rows, right.depth)
	for i := 0; i < gradient.Rows; i += step {
		rows := min(step, gradient.Rows-i)
		pairs, left := s.pairs.matrix(right.depth, rows), s.words(rows, right.depth)
		p.pairRows(pairs, dy.Block(0, i, dy.Rows, rows))
		p.transposeMatrix(left, pairs)
		s.multiply(p.bf16, gradient.Block(i, 0, rows, gradient.Cols), byRows(left), right, 0, nil, 1, true)
	}
}

// checkProduct returns the length of the summed dimension.
func checkProduct(c, a, b Matrix, op Op) (depth int) {
	c.mustBe(c.Rows, c.Cols)
	switch op {
	case NN:
		a.mustBe(c.Rows, a.Cols)
		b.mustBe(a.Cols, c.Cols)
		return a.Cols
	case NT:
		a.mustBe(c.Rows, a.Cols)
		b.mustBe(c.Cols, a.Cols)
		return a.Cols
	case TN:
		a.mustBe(a.Rows, c.Rows)
		b.mustBe(a.Rows, c.Cols)
		return a.Rows
	}
	panic("tensor: a product's form is NN, NT or TN")
}

func emptyProduct(c Matrix, bias []float32, accumulate bool) {
	for i := range c.Rows {
		if !accumulate {
			clear(c.Row(i))
		}
		if bias != nil {
			Axpy(c.Row(i), bias, 1)
		}
	}
}

// passDepth splits depth into even passes of about limit at most.
func passDepth(depth, limit int) int { return roundUp(ceilDiv(depth, ceilDiv(depth, limit)), 8) }

// operand is a left operand whose word (i, k) is data[i*row+k*step].
type operand struct {
	data             []float32
	depth, row, step int
}

func byRows(m Matrix) operand { return operand{data: m.Data, depth: m.Cols, row: m.Stride, step: 1} }

// leftBlock returns the part of op(a) at (i, k) that contributes to out.
func (s *Scratch) leftBlock(p *path, a Matrix, op Op, out Matrix, i, k, depth int) operand {
	if op != TN {
		return byRows(a.Block(i, k, out.Rows, depth))
	}
	block := a.Block(k, i, depth, out.Rows)
	if out.Cols <= narrowCols {
		return operand{data: block.Data, depth: depth, row: 1, step: block.Stride}
	}
	left := s.left.matrix(out.Rows, depth)
	p.transposeMatrix(left, block)
	return byRows(left)
}

// multiply computes c (+)= alpha·a·b + bias over the rows of b from k on.
func (s *Scratch) multiply(
	kernels []floatKernel, c Matrix, a operand, b panels, k int, bias []float32, alpha float32, accumulate bool,
) {
	for j := 0; j < b.cols; j += b.width() {
		panel := b.at(j)
		out, outBias := s.openPanel(c, bias, j, panel.Cols, accumulate)
		kernel := kernels[panel.Cols/b.path.lanes-1]
		kernel(out.Data, a.data, panel.Data[k*panel.Cols:], outBias,
			c.Rows, a.depth, out.Stride, a.row, a.step, len(panel.Data), alpha, accumulate)
		closePanel(c, out, j)
	}
}

// openPanel returns the columns of c and bias that the panel at j covers.
// Kernels write whole vectors, so a panel that overhangs c gets a temporary buffer.
func (s *Scratch) openPanel(c Matrix, bias []float32, j, width int, accumulate bool) (Matrix, []float32) {
	cols := min(width, c.Cols-j)
	out, outBias := Matrix{Rows: c.Rows, Cols: cols, Stride: c.Stride, Data: c.Data[j:]}, noBias[:]
	if bias != nil {
		outBias = bias[j:]
	}
	if cols == width {
		return out, outBias
	}
	edge := Matrix{Rows: c.Rows, Cols: width, Stride: width, Data: s.edge.take(c.Rows * width)}
	if accumulate {
		copyMatrix(edge, out)
	}
	copy(s.bias[:], outBias)
	return edge, s.bias[:]
}

// closePanel copies a temporary buffer from openPanel back into c.
func closePanel(c, out Matrix, j int) {
	if cols := c.Cols - j; cols < out.Cols {
		out.Cols = cols
		copyMatrix(c.Block(0, j, c.Rows, cols), out)
	}
}
