package encoder

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/nn/tensor"
	"ethos/internal/sys/logtest"
)

var tinyWords = []string{"a", "b", "c", "d", "e", "f", "g", "h"}

func tiny(t *testing.T, family string, tuning Tuning) *Network {
	t.Helper()
	n, err := Load(encodertest.Checkpoint(t, family, tinyWords))
	if err != nil {
		t.Fatal(err)
	}
	n.Adapt(tuning, 1)
	return n
}

// examples are labelled by whether they hold token 7, or each token by whether it is 7.
func examples(n int, tokenHead bool, seed uint64) []Example {
	random := rand.New(rand.NewPCG(seed, 0))
	answer := func(yes bool) []float32 {
		if yes {
			return []float32{0, 1}
		}
		return []float32{1, 0}
	}
	all := make([]Example, n)
	for i := range all {
		x := &all[i]
		for at := range 3 + random.IntN(5) {
			id := int32(5 + random.IntN(7))
			x.IDs, x.Types = append(x.IDs, id), append(x.Types, int32(at/3%2))
			if tokenHead {
				x.Targets = append(x.Targets, Target{Token: at, Shares: answer(id == 7)})
			}
		}
		if !tokenHead {
			x.Targets = []Target{{Shares: answer(slices.Contains(x.IDs, 7))}}
		}
	}
	return all
}

func randomSequence(length int, seed uint64) Sequence {
	random := rand.New(rand.NewPCG(seed, 0))
	ids := make([]int32, length)
	for i := range ids {
		ids[i] = int32(5 + random.IntN(7))
	}
	return Sequence{IDs: ids}
}

func totalLoss(t *testing.T, n *Network, batch []Example) float64 {
	t.Helper()
	logits, err := n.Logits(t.Context(), sequencesOf(batch))
	if err != nil {
		t.Fatal(err)
	}
	loss := 0.0
	for i, x := range batch {
		loss += n.loss(x, logits[i], tensor.Matrix{}, tensor.Matrix{})
	}
	return loss
}

func jitter(n *Network) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, p := range n.tuned() {
		for i := range p.Data {
			p.Data[i] += float32(0.1 * random.NormFloat64())
		}
	}
}

var two = []string{"no", "yes"}

var everyTuning = []Tuning{
	{Outputs: two}, {Outputs: two, Rank: 3},
	{Outputs: two, TokenHead: true}, {Outputs: two, TokenHead: true, Rank: 3},
	{Outputs: two, TokenHead: true, Rank: 3, CRF: true},
	{Outputs: two, Frozen: 1}, {Outputs: two, Rank: 3, Frozen: 1}, {Outputs: two, Rank: 3, Frozen: 2},
}

// tagging moves all but the first token's targets into a chain, if one is wanted.
func tagging(all []Example, chain bool) []Example {
	for i := 0; chain && i < len(all); i++ {
		x := &all[i]
		for _, target := range x.Targets[1:] {
			x.Chain.Tokens = append(x.Chain.Tokens, target.Token)
			x.Chain.Outputs = append(x.Chain.Outputs, int(target.Shares[1]))
		}
		x.Targets = x.Targets[:1]
	}
	return all
}

// Each param is moved along its gradient, where the slope must be the
// gradient's norm, and along a random direction, which finds missing terms.
func TestGradientsMatchFiniteDifferences(t *testing.T) {
	for family := range families {
		for _, tuning := range everyTuning {
			n := tiny(t, family, tuning)
			jitter(n)
			batch := tagging(examples(5, tuning.TokenHead, 3), tuning.CRF)
			batch[0].Sequence = randomSequence(bandRows+7, 1) // longer than one block of a band
			trainer := NewTrainer(n, tensor.FP32)
			trainer.accumulate(batch)
			trainer.gather()
			random := rand.New(rand.NewPCG(4, 0))
			for _, p := range n.tuned() {
				gradient := trainer.workers[0].gradients[p.slot].Data
				noise := make([]float32, len(gradient))
				for i := range noise {
					noise[i] = float32(random.NormFloat64())
				}
				norm := math.Sqrt(float64(tensor.Dot(gradient, gradient)))
				if norm == 0 {
					t.Fatalf("%s %+v: %s has no gradient", family, tuning, p.name)
				}
				for _, direction := range [][]float32{gradient, noise} {
					const step = 4e-3
					length := math.Sqrt(float64(tensor.Dot(direction, direction)))
					at := func(h float64) float64 {
						before := slices.Clone(p.Data)
						defer copy(p.Data, before)
						tensor.Axpy(p.Data, direction, float32(h/length))
						trainer.repack()
						return totalLoss(t, n, batch)
					}
					got, want := float64(tensor.Dot(gradient, direction))/length, (at(step)-at(-step))/(2*step)
					if math.Abs(got-want) > 0.02*norm+2e-3 {
						t.Errorf("%s %+v: the slope along %s is %.5f, and by differences %.5f",
							family, tuning, p.name, got, want)
					}
				}
			}
		}
	}
}

