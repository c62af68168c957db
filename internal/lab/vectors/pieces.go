package vectors

import (
	"context"

	"ethos/internal/model/transformer"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
	"ethos/internal/nn/tokenizer"
)

// pieces makes a word's vector from the embeddings of its tokens.
type pieces struct {
	tokens *tokenizer.Tokenizer
	table  tensor.Matrix
}

func openPieces(ctx context.Context, name string) (pieces, error) {
	dir, err := transformer.FetchBase(ctx, name, "")
	if err != nil {
		return pieces{}, err
	}
	tokens, err := tokenizer.Load(dir)
	if err != nil {
		return pieces{}, err
	}
	network, err := encoder.Read(dir)
	if err != nil {
		return pieces{}, err
	}
	return pieces{tokens, network.TokenEmbeddings()}, nil
}

func (p pieces) find(_ context.Context, w wanted) (int, error) {
	for word := range w {
		w[word] = make([]float32, p.table.Cols)
		// Without the space, a byte-level vocabulary gives the middle of a word.
		for _, token := range p.tokens.Encode(" " + word) {
			if int(token.ID) < p.table.Rows {
				tensor.Axpy(w[word], p.table.Row(int(token.ID)), 1)
			}
		}
	}
	return p.table.Cols, nil
}
