package tensor

// panels is a right operand of depth×cols words, laid out for a path's kernels.
// The last panel is padded with zeros to a whole number of vectors.
type panels struct {
	data        []float32
	depth, cols int
	path        *path
	tiled       bool // for the path's AMX kernels
}

// width is the columns of a whole panel.
func (b panels) width() int {
	if b.tiled {
		return tileSide
	}
	return b.path.lanes * len(b.path.fp32)
}

// padded rounds a depth, in words, up to one that the kernels accept.
func (b panels) padded(words int) int {
	if b.tiled {
		return roundUp(words, lineFloats)
	}
	return words
}

// blockRows splits rows into even blocks of about leftWords at most.
func (b panels) blockRows(rows, depth int) int {
	group := rowGroup
	if b.tiled {
		group = tileSide
	}
	return roundUp(ceilDiv(rows, ceilDiv(rows*depth, leftWords)), group)
}

// at returns the panel that starts at column j, padding included.
func (b panels) at(j int) Matrix {
	width := b.width()
	if left := b.cols - j; left < width {
		width = roundUp(left, b.path.lanes)
	}
	return Matrix{Rows: b.depth, Cols: width, Stride: width, Data: b.data[j*b.depth : (j+width)*b.depth]}
}

// open returns the panel at j without its padding, which it clears.
func (b panels) open(j int) Matrix {
	panel := b.at(j)
	if left := b.cols - j; left < panel.Cols {
		clear(panel.Data)
		panel.Cols = left
	}
	return panel
}

// fill packs src, which is depth×cols.
func (b panels) fill(src Matrix) {
	for j := 0; j < b.cols; j += b.width() {
		panel := b.open(j)
		if panel.Cols%8 == 0 {
			b.path.copyRows(panel.Data, src.Data[j:], b.depth, panel.Cols, panel.Stride, src.Stride)
		} else {
			copyMatrix(panel, src.Block(0, j, b.depth, panel.Cols))
		}
	}
}

// fillTransposed packs the transpose of src, which is cols×depth.
func (b panels) fillTransposed(src Matrix) {
	for j := 0; j < b.cols; j += b.width() {
		panel := b.open(j)
		b.path.transposeMatrix(panel, src.Block(j, 0, panel.Cols, b.depth))
	}
}

// fillPaired packs src, whose rows are the summed dimension, in bfloat16.
func (b panels) fillPaired(src Matrix) {
	for j := 0; j < b.cols; j += b.width() {
		panel := b.open(j)
		b.path.pairRows(panel, src.Block(0, j, src.Rows, panel.Cols))
	}
}

// pairRows makes each two rows of src one row of words. Rows past its end are zeros.
func (p *path) pairRows(words, src Matrix) {
	for k := range words.Rows {
		switch row := words.Row(k); {
		case 2*k+1 < src.Rows:
			p.pairBF16(row, src.Row(2*k), src.Row(2*k+1))
		case 2*k < src.Rows:
			clear(row)
			p.pairBF16(row, src.Row(2*k), row)
		default:
			clear(row)
		}
	}
}

// transposeMatrix sets dst to the transpose of src. A ragged edge is covered by
// a last strip of blocks that overlaps the one before it.
func (p *path) transposeMatrix(dst, src Matrix) {
	if src.Rows < 8 || src.Cols < 8 {
		transposeGo(dst.Data, src.Data, src.Rows, src.Cols, dst.Stride, src.Stride)
		return
	}
	for i := 0; i < src.Rows; {
		rows := max((src.Rows-i)&^7, 8)
		i = min(i, src.Rows-rows)
		for j := 0; j < src.Cols; {
			cols := max((src.Cols-j)&^7, 8)
			j = min(j, src.Cols-cols)
			p.transpose(dst.Data[j*dst.Stride+i:], src.Data[i*src.Stride+j:], rows, cols, dst.Stride, src.Stride)
			j += cols
		}
		i += rows
	}
}