func plan(tokenHead bool, p tensor.Precision) Plan {
	train := examples(320, tokenHead, 5)
	return Plan{
		Epochs: [][]Example{train, train, train, train, train, train},
		Check:  examples(60, tokenHead, 6), CheckEvery: 20, Patience: 9,
		BatchSize: 16, Rate: 1e-2, Precision: p, Seed: 1,
	}
}

func TestFitLearns(t *testing.T) {
	for _, c := range []struct {
		family    string
		tuning    Tuning
		precision tensor.Precision
	}{
		{"bert", Tuning{Outputs: two}, tensor.FP32},
		{"bert", Tuning{Outputs: two, TokenHead: true}, tensor.BF16},
		{"bert", Tuning{Outputs: two, Rank: 4}, tensor.Int8},
		{"deberta-v2", Tuning{Outputs: two, Rank: 4}, tensor.Int8},
	} {
		n, p := tiny(t, c.family, c.tuning), plan(c.tuning.TokenHead, c.precision)
		if err := n.Fit(t.Context(), p); err != nil {
			t.Fatal(err)
		}
		// Guessing costs about 0.69 a sequence, and 2 over a sequence's tokens.
		if loss := totalLoss(t, n, p.Check) / float64(len(p.Check)); loss > 0.25 {
			t.Errorf("%+v: the held-out loss is %.3f", c, loss)
		}
	}
}

// stopAt cancels a run when it logs.
type stopAt struct{ cancel context.CancelFunc }

func (s stopAt) Write(b []byte) (int, error) { s.cancel(); return len(b), nil }

