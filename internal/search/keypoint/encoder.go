package keypoint

import (
	"context"
	"fmt"
	"io"

	"ethos/internal/model/tuned"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
	"ethos/internal/nn/tokenizer"
)

// The checkpoint that embeds sentences.
const (
	base     = "sentence-transformers/all-MiniLM-L6-v2"
	revision = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
)

const (
	// maxTokens is far above a real sentence, and bounds the cost of a text with no stops.
	maxTokens = 96
	// batch is how many sentences' token states are held at once.
	batch = 256
)

// Encoder embeds sentences with a network, as the mean of their tokens' states.
type Encoder struct {
	network *encoder.Network
	tokens  *tokenizer.Tokenizer
}

// OpenEncoder loads the sentence encoder, and downloads it the first time.
func OpenEncoder(ctx context.Context, log io.Writer) (*Encoder, error) {
	dir, err := tuned.FetchBase(ctx, base, revision, log)
	if err != nil {
		return nil, fmt.Errorf("key points need %s: %w", base, err)
	}
	return loadEncoder(dir)
}

func loadEncoder(dir string) (*Encoder, error) {
	tokens, err := tokenizer.Load(dir)
	if err != nil {
		return nil, err
	}
	network, err := encoder.Read(dir)
	if err != nil {
		return nil, err
	}
	network.Freeze(tensor.Int8)
	return &Encoder{network, tokens}, nil
}

// Embed returns a unit vector for each text.
func (e *Encoder) Embed(ctx context.Context, texts []string) ([]Vector, error) {
	vectors := make([]Vector, 0, len(texts))
	for start := 0; start < len(texts); start += batch {
		var sequences []encoder.Sequence
		for _, s := range texts[start:min(start+batch, len(texts))] {
			tokens := e.tokens.Encode(s)
			ids, _, _ := e.tokens.Pair(tokens[:min(len(tokens), maxTokens)], nil)
			sequences = append(sequences, encoder.Sequence{IDs: ids})
		}
		states, err := e.network.States(ctx, sequences)
		if err != nil {
			return nil, err
		}
		for _, m := range states {
			v := make(Vector, m.Cols)
			for i, x := range m.Data {
				v[i%m.Cols] += x
			}
			vectors = append(vectors, v.unit())
		}
	}
	return vectors, nil
}
