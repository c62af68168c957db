// Package encoder runs and fine-tunes BERT, DistilBERT, MiniLM and RoBERTa
// checkpoints, and builds the stance classifier on them.
//
// Sequences are laid end to end in one matrix, with no padding. Each core works
// on sequences of its own, so the kernels need no threads.
package encoder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Config is the shape of a network.
type Config struct {
	Family                            string
	Hidden, Inner, Layers, Heads      int
	Vocabulary, Positions, TokenTypes int
	// FirstPosition is the row of the first token's position. RoBERTa keeps the
	// rows up to its padding id unused.
	FirstPosition int
	Epsilon       float32
	// Labels names the outputs of the checkpoint's own head, by number.
	Labels map[int]string
	// TokenHead is true where that head labels tokens, not sequences.
	TokenHead bool
}

// MaxTokens is the length of the longest sequence.
func (c Config) MaxTokens() int { return c.Positions - c.FirstPosition }

func readConfig(dir string) (Config, error) {
	path := filepath.Join(dir, "config.json")
	content, err := os.ReadFile(path)
	if err != nil {
		return Config{}, err
	}
	var f struct {
		Family        string         `json:"model_type"`
		Architectures []string       `json:"architectures"`
		Hidden        int            `json:"hidden_size"`
		Dim           int            `json:"dim"`
		Inner         int            `json:"intermediate_size"`
		HiddenDim     int            `json:"hidden_dim"`
		Layers        int            `json:"num_hidden_layers"`
		NLayers       int            `json:"n_layers"`
		Heads         int            `json:"num_attention_heads"`
		NHeads        int            `json:"n_heads"`
		Vocabulary    int            `json:"vocab_size"`
		Positions     int            `json:"max_position_embeddings"`
		TokenTypes    int            `json:"type_vocab_size"`
		Padding       int            `json:"pad_token_id"`
		Epsilon       float32        `json:"layer_norm_eps"`
		HiddenAct     string         `json:"hidden_act"`
		Activation    string         `json:"activation"`
		PositionKind  string         `json:"position_embedding_type"`
		Labels        map[int]string `json:"id2label"`
	}
	if err := json.Unmarshal(content, &f); err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	c := Config{
		Family: f.Family, Hidden: cmp.Or(f.Hidden, f.Dim), Inner: cmp.Or(f.Inner, f.HiddenDim),
		Layers: cmp.Or(f.Layers, f.NLayers), Heads: cmp.Or(f.Heads, f.NHeads), Vocabulary: f.Vocabulary,
		Positions: f.Positions, TokenTypes: f.TokenTypes, Epsilon: cmp.Or(f.Epsilon, 1e-12), Labels: f.Labels,
		TokenHead: len(f.Architectures) > 0 && strings.HasSuffix(f.Architectures[0], "ForTokenClassification"),
	}
	if c.Family == "roberta" {
		c.FirstPosition = f.Padding + 1
	}
	switch _, known := layouts[c.Family]; {
	case !known:
		return c, fmt.Errorf("%s: model_type is %q; use a BERT, DistilBERT, MiniLM or RoBERTa checkpoint", path, c.Family)
	case cmp.Or(f.HiddenAct, f.Activation, "gelu") != "gelu" || cmp.Or(f.PositionKind, "absolute") != "absolute":
		return c, fmt.Errorf("%s: only the gelu activation and absolute positions are supported", path)
	case min(c.Hidden, c.Inner, c.Layers, c.Heads, c.Vocabulary, c.MaxTokens()) < 1 || c.Hidden%c.Heads != 0:
		return c, fmt.Errorf("%s: the sizes of the network are missing or do not fit together", path)
	}
	return c, nil
}

// layout is what a family's checkpoints call each part. In a layer's names, %d
// is its number.
type layout struct {
	layer                         string
	query, key, value, attended   string
	attentionNorm, widen, narrow  string
	outputNorm, pooler, sequences string
}

var bertLayout = layout{
	layer: "encoder.layer.%d.", query: "attention.self.query", key: "attention.self.key", value: "attention.self.value",
	attended: "attention.output.dense", attentionNorm: "attention.output.LayerNorm",
	widen: "intermediate.dense", narrow: "output.dense", outputNorm: "output.LayerNorm",
	pooler: "pooler.dense", sequences: "classifier",
}

var layouts = map[string]layout{
	"bert": bertLayout,
	"roberta": func() layout {
		l := bertLayout
		l.pooler, l.sequences = "classifier.dense", "classifier.out_proj"
		return l
	}(),
	"distilbert": {
		layer: "transformer.layer.%d.", query: "attention.q_lin", key: "attention.k_lin", value: "attention.v_lin",
		attended: "attention.out_lin", attentionNorm: "sa_layer_norm",
		widen: "ffn.lin1", narrow: "ffn.lin2", outputNorm: "output_layer_norm",
		pooler: "pre_classifier", sequences: "classifier",
	},
}