func TestInterruptedFitResumesToTheSameWeights(t *testing.T) {
	tuning := Tuning{Outputs: two, Rank: 4}
	whole, p := tiny(t, "roberta", tuning), plan(false, tensor.FP32)
	if err := whole.Fit(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	p.Checkpoint = filepath.Join(t.TempDir(), "checkpoint")
	logtest.To(t, stopAt{cancel})
	if err := tiny(t, "roberta", tuning).Fit(ctx, p); err == nil {
		t.Fatal("the run was not interrupted")
	}
	other := p
	other.Rate *= 2
	if err := tiny(t, "roberta", tuning).Fit(t.Context(), other); err == nil {
		t.Error("a run with other options took the checkpoint")
	}
	resumed := tiny(t, "roberta", tuning)
	if err := resumed.Fit(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	for i, want := range whole.tuned() {
		if !slices.Equal(want.Data, resumed.tuned()[i].Data) {
			t.Errorf("%s differs", want.name)
		}
	}
}

func TestFitStopsEarlyAndKeepsTheBestWeights(t *testing.T) {
	n, p := tiny(t, "bert", Tuning{Outputs: two}), plan(false, tensor.FP32)
	for _, x := range p.Check {
		slices.Reverse(x.Targets[0].Shares) // so that learning only does harm
	}
	log := logtest.Capture(t)
	p.CheckEvery, p.Patience = 5, 6
	if err := n.Fit(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(log.String(), "step 120 of") {
		t.Errorf("the run went on to its end:\n%s", log)
	}
	if loss := totalLoss(t, n, p.Check) / float64(len(p.Check)); loss > 0.9 {
		t.Errorf("the held-out loss is %.3f, so the weights are not the early ones", loss)
	}
}

// trained returns a network with random changes to its tuned params, and what it saves.
func trained(t *testing.T, family string, tuning Tuning) (*Network, []byte) {
	t.Helper()
	n := tiny(t, family, tuning)
	jitter(n)
	path := filepath.Join(t.TempDir(), "weights")
	if err := n.Save(path); err != nil {
		t.Fatal(err)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return n, content
}

func TestSavedAdaptersFoldToTheSameLogits(t *testing.T) {
	tuning, batch := Tuning{Outputs: two, Rank: 3}, examples(9, false, 7)
	for _, family := range []string{"roberta", "deberta-v2"} {
		n, content := trained(t, family, tuning)
		n.Prepare(tensor.FP32)
		folded := tiny(t, family, tuning)
		if err := folded.Restore(content); err != nil {
			t.Fatal(err)
		}
		folded.Freeze(tensor.FP32)
		if want, got := totalLoss(t, n, batch), totalLoss(t, folded, batch); math.Abs(want-got) > 1e-3 {
			t.Errorf("%s: the loss is %v with adapters and %v once they are folded in", family, want, got)
		}
		if err := tiny(t, "distilbert", tuning).Restore(content); err == nil {
			t.Errorf("%s: another base took the weights", family)
		}
	}
}

func TestAdaptersShareOneBase(t *testing.T) {
	for family := range families {
		base, err := Read(encodertest.Checkpoint(t, family, tinyWords))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := base.WithAdapter(everyTuning[0], nil); err == nil {
			t.Errorf("%s: a base that was not prepared took an adapter", family)
		}
		base.Freeze(tensor.Int8)
		// All are made before any runs, so that one that changed the base would spoil another.
		var alone, shared []*Network
		for _, tuning := range everyTuning {
			n, content := trained(t, family, tuning)
			n.Prepare(tensor.Int8)
			onBase, err := base.WithAdapter(tuning, content)
			if err != nil {
				t.Fatal(err)
			}
			alone, shared = append(alone, n), append(shared, onBase)
		}
		for i, tuning := range everyTuning {
			batch := examples(4, tuning.TokenHead, 7)
			if want, got := totalLoss(t, alone[i], batch), totalLoss(t, shared[i], batch); want != got {
				t.Errorf("%s %+v: the loss is %v alone and %v on a shared base", family, tuning, want, got)
			}
			if tuning.Rank > 0 && shared[i].layers[1].qkv.forward != base.layers[1].qkv.forward {
				t.Errorf("%s %+v: the base's weights were copied", family, tuning)
			}
		}
	}
}

func TestFrozenLayersHaveNothingToTrain(t *testing.T) {
	for _, rank := range []int{0, 3} {
		for _, p := range tiny(t, "deberta-v2", Tuning{Outputs: two, Rank: rank, Frozen: 1}).tuned() {
			if strings.Contains(p.name, "layer.0.") || strings.Contains(p.name, "embeddings") {
				t.Errorf("rank %d: %s is trained", rank, p.name)
			}
		}
	}
}

// A mapped file is read-only, so a write to a param that still points into it would crash.
func TestAMappedCheckpointTrainsLikeOneThatWasRead(t *testing.T) {
	defer func(size int64) { mapFrom = size }(mapFrom)
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot remove the folder of a mapped file")
	}
	batch := examples(8, false, 7)
	for _, rank := range []int{0, 3} {
		var losses []float64
		for _, mapFrom = range []int64{math.MaxInt64, 0} {
			n := tiny(t, "deberta-v2", Tuning{Outputs: two, Rank: rank})
			if mapped := n.file.info != nil; mapped != (mapFrom == 0) {
				t.Fatalf("with a threshold of %d bytes, mapped is %v", mapFrom, mapped)
			}
			NewTrainer(n, tensor.FP32).Step(batch, 0.01)
			n.Freeze(tensor.Int8)
			losses = append(losses, totalLoss(t, n, batch))
		}
		if losses[0] != losses[1] {
			t.Errorf("rank %d: the loss is %v when read and %v when mapped", rank, losses[0], losses[1])
		}
	}
}

func TestLogitsDoNotDependOnTheBatch(t *testing.T) {
	sequences := append(sequencesOf(examples(300, false, 8)), randomSequence(1, 1), randomSequence(160, 1))
	for _, family := range []string{"bert", "deberta-v2"} {
		n, _ := trained(t, family, Tuning{Outputs: two, Rank: 3})
		n.Prepare(tensor.Int8)
		together, err := n.Logits(t.Context(), sequences)
		if err != nil {
			t.Fatal(err)
		}
		for i := range sequences {
			alone, err := n.Logits(t.Context(), sequences[i:i+1])
			if err != nil || !slices.Equal(alone[0].Data, together[i].Data) {
				t.Fatalf("%s, sequence %d: alone %v, in a batch %v (%v)", family, i, alone, together[i], err)
			}
		}
	}
}
