package tunable

import (
	"context"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/crf"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/tensor"
)

// none is the output of that label.
const none = 2

// Predict answers each sample, in order.
func (l *Learner) Predict(ctx context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if l.Network == nil {
		return nil, errUntrained
	}
	samples := make([]model.Sample, len(inputs))
	for i, in := range inputs {
		samples[i].Input = in
	}
	if l.Apart {
		return l.predictApart(ctx, samples)
	}
	return l.predict(ctx, samples)
}

func (l *Learner) predict(ctx context.Context, samples []model.Sample) ([]corpus.Prediction, error) {
	asked, err := l.ask(ctx, samples)
	if err != nil {
		return nil, err
	}
	answers := make([]corpus.Prediction, len(samples))
	for i := range answers {
		answers[i] = l.answer(asked[i], 0)
	}
	return answers, nil
}

// outcome is the logits of a reading: for the whole text, and for each of its words.
type outcome struct {
	whole []float32
	words tensor.Matrix
}

// ask runs the network on each reading of each sample.
func (l *Learner) ask(ctx context.Context, samples []model.Sample) ([][]outcome, error) {
	var sequences []encoder.Sequence
	readings := make([][]reading, len(samples))
	for i, s := range samples {
		readings[i] = l.read(s)
		for _, r := range readings[i] {
			sequences = append(sequences, r.Sequence)
		}
	}
	logits, err := l.Logits(ctx, sequences)
	if err != nil {
		return nil, err
	}
	asked := make([][]outcome, len(samples))
	for i := range samples {
		for _, r := range readings[i] {
			asked[i], logits = append(asked[i], outcome{logits[0].Row(0), encoder.Emissions(logits[0], r.words)}), logits[1:]
		}
	}
	return asked, nil
}

// answer is what the network would say with shift added to its bias for none.
func (l *Learner) answer(outcomes []outcome, shift float32) (a corpus.Prediction) {
	var whole []corpus.Scores
	for _, o := range outcomes {
		whole = append(whole, softmax(o.whole, shift+l.NoneBias))
		a.Words = append(a.Words, l.tag(o.words, shift)...)
	}
	a.Scores = model.Mean(whole)
	return a
}

func softmax(z []float32, shift float32) corpus.Scores {
	return corpus.Softmax([3]float64{float64(z[0]), float64(z[1]), float64(z[none] + shift)})
}

// tag scores each word.
func (l *Learner) tag(logits tensor.Matrix, shift float32) []corpus.Scores {
	words := make([]corpus.Scores, logits.Rows)
	if !l.CRF || logits.Rows == 0 {
		for i := range words {
			words[i] = softmax(logits.Row(i), shift)
		}
		return words
	}
	logits.Data = slices.Clone(logits.Data)
	for i := range words {
		logits.Row(i)[none] += shift
	}
	marginals := crf.Marginals(logits, l.Transitions())
	for i := range words {
		p := marginals.Row(i)
		words[i] = corpus.Scores{Pro: float64(p[0]), Con: float64(p[1]), None: float64(p[none])}
	}
	return words
}
