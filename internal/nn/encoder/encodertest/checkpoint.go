// Package encodertest makes tiny checkpoints, so that tests download nothing.
package encodertest

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nlpodyssey/safetensors"

	"ethos/internal/nn/tokenizer/tokenizertest"
)

const hidden, inner, layers, positions, buckets = 24, 40, 2, 160, 8

// Checkpoint writes a folder with random weights, named as a Hugging Face
// checkpoint of the family (bert, roberta, distilbert or deberta-v2) names them,
// and a tokenizer that knows some words.
func Checkpoint(t testing.TB, family string, words []string) string {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	views := map[string]safetensors.TensorView{}
	prefix := strings.TrimSuffix(family, "-v2") + "."
	add := func(name string, mean, spread float64, shape ...uint64) {
		values := make([]float32, shape[0]*append(shape, 1)[1])
		for i := range values {
			values[i] = float32(mean + spread*random.NormFloat64())
		}
		data, err := binary.Append(nil, binary.LittleEndian, values)
		if err == nil {
			views[prefix+name], err = safetensors.NewTensorView(safetensors.F32, shape, data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	dense := func(name string, out, in uint64) {
		add(name+".weight", 0, 0.15, out, in)
		add(name+".bias", 0, 0.05, out)
	}
	norm := func(name string) {
		add(name+".weight", 1, 0.1, hidden)
		add(name+".bias", 0, 0.05, hidden)
	}

	vocabulary := len(words) + 256
	add("embeddings.word_embeddings.weight", 0, 0.5, uint64(vocabulary), hidden)
	if family == "deberta-v2" {
		add("encoder.rel_embeddings.weight", 0, 0.5, 2*buckets, hidden)
		norm("encoder.LayerNorm")
	} else {
		add("embeddings.position_embeddings.weight", 0, 0.1, positions, hidden)
	}
	norm("embeddings.LayerNorm")
	config := map[string]any{
		"model_type": family, "vocab_size": vocabulary, "max_position_embeddings": positions, "pad_token_id": 1,
	}
	sizes := map[string]any{
		"hidden_size": hidden, "intermediate_size": inner, "num_hidden_layers": layers, "num_attention_heads": 3,
	}
	names := []string{"encoder", "attention.self.query", "attention.self.key", "attention.self.value",
		"attention.output.dense", "intermediate.dense", "output.dense",
		"attention.output.LayerNorm", "output.LayerNorm"}
	switch family {
	case "distilbert":
		names = []string{"transformer", "attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin",
			"ffn.lin1", "ffn.lin2", "sa_layer_norm", "output_layer_norm"}
		sizes = map[string]any{"dim": hidden, "hidden_dim": inner, "n_layers": layers, "n_heads": 3}
	case "deberta-v2":
		for i := 1; i <= 3; i++ {
			names[i] += "_proj"
		}
		maps.Copy(config, map[string]any{
			"relative_attention": true, "position_biased_input": false, "share_att_key": true,
			"pos_att_type": "p2c|c2p", "norm_rel_ebd": "layer_norm", "position_buckets": buckets,
		})
	default:
		add("embeddings.token_type_embeddings.weight", 0, 0.1, 2, hidden)
		config["type_vocab_size"] = 2
	}
	maps.Copy(config, sizes)
	if family == "bert" || family == "deberta-v2" {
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
	configJSON, configErr := json.Marshal(config)
	err = errors.Join(err, configErr, tokenizertest.WriteWordPiece(dir, words),
		os.WriteFile(filepath.Join(dir, "config.json"), configJSON, 0o644),
		os.WriteFile(filepath.Join(dir, "model.safetensors"), weights, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
