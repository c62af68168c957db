// Package encodertest makes tiny checkpoints, so that tests download nothing.
package encodertest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/nlpodyssey/safetensors"

	"ethos/internal/nn/tokenizer/tokenizertest"
)

const hidden, inner, layers, positions = 24, 40, 2, 160

// Checkpoint writes a folder with random weights, named as a Hugging Face
// checkpoint of the family (bert, roberta or distilbert) names them, and a
// tokenizer that knows some words.
func Checkpoint(t testing.TB, family string, words []string) string {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	views := map[string]safetensors.TensorView{}
	add := func(name string, mean, spread float64, shape ...uint64) {
		values := make([]float32, shape[0]*append(shape, 1)[1])
		for i := range values {
			values[i] = float32(mean + spread*random.NormFloat64())
		}
		data, err := binary.Append(nil, binary.LittleEndian, values)
		if err == nil {
			views[family+"."+name], err = safetensors.NewTensorView(safetensors.F32, shape, data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	dense := func(name string, out, in uint64) {
		add(name+".weight", 0, 0.15, out, in)
		add(name+".bias", 0, 0.05, out)
	}
	norm := func(name string) { add(name+".weight", 1, 0.1, hidden); add(name+".bias", 0, 0.05, hidden) }

	vocabulary := len(words) + 256
	add("embeddings.word_embeddings.weight", 0, 0.5, uint64(vocabulary), hidden)
	add("embeddings.position_embeddings.weight", 0, 0.1, positions, hidden)
	norm("embeddings.LayerNorm")
	config := fmt.Sprintf(`{"model_type": %q, "vocab_size": %d, "max_position_embeddings": %d, "pad_token_id": 1, `, family, vocabulary, positions)
	names := []string{"encoder", "attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense",
		"intermediate.dense", "output.dense", "attention.output.LayerNorm", "output.LayerNorm"}
	if family == "distilbert" {
		names = []string{"transformer", "attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin",
			"ffn.lin1", "ffn.lin2", "sa_layer_norm", "output_layer_norm"}
		config += fmt.Sprintf(`"dim": %d, "hidden_dim": %d, "n_layers": %d, "n_heads": 3}`, hidden, inner, layers)
	} else {
		add("embeddings.token_type_embeddings.weight", 0, 0.1, 2, hidden)
		config += fmt.Sprintf(`"hidden_size": %d, "intermediate_size": %d, "num_hidden_layers": %d, "num_attention_heads": 3, "type_vocab_size": 2}`, hidden, inner, layers)
	}
	if family == "bert" {
		dense("pooler.dense", hidden, hidden)
	}
	for i := range layers {
		at := fmt.Sprintf("%s.layer.%d.", names[0], i)
		for _, name := range names[1:5] {
			dense(at+name, hidden, hidden)
		}
		dense(at+names[5], inner, hidden)
		dense(at+names[6], hidden, inner)
		norm(at + names[7])
		norm(at + names[8])
	}

	dir := t.TempDir()
	weights, err := safetensors.Serialize(views, nil)
	err = errors.Join(err, tokenizertest.WriteWordPiece(dir, words),
		os.WriteFile(filepath.Join(dir, "config.json"), []byte(config), 0o644),
		os.WriteFile(filepath.Join(dir, "model.safetensors"), weights, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
