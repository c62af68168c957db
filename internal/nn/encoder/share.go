package encoder

import (
	"errors"

	"ethos/internal/nn/tensor"
)

// WithAdapter returns the network that Adapt and Restore would make of n, ready
// for inference at n's precision. It needs neither Prepare nor Freeze.
//
// n must be prepared or frozen, and not adapted. It is left unchanged and shares
// with the result every weight that the tuning does not train, so any number of
// adapters run on one loaded base. The adapter stays apart from the weights, as
// it was in training. Freeze folds it in instead, which rounds differently at int8.
func (n *Network) WithAdapter(t Tuning, weights []byte) (*Network, error) {
	if n.precision == "" || len(n.tuned()) > 0 {
		return nil, errors.New("a shared base must be prepared, and have no adapter of its own")
	}
	adapted := n.shallowCopy()
	adapted.Adapt(t, 0)
	if err := adapted.Restore(weights); err != nil {
		return nil, err
	}
	tensor.Parallel(len(adapted.layers), func(_, i int) {
		if l := adapted.layers[i]; l.qkv.weight.tuned {
			adapted.prepareLayer(l)
		}
	})
	adapted.prepareHead()
	return adapted, nil
}

// shallowCopy copies the network's structure, and shares its values and packed weights.
func (n *Network) shallowCopy() *Network {
	c := *n
	c.words, c.positions = n.words.share(), n.positions.share()
	c.relative, c.types = n.relative.share(), n.types.share()
	c.embeddingNorm, c.relativeNorm = n.embeddingNorm.share(), n.relativeNorm.share()
	c.pooler, c.classifier = n.pooler.share(), n.classifier.share()
	c.layers = nil
	for _, l := range n.layers {
		c.layers = append(c.layers, &layer{
			qkv: l.qkv.share(), attentionOutput: l.attentionOutput.share(), attentionNorm: l.attentionNorm.share(),
			intermediate: l.intermediate.share(), output: l.output.share(), outputNorm: l.outputNorm.share(),
			relativeQK: l.relativeQK,
		})
	}
	return &c
}

func (p *param) share() *param {
	if p == nil {
		return nil
	}
	return &param{Matrix: p.Matrix, name: p.name, shared: true}
}

func (n norm) share() norm { return norm{n.gain.share(), n.bias.share()} }

func (d *dense) share() *dense {
	if d == nil {
		return nil
	}
	return &dense{name: d.name, weight: d.weight.share(), bias: d.bias.share(), forward: d.forward}
}
