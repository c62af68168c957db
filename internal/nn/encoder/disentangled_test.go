package encoder

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/nn/tensor"
)

func TestBucketsOfDeBERTaV3(t *testing.T) {
	c := Config{Buckets: 256, Positions: 512}
	for distance, want := range map[int]int{0: 0, 1: 1, 128: 128, 129: 129, 130: 130, 200: 169, 300: 207, 511: 255} {
		if ahead, behind := c.bucket(distance), c.bucket(-distance); ahead != 256+want || behind != 256-want {
			t.Errorf("distance %d has the buckets %d and %d, want 256 ± %d", distance, ahead, behind, want)
		}
	}
}

// The banded products must give what the formula gives, one score at a time.
func TestDisentangledAttentionFollowsItsFormula(t *testing.T) {
	n, _ := trained(t, "deberta-v2", Tuning{Outputs: two, Rank: 3})
	w := NewTrainer(n, tensor.FP32).workers[0]
	sequences := []Sequence{randomSequence(5, 1), randomSequence(2*bandRows+3, 2), randomSequence(1, 3)}
	_, p := w.encode(n, sequences, true)
	embeddings := tensor.New(n.relative.Rows, n.Hidden)
	n.relativeNorm.apply(embeddings, n.relative.Matrix, n.Epsilon)
	size := n.headSize()
	for depth, l := range n.layers {
		lp := &p.layers[depth]
		positions, _ := w.dense(l.qkv, embeddings, tensor.Matrix{})
		for s := range sequences {
			for index := range n.Heads {
				h := p.head(n, lp, lp.qkv, s, index)
				for i := range h.q.Rows {
					want := tensor.New(1, h.k.Rows)
					for j := range h.k.Rows {
						position := positions.Row(n.bucket(i - j))[index*size:]
						q, k := h.q.Row(i), h.k.Row(j)
						positionQ, positionK := position[:size], position[n.Hidden:][:size]
						sum := tensor.Dot(q, k) + tensor.Dot(q, positionK) + tensor.Dot(positionQ, k)
						want.Data[j] = sum / float32(math.Sqrt(float64(3*size)))
					}
					tensor.Softmax(want)
					for j, got := range lp.weights[s].Row(index*h.q.Rows + i) {
						if !(math.Abs(float64(got-want.Data[j])) < 1e-5) {
							t.Fatalf("layer %d, sequence %d, head %d: token %d gives token %d the weight %v, want %v",
								depth, s, index, i, j, got, want.Data[j])
						}
					}
				}
			}
		}
	}
}

// Real DeBERTa checkpoints have a few neurons like the one planted here.
func TestAHugeNeuronDoesNotSpoilInt8(t *testing.T) {
	n := tiny(t, "deberta-v2", Tuning{Outputs: two})
	input := tensor.New(1, n.Inner)
	l, w := n.layers[0], new(worker)
	const neuron = 17
	l.output.weight.Row(5)[neuron] = 50
	for i := range input.Data {
		input.Data[i] = float32(i%7) / 7
	}
	input.Data[neuron] = 200
	var outputs []tensor.Matrix
	for _, precision := range []tensor.Precision{tensor.FP32, tensor.Int8} {
		n.Prepare(precision)
		y, _ := w.dense(l.output, input, tensor.Matrix{})
		outputs = append(outputs, y)
	}
	for i, want := range outputs[0].Data {
		if got := outputs[1].Data[i]; !(math.Abs(float64(got-want)) < 0.02) {
			t.Errorf("output %d is %v at int8 and %v at fp32", i, got, want)
		}
	}
}

func TestOtherVariantsOfDeBERTaAreRefused(t *testing.T) {
	dir := encodertest.Checkpoint(t, "deberta-v2", tinyWords)
	path := filepath.Join(dir, "config.json")
	config, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range []string{
		`"conv_kernel_size": 3`, `"share_att_key": false`, `"position_biased_input": true`, `"pos_att_type": ["c2p"]`,
		`"position_buckets": -1`, `"position_buckets": 400`, `"max_relative_positions": 64`, `"norm_rel_ebd": "none"`,
	} {
		changed := strings.TrimSuffix(string(config), "}") + "," + setting + "}"
		if err := os.WriteFile(path, []byte(changed), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "version 3") {
			t.Errorf("%s gives %v", setting, err)
		}
	}
}
