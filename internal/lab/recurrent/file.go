package recurrent

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/lab/transe"
	"ethos/internal/lab/vectors"
	"ethos/internal/nn/tensor"
	"ethos/internal/sys/disk"
)

const (
	networkFile = "network.gob"
	graphFile   = "graph.gob"
)

type saved struct {
	Network string
	Labels  []corpus.Label
	Probe   probe
	Weights [][]float32
}

// probe is a few words' vectors. The rest are not saved, and this tells whether
// their source has changed.
type probe struct {
	Words   []string
	Size    int
	Vectors []float32
}

func newProbe(vocabulary []string, table tensor.Matrix) probe {
	n := min(len(vocabulary), 16)
	return probe{slices.Clone(vocabulary[:n]), table.Cols, slices.Clone(table.Data[:n*table.Cols])}
}

func (p probe) matches(table tensor.Matrix) bool {
	return table.Cols == p.Size && slices.EqualFunc(table.Data, p.Vectors, func(a, b float32) bool { return max(a-b, b-a) < 1e-3 })
}

// Save writes the weights and, for bilstm-kg, the graph's embeddings.
func (l *Learner) Save(dir string) error {
	if l.network == nil {
		return errUntrained
	}
	if l.graph != nil {
		if err := l.graph.Save(filepath.Join(dir, graphFile)); err != nil {
			return err
		}
	}
	return disk.Write(filepath.Join(dir, networkFile), func(w io.Writer) error {
		return gob.NewEncoder(w).Encode(saved{l.options.Network, l.labels, l.probe, l.network.weights()})
	})
}

// Load reads what Save wrote. It needs the same word vectors, but not the graph.
func (l *Learner) Load(ctx context.Context, folder fs.FS) error {
	l.network = nil
	content, err := fs.ReadFile(folder, networkFile)
	if err != nil {
		return err
	}
	var s saved
	if err := gob.NewDecoder(bytes.NewReader(content)).Decode(&s); err != nil {
		return fmt.Errorf("%s is damaged (%w); train the model again", networkFile, err)
	}
	if slices.ContainsFunc(s.Labels, func(l corpus.Label) bool { return !slices.Contains(corpus.Labels[:], l) }) {
		return fmt.Errorf("%s is damaged (it has an unknown label); train the model again", networkFile)
	}
	if l.options.Network == BiLSTMKG {
		if l.graph, err = transe.Load(folder, graphFile); err != nil {
			return err
		}
	}
	if l.vectors, err = vectors.Open(ctx, l.options.Vectors); err != nil {
		return err
	}
	table, err := l.vectors.Lookup(ctx, s.Probe.Words)
	if err != nil {
		return err
	}
	if !s.Probe.matches(table) {
		return fmt.Errorf("%s does not hold the word vectors that the model was trained on; restore them, or train it again", cmp.Or(l.options.Vectors, vectors.Default))
	}
	l.labels, l.probe = s.Labels, s.Probe
	n := newNetwork(l.task, l.options, l.shape(table.Cols))
	if s.Network != n.Network || !slices.EqualFunc(n.params, s.Weights, func(p *param, w []float32) bool { return len(p.Data) == len(w) }) {
		return fmt.Errorf("%s was trained for another task or with other options; train the model again", networkFile)
	}
	n.setWeights(s.Weights)
	l.network = n
	return nil
}
