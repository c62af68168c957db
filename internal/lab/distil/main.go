// Command distil makes the table of static embeddings that package embed bundles, in the manner of Model2Vec:
// each piece of the vocabulary goes through the sentence encoder alone, the vectors are whitened along their first
// principal components, and each is weighted by how rare its piece is.
//
//	go generate ./internal/model/embed
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"gonum.org/v1/gonum/mat"

	"ethos/internal/model/embed"
	"ethos/internal/nn/tokenizer"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: distil FILE")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "distil:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out string) error {
	dir, err := embed.FetchEncoder(ctx)
	if err != nil {
		return err
	}
	pieces, tokens, err := readVocabulary(dir)
	if err != nil {
		return err
	}
	encoder, err := embed.LoadEncoder(dir)
	if err != nil {
		return err
	}
	sums, err := encoder.Sums(ctx, tokens)
	if err != nil {
		return err
	}
	white, err := whiten(sums)
	if err != nil {
		return err
	}
	vectors := [][]float64{make([]float64, embed.Dimensions)} // an unknown word means nothing
	for i, weight := range weights(pieces) {
		v := white.RawRowView(i)
		for j := range v {
			v[j] *= weight
		}
		vectors = append(vectors, v)
	}
	return os.WriteFile(out, embed.EncodeTable(append([]string{"[UNK]"}, pieces...), vectors), 0o644)
}

// english leaves out special tokens, punctuation and other scripts.
var english = regexp.MustCompile(`^(##)?[a-z0-9]+$`)

// readVocabulary lists the pieces that are kept in the order of their ids, and each as a text of one token.
func readVocabulary(dir string) (pieces []string, tokens [][]tokenizer.Token, err error) {
	content, err := os.ReadFile(filepath.Join(dir, "tokenizer.json"))
	if err != nil {
		return nil, nil, err
	}
	var file struct {
		Model struct{ Vocab map[string]int32 }
	}
	if err := json.Unmarshal(content, &file); err != nil {
		return nil, nil, err
	}
	ids := file.Model.Vocab
	for _, piece := range slices.SortedFunc(maps.Keys(ids), func(a, b string) int { return int(ids[a] - ids[b]) }) {
		if english.MatchString(piece) {
			pieces = append(pieces, piece)
			tokens = append(tokens, []tokenizer.Token{{ID: ids[piece]}})
		}
	}
	return pieces, tokens, nil
}

// whiten centres vectors and gives their first principal components, each with the same variance. Every bit of a
// binary code then tells as much as any other.
func whiten(vectors []embed.Vector) (*mat.Dense, error) {
	size := len(vectors[0])
	mean := make(embed.Vector, size)
	for _, v := range vectors {
		mean.Add(1/float32(len(vectors)), v)
	}
	centred := mat.NewDense(len(vectors), size, nil)
	for i, v := range vectors {
		for j, x := range v {
			centred.Set(i, j, float64(x-mean[j]))
		}
	}
	var scatter mat.SymDense
	scatter.SymOuterK(1, centred.T())
	var eigen mat.EigenSym
	if !eigen.Factorize(&scatter, true) {
		return nil, errors.New("the principal components did not converge")
	}
	var components, white mat.Dense
	eigen.VectorsTo(&components)
	variances := eigen.Values(nil) // ascending
	components.Apply(func(_, j int, x float64) float64 { return x / math.Sqrt(math.Abs(variances[j])) }, &components)
	white.Mul(centred, components.Slice(0, size, size-embed.Dimensions, size))
	return &white, nil
}

// weights are smooth inverse frequencies (Arora, Liang and Ma, 2017). BERT's vocabulary lists single characters
// and then the other pieces from commonest to rarest, so Zipf's law gives the frequencies.
func weights(pieces []string) []float64 {
	const smoothing, characterFrequency = 1e-3, 1e-3
	harmonic := math.Log(float64(len(pieces))) - 0.42 // the sum of 1/rank from rank 2 on
	all, rank := make([]float64, len(pieces)), 1.0
	for i, piece := range pieces {
		frequency := characterFrequency
		if len(piece) > 1 {
			rank++
			frequency = 1 / (rank * harmonic)
		}
		all[i] = smoothing / (smoothing + frequency)
	}
	return all
}
