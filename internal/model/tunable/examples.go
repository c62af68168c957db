package tunable

import (
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
	"ethos/internal/nn/encoder"
)

// examples are the samples of one epoch. The order of a pair changes with the epoch.
func (l *Learner) examples(samples []model.Sample, epoch int) (all []encoder.Example) {
	for i, s := range samples {
		if readings := l.read(s); l.task == model.Spans {
			all = append(all, l.tagged(s, readings)...)
		} else {
			all = append(all, encoder.Example{Sequence: readings[(i+epoch)%len(readings)].Sequence, Targets: []encoder.Target{tuned.Target(0, s.Label, 1)}})
		}
	}
	return all
}

// tagged teaches the opening token the whole text's label, so that one network
// finds both sentences and spans. An argument whose spans are unknown teaches only that.
func (l *Learner) tagged(s model.Sample, readings []reading) (all []encoder.Example) {
	words, known := s.Tagged(), hasSpans(s)
	for _, r := range readings {
		x := encoder.Example{Sequence: r.Sequence}
		if s.Label != "" && len(readings) == 1 {
			x.Targets = append(x.Targets, tuned.Target(0, s.Label, 1))
		}
		for i, token := range r.words {
			switch {
			case known && l.CRF:
				x.Chain.Tokens, x.Chain.Outputs = append(x.Chain.Tokens, token), append(x.Chain.Outputs, slices.Index(corpus.Labels[:], words[i].Label))
			case known:
				x.Targets = append(x.Targets, tuned.Target(token, words[i].Label, 1/float32(len(r.words))))
			}
		}
		if words = words[len(r.words):]; len(x.Targets)+len(x.Chain.Tokens) > 0 {
			all = append(all, x)
		}
	}
	return all
}

// taught rules out the labels that no sample has. The head's bias keeps that, so
// it is saved with the weights.
func (l *Learner) taught(epochs [][]model.Sample) {
	seen := map[corpus.Label]bool{corpus.None: l.task == model.Spans}
	for _, s := range slices.Concat(epochs...) {
		seen[s.Label] = true
		for _, span := range s.Spans {
			seen[span.Label] = true
		}
	}
	for i, label := range corpus.Labels {
		l.Allow(i, seen[label])
	}
}

// hasSpans is false for an argument whose spans are unknown.
func hasSpans(s model.Sample) bool { return len(s.Spans) > 0 || s.Label.Sign() == 0 }
