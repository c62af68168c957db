package metrics

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"ethos/internal/corpus"
)

func TestMeasureByHand(t *testing.T) {
	gold := []corpus.Label{corpus.Pro, corpus.Con, corpus.Pro, corpus.Con, corpus.Pro, corpus.None, corpus.Con, corpus.None}
	scores := []corpus.Scores{
		{Pro: 0.95, None: 0.05},           // right
		{Con: 0.92, None: 0.08},           // right
		{Pro: 0.85, None: 0.15},           // right: 3 of 3, the most at 90%
		{Pro: 0.75, None: 0.25},           // opposite
		{Pro: 0.65, None: 0.35},           // right: 4 of 5, the most at 80%
		{Con: 0.62, None: 0.38},           // no argument; the last shown
		{Pro: 0.1, Con: 0.35, None: 0.55}, // missed
		{None: 1},
	}
	want := Quality{
		Rows:    8,
		Pro:     Class{Rows: 3, Precision: 3. / 4, Recall: 1, F1: 6. / 7},
		Con:     Class{Rows: 3, Precision: 1. / 2, Recall: 1. / 3, F1: 2. / 5},
		None:    Class{Rows: 2, Precision: 1. / 2, Recall: 1. / 2, F1: 1. / 2},
		MacroF1: (6./7 + 2./5 + 1./2) / 3,
		Show:    0.62, Shown: 6, Right: 4. / 6, Opposite: 1. / 6, Found: 4. / 6,
		FoundAt80: 4. / 6, FoundAt90: 3. / 6,
		// By bin, from the top: |2.87-3|, |0.85-1|, |0.75-0|, |1.27-1|, |0.55-0|.
		CalibrationError: (0.13 + 0.15 + 0.75 + 0.27 + 0.55) / 8,
	}
	if diff := cmp.Diff(want, Measure(gold, scores, 0.62), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestMeasureDoesNotSplitEqualScores(t *testing.T) {
	same := corpus.Scores{Pro: 0.9, None: 0.1}
	if q := Measure([]corpus.Label{corpus.Pro, corpus.None}, []corpus.Scores{same, same}, 0.5); q.FoundAt80 != 0 || q.Right != 0.5 {
		t.Errorf("got %+v", q)
	}
}

func TestMeasureNothing(t *testing.T) {
	if q := Measure(nil, nil, 0.7); q != (Quality{Show: 0.7}) {
		t.Errorf("got %+v", q)
	}
}
