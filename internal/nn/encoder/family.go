package encoder

import (
	"math"

	"ethos/internal/nn/tensor"
)

// family is what sets one architecture apart: the names of its tensors, its
// attention and its pooler's activation.
type family struct {
	// prefix starts the names of the encoder's tensors in a checkpoint with a head.
	prefix string
	// layer starts the names of a layer's tensors, with %d for its number.
	layer                              string
	query, key, value, attentionOutput string
	intermediate, output               string
	attentionNorm, outputNorm          string
	pooler, classifier                 string

	attention        attention
	poolerActivation activation
	// outliers is how many channels of the feed-forward network stay at fp32 under int8.
	outliers int
}

var bert = family{
	prefix: "bert.", layer: "encoder.layer.%d.",
	query: "attention.self.query", key: "attention.self.key", value: "attention.self.value",
	attentionOutput: "attention.output.dense", attentionNorm: "attention.output.LayerNorm",
	intermediate: "intermediate.dense", output: "output.dense", outputNorm: "output.LayerNorm",
	pooler: "pooler.dense", classifier: "classifier",
	attention: contentAttention{}, poolerActivation: tanh,
}

// families is keyed by the model_type of config.json.
var families = map[string]family{
	"bert": bert,
	"roberta": func() family {
		f := bert
		f.prefix, f.pooler, f.classifier = "roberta.", "classifier.dense", "classifier.out_proj"
		return f
	}(),
	"deberta-v2": func() family {
		f := bert
		f.prefix, f.query, f.key, f.value = "deberta.", f.query+"_proj", f.key+"_proj", f.value+"_proj"
		f.attention, f.poolerActivation, f.outliers = disentangledAttention{}, gelu, 16
		return f
	}(),
	"distilbert": {
		prefix: "distilbert.", layer: "transformer.layer.%d.",
		query: "attention.q_lin", key: "attention.k_lin", value: "attention.v_lin",
		attentionOutput: "attention.out_lin", attentionNorm: "sa_layer_norm",
		intermediate: "ffn.lin1", output: "ffn.lin2", outputNorm: "output_layer_norm",
		pooler: "pre_classifier", classifier: "classifier",
		attention: contentAttention{}, poolerActivation: relu,
	},
}

// activation is an elementwise function.
type activation struct {
	// forward sets y to f(x).
	forward func(y, x []float32)
	// backward multiplies dy by the derivative of f at x.
	backward func(dy, x []float32)
}

var (
	gelu = activation{tensor.GELU, tensor.GELUGrad}
	relu = elementwise(func(x float32) float32 { return max(x, 0) }, func(y float32) float32 {
		if y > 0 {
			return 1
		}
		return 0
	})
	tanh = elementwise(
		func(x float32) float32 { return float32(math.Tanh(float64(x))) },
		func(y float32) float32 { return 1 - y*y },
	)
)

// elementwise makes an activation of f, and of its derivative as a function of f's result.
func elementwise(f, slope func(float32) float32) activation {
	return activation{
		forward: func(y, x []float32) {
			for i, v := range x {
				y[i] = f(v)
			}
		},
		backward: func(dy, x []float32) {
			for i, v := range x {
				dy[i] *= slope(f(v))
			}
		},
	}
}
