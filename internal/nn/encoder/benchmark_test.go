package encoder_test

import (
	"os"
	"testing"

	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
)

// scripts/benchmark.py gives the peers the same batch and settings.
const (
	batchSize   = 32
	batchLength = 48
	classes     = 3
	loraRank    = 8
	learnRate   = 1e-5
)

// benchmarkNetwork loads the model with a new head, and makes a batch for it.
func benchmarkNetwork(b *testing.B, tuning encoder.Tuning) (*encoder.Network, []encoder.Example) {
	b.Helper()
	dir := os.Getenv("ETHOS_BENCHMARK_MODEL")
	if dir == "" {
		b.Skip("set ETHOS_BENCHMARK_MODEL to a checkpoint's folder, or run scripts/benchmark.py")
	}
	n, err := encoder.Load(dir)
	if err != nil {
		b.Fatal(err)
	}
	tuning.Outputs = []string{"a", "b", "c"}
	n.Adapt(tuning, 1)

	batch, targets := make([]encoder.Example, batchSize), 0
	for i := range batch {
		for j := range batchLength {
			batch[i].IDs = append(batch[i].IDs, int32(5+(i*batchLength+j)*7919%(n.Vocabulary-5)))
			if j == 0 || tuning.TokenHead {
				shares := make([]float32, classes)
				shares[targets%classes] = 1
				batch[i].Targets = append(batch[i].Targets, encoder.Target{Token: j, Shares: shares})
				targets++
			}
		}
	}
	return n, batch
}

// measure reports the tokens a second of a step, after one to warm up.
func measure(b *testing.B, step func()) {
	step()
	for b.Loop() {
		step()
	}
	b.ReportMetric(float64(b.N*batchSize*batchLength)/b.Elapsed().Seconds(), "tokens/s")
}

func BenchmarkInfer(b *testing.B) {
	for name, tuning := range map[string]encoder.Tuning{"sequence": {}, "tokens": {TokenHead: true}} {
		b.Run(name, func(b *testing.B) {
			n, batch := benchmarkNetwork(b, tuning)
			n.Freeze(tensor.Int8)
			var sequences []encoder.Sequence
			for _, example := range batch {
				sequences = append(sequences, example.Sequence)
			}
			measure(b, func() {
				if _, err := n.Logits(b.Context(), sequences); err != nil {
					b.Fatal(err)
				}
			})
		})
	}
}

func BenchmarkTrain(b *testing.B) {
	tunings := map[string]encoder.Tuning{"sequence": {}, "tokens": {TokenHead: true}, "lora": {Rank: loraRank}}
	for name, tuning := range tunings {
		b.Run(name, func(b *testing.B) {
			n, batch := benchmarkNetwork(b, tuning)
			trainer := encoder.NewTrainer(n, tensor.FP32)
			measure(b, func() { trainer.Step(batch, learnRate) })
		})
	}
}

// BenchmarkNarrow trains at the precisions that ethos takes by default.
func BenchmarkNarrow(b *testing.B) {
	for precision, tuning := range map[tensor.Precision]encoder.Tuning{tensor.BF16: {}, tensor.Int8: {Rank: 16}} {
		b.Run(string(precision), func(b *testing.B) {
			n, batch := benchmarkNetwork(b, tuning)
			trainer := encoder.NewTrainer(n, precision)
			measure(b, func() { trainer.Step(batch, learnRate) })
		})
	}
}
