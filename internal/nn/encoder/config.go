// Package encoder runs and fine-tunes BERT, DistilBERT, MiniLM, RoBERTa and
// DeBERTa-v3 checkpoints.
//
// Sequences are laid end to end in one matrix, with no padding. Each core works
// on sequences of its own, so the kernels need no threads.
//
// To add an architecture, give it an entry in families, and an implementation of
// attention if it scores tokens in a new way.
package encoder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Config is the shape of a network. A training checkpoint records a digest of
// its JSON, so names must stay and a new field must be omitted when it is zero.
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
	// Buckets is the number of relative positions in each direction. It is 0 for a
	// network with absolute positions.
	Buckets int `json:",omitempty"`
	// Frozen is the number of lowest layers that training leaves alone. Adapt sets it.
	Frozen int `json:",omitempty"`
}

// MaxTokens is the length of the longest sequence.
func (c Config) MaxTokens() int { return c.Positions - c.FirstPosition }

// configFile holds the fields of config.json that we use. DistilBERT has its own name for several.
type configFile struct {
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

	// DeBERTa only.
	RelativeAttention bool      `json:"relative_attention"`
	AbsolutePositions *bool     `json:"position_biased_input"`
	SharedProjections bool      `json:"share_att_key"`
	AttentionTerms    termNames `json:"pos_att_type"`
	RelativeNorm      string    `json:"norm_rel_ebd"`
	Buckets           int       `json:"position_buckets"`
	MaxDistance       int       `json:"max_relative_positions"`
	Convolution       int       `json:"conv_kernel_size"`
	PoolerAct         string    `json:"pooler_hidden_act"`
}

// termNames is a list that may also be written "p2c|c2p".
type termNames []string

func (t *termNames) UnmarshalJSON(data []byte) error {
	var joined string
	if json.Unmarshal(data, &joined) != nil {
		return json.Unmarshal(data, (*[]string)(t))
	}
	*t = strings.Split(joined, "|")
	return nil
}

func readConfig(dir string) (Config, error) {
	path := filepath.Join(dir, "config.json")
	content, err := os.ReadFile(path)
	if err != nil {
		return Config{}, err
	}
	var f configFile
	if err := json.Unmarshal(content, &f); err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	c, err := f.config()
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (f configFile) config() (Config, error) {
	c := Config{
		Family: f.Family, Hidden: cmp.Or(f.Hidden, f.Dim), Inner: cmp.Or(f.Inner, f.HiddenDim),
		Layers: cmp.Or(f.Layers, f.NLayers), Heads: cmp.Or(f.Heads, f.NHeads), Vocabulary: f.Vocabulary,
		Positions: f.Positions, TokenTypes: f.TokenTypes, Epsilon: cmp.Or(f.Epsilon, 1e-12), Labels: f.Labels,
		TokenHead: len(f.Architectures) > 0 && strings.HasSuffix(f.Architectures[0], "ForTokenClassification"),
	}
	switch c.Family {
	case "roberta":
		c.FirstPosition = f.Padding + 1
	case "deberta-v2":
		if !f.isDeBERTaV3() {
			return c, errors.New("of the DeBERTa models, only those with version 3's attention are supported")
		}
		c.Buckets, c.Epsilon = f.Buckets, cmp.Or(f.Epsilon, 1e-7)
	}
	switch _, known := families[c.Family]; {
	case !known:
		return c, fmt.Errorf("model_type is %q; use a BERT, DistilBERT, MiniLM, RoBERTa or DeBERTa-v3 checkpoint",
			c.Family)
	case cmp.Or(f.HiddenAct, f.Activation, "gelu") != "gelu" || cmp.Or(f.PositionKind, "absolute") != "absolute":
		return c, errors.New("only the gelu activation and absolute positions are supported")
	case min(c.Hidden, c.Inner, c.Layers, c.Heads, c.Vocabulary, c.MaxTokens()) < 1 || c.Hidden%c.Heads != 0:
		return c, errors.New("the sizes of the network are missing or do not fit together")
	}
	return c, nil
}

// isDeBERTaV3 reports whether the switches of the type deberta-v2 are set as in every version 3 model.
func (f configFile) isDeBERTaV3() bool {
	return f.RelativeAttention && f.SharedProjections && f.RelativeNorm == "layer_norm" &&
		f.AbsolutePositions != nil && !*f.AbsolutePositions &&
		slices.Equal(slices.Sorted(slices.Values(f.AttentionTerms)), []string{"c2p", "p2c"}) &&
		f.Buckets >= 2 && f.Buckets/2 < f.Positions-1 && (f.MaxDistance < 1 || f.MaxDistance == f.Positions) &&
		f.Convolution == 0 && cmp.Or(f.PoolerAct, "gelu") == "gelu"
}
