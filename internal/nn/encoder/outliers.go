package encoder

import (
	"cmp"
	"slices"

	"ethos/internal/nn/tensor"
)

// findOutliers chooses the channels of a layer's feed-forward network that int8
// products multiply at fp32.
//
// DeBERTa has a few neurons whose activations, and whose output weights, are
// hundreds of times the usual size, and a few hidden channels that the layer norm
// before them magnifies. The weights show which they are, so no sample text is needed.
func (l *layer) findOutliers(count int) {
	if count == 0 {
		return
	}
	l.intermediate.outliers = largestColumns(l.attentionNorm.gain.Matrix, count)
	l.output.outliers = largestColumns(l.output.weight.Matrix, count)
}

// largestColumns gives the count columns with the largest absolute values, but at most one column in eight.
func largestColumns(m tensor.Matrix, count int) []int {
	largest := make([]float32, m.Cols)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			if v*v > largest[j] {
				largest[j] = v * v
			}
		}
	}
	columns := make([]int, m.Cols)
	for j := range columns {
		columns[j] = j
	}
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(largest[b], largest[a]) })
	return slices.Clone(columns[:min(count, m.Cols/8)])
}
