package finetune

import (
	"context"
	"fmt"
	"log/slog"

	"ethos/internal/corpus"
	"ethos/internal/corpus/metrics"
	"ethos/internal/model"
	"ethos/internal/model/transformer"
)

// shifts are the sizes to try, the smallest first so that it wins a tie. They are
// close together near 0, since a CRF adds a word's shift up over the sentence.
var shifts = []float32{0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.45, 0.7, 1, 1.5, 2, 3, 4.5}

// fitBias moves the head's bias for none to where macro F1 on check is best. The
// loss does not put it there: it favours the commonest label, and more so where
// the topic is new.
func (l *Learner) fitBias(ctx context.Context, check []model.Sample) error {
	if len(check) == 0 {
		slog.Info("these texts have none held out, so no bias for none is fitted on them")
		return nil
	}
	logits, err := l.model.Logits(ctx, l.task, model.InputsOf(check))
	if err != nil {
		return err
	}
	before := l.macroF1(check, logits, 0)
	shift, best := float32(0), before
	for _, size := range shifts {
		for _, by := range []float32{-size, size} {
			if f1 := l.macroF1(check, logits, by); f1 > best {
				shift, best = by, f1
			}
		}
	}
	l.model.Network.Shift(transformer.NoneOutput, shift)
	slog.Info(fmt.Sprintf("a bias of %+.2f for none takes the held-out macro F1 from %.3f to %.3f",
		shift, before, best))
	return nil
}

// macroF1 is over the words in the spans task, and else over the texts.
func (l *Learner) macroF1(samples []model.Sample, logits [][]transformer.Logits, shift float32) float64 {
	var confusion metrics.Confusion
	for i, s := range samples {
		answer := l.model.Decode(logits[i], shift)
		switch {
		case l.task != model.Spans:
			confusion.Add(s.Label, answer.Label())
		case hasSpans(s):
			for w, word := range s.Tagged() {
				confusion.Add(word.Label, answer.Words[w].Label())
			}
		}
	}
	return confusion.MacroF1(len(corpus.Labels))
}
