package transformer

import (
	"context"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/crf"
	"ethos/internal/nn/encoder"
	"ethos/internal/nn/logistic"
	"ethos/internal/nn/tensor"
)

// NoneOutput is the index of the label none among the outputs.
const NoneOutput = 2

// Logits are the network's outputs for one Encoding: for the whole text, and for each of its words.
type Logits struct {
	whole []float32
	words tensor.Matrix
}

// Predict returns a prediction for each input, in order.
func (m *Model) Predict(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if !m.Layout.Apart {
		return m.PredictTexts(ctx, task, inputs)
	}
	texts, ends := DistinctTexts(inputs)
	sides, err := m.PredictTexts(ctx, task, texts)
	if err != nil {
		return nil, err
	}
	predictions := make([]corpus.Prediction, len(inputs))
	for i, end := range ends {
		a, b := sides[end[0]], sides[end[1]]
		same := a.Pro*b.Pro + a.Con*b.Con
		predictions[i].Scores = corpus.Scores{Pro: same, Con: 1 - same}
	}
	return predictions, nil
}

// DistinctTexts lists the texts of some pairs once each, and gives each pair's two indexes in that list.
func DistinctTexts(pairs []model.Input) (texts []model.Input, ends [][2]int) {
	indexes := map[model.Input]int{}
	ends = make([][2]int, len(pairs))
	for i, p := range pairs {
		for end, text := range [2]model.Input{{Topic: p.Topic, Text: p.Text}, {Topic: p.Topic, Text: p.Other}} {
			if _, seen := indexes[text]; !seen {
				indexes[text] = len(texts)
				texts = append(texts, text)
			}
			ends[i][end] = indexes[text]
		}
	}
	return texts, ends
}

// PredictTexts is Predict, except that a model which reads pairs apart gives the side of each single text.
func (m *Model) PredictTexts(ctx context.Context, task model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	logits, err := m.Logits(ctx, task, inputs)
	predictions := make([]corpus.Prediction, len(logits))
	for i := range logits {
		predictions[i] = m.Decode(logits[i], 0)
		if z := logits[i][0].whole; task == model.Statement && len(z) == len(Outputs) {
			predictions[i].Reasoned = logistic.Sigmoid(float64(z[4] - z[3]))
		}
	}
	return predictions, err
}

// Logits runs the network on each encoding of each input.
func (m *Model) Logits(ctx context.Context, task model.Task, inputs []model.Input) ([][]Logits, error) {
	if m.Task == "" && task != model.Statement && task != model.Evidence {
		return nil, fmt.Errorf("the model has no task %q: use %s or %s", task, model.Statement, model.Evidence)
	}
	var sequences []encoder.Sequence
	encodings := make([][]Encoding, len(inputs))
	for i, in := range inputs {
		if m.Task == "" && in.Topic == nil {
			return nil, fmt.Errorf("text %d has no topic to be judged against", i+1)
		}
		encodings[i] = m.Encode(task, in)
		for _, e := range encodings[i] {
			sequences = append(sequences, e.Sequence)
		}
	}
	outputs, err := m.Network.Logits(ctx, sequences)
	if err != nil {
		return nil, err
	}
	logits := make([][]Logits, len(inputs))
	for i := range inputs {
		for _, e := range encodings[i] {
			logits[i] = append(logits[i], Logits{outputs[0].Row(0), encoder.Emissions(outputs[0], e.Words)})
			outputs = outputs[1:]
		}
	}
	return logits, nil
}

// Decode turns the logits of one input into scores, with shift added to the network's bias for none.
func (m *Model) Decode(logits []Logits, shift float32) (p corpus.Prediction) {
	var whole []corpus.Scores
	for _, z := range logits {
		whole = append(whole, softmax(z.whole, shift+m.NoneBias))
		p.Words = append(p.Words, m.tag(z.words, shift)...)
	}
	p.Scores = model.Mean(whole)
	return p
}

func softmax(z []float32, shift float32) corpus.Scores {
	return corpus.Softmax([3]float64{float64(z[0]), float64(z[1]), float64(z[NoneOutput] + shift)})
}

// tag scores each word.
func (m *Model) tag(logits tensor.Matrix, shift float32) []corpus.Scores {
	words := make([]corpus.Scores, logits.Rows)
	if !m.Tuning.CRF || logits.Rows == 0 {
		for i := range words {
			words[i] = softmax(logits.Row(i), shift)
		}
		return words
	}
	logits.Data = slices.Clone(logits.Data)
	for i := range words {
		logits.Row(i)[NoneOutput] += shift
	}
	marginals := crf.Marginals(logits, m.Network.Transitions())
	for i := range words {
		p := marginals.Row(i)
		words[i] = corpus.Scores{Pro: float64(p[0]), Con: float64(p[1]), None: float64(p[NoneOutput])}
	}
	return words
}
