package recurrent

import "ethos/internal/nn/tensor"

// texts is a batch of sequences of words. A value with a row for each word holds
// them one text after another, with no padding.
type texts struct {
	// vectors has each distinct word once, which halves the largest products.
	vectors value
	// words has the row in vectors of each word.
	words []int
	// Text i is words[starts[i]:starts[i+1]].
	starts []int
}

// texts gathers sequences of rows of a table.
func (t *tape) texts(table tensor.Matrix, sequences [][]int) texts {
	batch, rows := texts{starts: []int{0}}, map[int]int{}
	for _, sequence := range sequences {
		for _, word := range sequence {
			row, seen := rows[word]
			if !seen {
				row = len(rows)
				rows[word] = row
			}
			batch.words = append(batch.words, row)
		}
		batch.starts = append(batch.starts, len(batch.words))
	}
	batch.vectors.Matrix = t.Take(len(rows), table.Cols)
	for word, row := range rows {
		copy(batch.vectors.Row(row), table.Row(word))
	}
	return batch
}

func (b texts) count() int { return len(b.starts) - 1 }

func (b texts) length(text int) int { return b.starts[text+1] - b.starts[text] }

// of is the part of m, which has a row for each word, that belongs to one text.
func (b texts) of(m tensor.Matrix, text int) tensor.Matrix {
	return m.Block(b.starts[text], 0, b.length(text), m.Cols)
}

// owners gives each word's text.
func (b texts) owners() []int {
	owners := make([]int, 0, len(b.words))
	for text := range b.count() {
		for range b.length(text) {
			owners = append(owners, text)
		}
	}
	return owners
}

// place is where a text's word is read at a step, from its start or from its end.
func (b texts) place(text, step int, reverse bool) int {
	if reverse {
		return b.starts[text+1] - 1 - step
	}
	return b.starts[text] + step
}

// ends gives the place of the word that each text is read up to.
func (b texts) ends(reverse bool) []int {
	ends := make([]int, b.count())
	for text := range ends {
		ends[text] = blank
		if n := b.length(text); n > 0 {
			ends[text] = b.place(text, n-1, reverse)
		}
	}
	return ends
}

// means gives the mean vector of each text, as an input.
func (t *tape) means(b texts) value {
	means := t.zeros(b.count(), b.vectors.Cols)
	for place, text := range b.owners() {
		tensor.Axpy(means.Row(text), b.vectors.Row(b.words[place]), 1/float32(b.length(text)))
	}
	return value{Matrix: means}
}

// greatest gives each column's greatest value over each text's words.
func (t *tape) greatest(x value, b texts) value {
	out := t.value(b.count(), x.Cols)
	clear(out.Data)
	winners := make([]int, len(out.Data))
	for place, text := range b.owners() {
		top, winner, first := out.Row(text), winners[text*x.Cols:], place == b.starts[text]
		for j, v := range x.Row(place) {
			if first || v > top[j] {
				top[j], winner[j] = v, place
			}
		}
	}
	t.record(func() {
		for i, place := range winners {
			if b.length(i/x.Cols) > 0 {
				x.grad.Row(place)[i%x.Cols] += out.grad.Data[i]
			}
		}
	})
	return out
}

// window is how many words a filter covers.
const window = 3

// convolve sums the shares of each word's window. shares has a row for each
// distinct word, with what it adds at each of the window's places side by side.
func (t *tape) convolve(shares value, b texts) value {
	filters := shares.Cols / window
	out := t.value(len(b.words), filters)
	clear(out.Data)
	eachShare := func(outs, shares tensor.Matrix, do func(out, share []float32)) {
		for place, text := range b.owners() {
			for k := range window {
				if from := place + k - window/2; b.starts[text] <= from && from < b.starts[text+1] {
					do(outs.Row(place), shares.Row(b.words[from])[k*filters:][:filters])
				}
			}
		}
	}
	eachShare(out.Matrix, shares.Matrix, func(out, share []float32) { tensor.Axpy(out, share, 1) })
	t.record(func() {
		eachShare(out.grad, shares.grad, func(out, share []float32) { tensor.Axpy(share, out, 1) })
	})
	return out
}
