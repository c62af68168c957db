package encoder

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ethos/internal/nn/tensor"
)

// Network is an encoder with at most one head. Once prepared it is safe for
// concurrent use, except while it is being trained.
type Network struct {
	Config
	words, positions, types *param // types is nil for DistilBERT
	embeddingNorm           norm
	layers                  []layer
	// A sequence head is pooler and output; a token head is output alone.
	pooler, output *dense
	// transitions is nil without a CRF.
	transitions *param
	precision   tensor.Precision
}

type layer struct {
	// qkv gives queries, keys and values side by side, in one product.
	qkv, attended, widen, narrow *dense
	attentionNorm, outputNorm    norm
}

// param is a matrix that training may change.
type param struct {
	tensor.Matrix
	name string
	// tuned is true where the values are ours and no longer the checkpoint's.
	tuned bool
	// slot is the place of the gradient while the param is being trained, else 0.
	slot int
}

type norm struct{ gain, bias *param }

// Read reads a Hugging Face checkpoint, with its head if it has one. The network
// must be prepared before it runs.
func Read(dir string) (*Network, error) {
	config, err := readConfig(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "model.safetensors")
	file, err := readTensors(path)
	if err != nil {
		return nil, err
	}
	c := checkpoint{byName: map[string]tensor.Matrix{}}
	oldNames := strings.NewReplacer(".gamma", ".weight", ".beta", ".bias")
	for name, m := range file.byName {
		c.byName[oldNames.Replace(strings.TrimPrefix(name, config.Family+"."))] = m
	}
	n := c.network(config)
	if c.err != nil {
		return nil, fmt.Errorf("%s does not fit its config.json: %w", path, c.err)
	}
	return n, nil
}

// checkpoint hands out tensors by name, and keeps the first error.
type checkpoint struct {
	byName map[string]tensor.Matrix
	err    error
}

func (c *checkpoint) network(config Config) *Network {
	names, h := layouts[config.Family], config.Hidden
	n := &Network{
		Config:        config,
		words:         c.param("embeddings.word_embeddings.weight", config.Vocabulary, h),
		positions:     c.param("embeddings.position_embeddings.weight", config.Positions, h),
		embeddingNorm: c.norm("embeddings.LayerNorm", h),
	}
	if config.TokenTypes > 0 {
		n.types = c.param("embeddings.token_type_embeddings.weight", config.TokenTypes, h)
	}
	for i := 0; i < config.Layers && c.err == nil; i++ {
		at := fmt.Sprintf(names.layer, i)
		n.layers = append(n.layers, layer{
			qkv:           stack(at+"attention.qkv", c.dense(at+names.query, h, h), c.dense(at+names.key, h, h), c.dense(at+names.value, h, h)),
			attended:      c.dense(at+names.attended, h, h),
			attentionNorm: c.norm(at+names.attentionNorm, h),
			widen:         c.dense(at+names.widen, config.Inner, h),
			narrow:        c.dense(at+names.narrow, h, config.Inner),
			outputNorm:    c.norm(at+names.outputNorm, h),
		})
	}
	output := "classifier"
	if _, has := c.byName[names.pooler+".weight"]; has && !config.TokenHead {
		n.pooler, output = c.dense(names.pooler, h, h), names.sequences
	}
	if w, has := c.byName[output+".weight"]; has {
		n.output = c.dense(output, w.Rows, h)
	}
	return n
}

func (c *checkpoint) param(name string, rows, cols int) *param {
	m := c.byName[name]
	if c.err == nil && (m.Rows != rows || m.Cols != cols) {
		c.err = fmt.Errorf("%s is %d x %d, not %d x %d", name, m.Rows, m.Cols, rows, cols)
	}
	return &param{Matrix: m, name: name}
}

func (c *checkpoint) norm(name string, size int) norm {
	return norm{c.param(name+".weight", 1, size), c.param(name+".bias", 1, size)}
}

func (c *checkpoint) dense(name string, out, in int) *dense {
	return &dense{name: name, weight: c.param(name+".weight", out, in), bias: c.param(name+".bias", 1, out)}
}

// stack joins products of one input into a single one.
func stack(name string, parts ...*dense) *dense {
	in, out := parts[0].weight.Cols, len(parts)*parts[0].weight.Rows
	d := newDense(name, out, in)
	for i, part := range parts {
		copy(d.weight.Data[i*len(d.weight.Data)/len(parts):], part.weight.Data)
		copy(d.bias.Data[i*out/len(parts):], part.bias.Data)
	}
	return d
}

// body lists the products of the layers.
func (n *Network) body() []*dense {
	var all []*dense
	for _, l := range n.layers {
		all = append(all, l.qkv, l.attended, l.widen, l.narrow)
	}
	return all
}

func (n *Network) head() []*dense {
	return slices.DeleteFunc([]*dense{n.pooler, n.output}, func(d *dense) bool { return d == nil })
}

func (n *Network) params() []*param {
	all := []*param{n.words, n.positions, n.types, n.embeddingNorm.gain, n.embeddingNorm.bias, n.transitions}
	for _, l := range n.layers {
		all = append(all, l.attentionNorm.gain, l.attentionNorm.bias, l.outputNorm.gain, l.outputNorm.bias)
	}
	for _, d := range append(n.body(), n.head()...) {
		all = append(all, d.weight, d.bias, d.down, d.up)
	}
	return slices.DeleteFunc(all, func(p *param) bool { return p == nil })
}

// Prepare lays the weights out for products at a precision. The head is small
// and stays at fp32.
func (n *Network) Prepare(p tensor.Precision) {
	n.precision = p
	body := n.body()
	tensor.Parallel(len(body), func(_, i int) { body[i].pack(p) })
	for _, d := range n.head() {
		d.pack(tensor.FP32)
	}
}

// TokenEmbeddings has a row for each token's id. It shares the network's memory.
func (n *Network) TokenEmbeddings() tensor.Matrix { return n.words.Matrix }
