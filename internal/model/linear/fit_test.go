package linear

import (
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

func TestThreshold(t *testing.T) {
	// Eight right, then a wrong one (8 of 9 will do), then another (8 of 10 will not).
	var examples []model.Sample
	var scores []corpus.Scores
	for i, p := range []float64{0.99, 0.98, 0.97, 0.96, 0.95, 0.94, 0.93, 0.92, 0.8, 0.7} {
		e := model.Sample{Label: pro}
		if i >= 8 {
			e.Label = none
		}
		examples, scores = append(examples, e), append(scores, corpus.Scores{Pro: p, None: 1 - p})
	}
	if got := threshold(examples, scores); got != 0.8 {
		t.Errorf("got %v, want 0.8", got)
	}
	if got := threshold(examples[8:], scores[8:]); got != 1 {
		t.Errorf("with none right: got %v, want 1", got)
	}
}
