package embed

import (
	"math"
	"strings"

	"ethos/internal/corpus"
)

// Dimensions is the length of a static embedding.
const Dimensions = corpus.CodeBits

// A table's file lists the vocabulary, a piece a line, then an empty line, then a row for each piece.
// A row is a byte for its scale and four bits for each dimension. The bits n stand for (2n - 15) times the scale.
type table string

const rowBytes = 1 + Dimensions/2

func parseTable(file string) (table, []string) {
	vocabulary, rows, _ := strings.Cut(file, "\n\n")
	return table(rows), strings.Split(vocabulary, "\n")
}

// add adds a multiple of a token's vector to a sum.
func (t table) add(sum *Sum, token, times int32) {
	row := t[int(token)*rowBytes:][:rowBytes]
	scale := times * int32(row[0])
	if scale == 0 {
		return
	}
	for i := range Dimensions / 2 {
		pair := int32(row[1+i])
		sum[2*i] += scale * (2*(pair&15) - 15)
		sum[2*i+1] += scale * (2*(pair>>4) - 15)
	}
}

// EncodeTable quantises a vector of Dimensions numbers for each piece of a vocabulary, as Static reads them.
// The first piece stands for unknown words.
func EncodeTable(pieces []string, vectors [][]float64) []byte {
	// Sixteen even levels lose least of a normal variable at this many standard deviations apart (Max, 1960).
	const step = 0.3352
	deviations, largest := make([]float64, len(vectors)), 0.0
	for i, v := range vectors {
		for _, x := range v {
			deviations[i] += x * x / Dimensions
		}
		deviations[i] = math.Sqrt(deviations[i])
		largest = max(largest, deviations[i])
	}
	file := []byte(strings.Join(pieces, "\n") + "\n\n")
	for i, v := range vectors {
		row := make([]byte, rowBytes)
		row[0] = byte(math.Round(math.MaxUint8 * deviations[i] / largest))
		for j := 0; j < Dimensions && row[0] > 0; j++ {
			level := min(max(math.Floor(v[j]/(step*deviations[i]))+8, 0), 15)
			row[1+j/2] |= byte(level) << (4 * (j % 2))
		}
		file = append(file, row...)
	}
	return file
}
