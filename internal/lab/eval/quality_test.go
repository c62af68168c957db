package eval

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"ethos/internal/corpus"
	"ethos/internal/lab/train"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/text/topic"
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
		Pro:     ClassQuality{Rows: 3, Precision: 3. / 4, Recall: 1, F1: 6. / 7},
		Con:     ClassQuality{Rows: 3, Precision: 1. / 2, Recall: 1. / 3, F1: 2. / 5},
		None:    ClassQuality{Rows: 2, Precision: 1. / 2, Recall: 1. / 2, F1: 1. / 2},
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

func TestLinearModelBeatsTheBaseline(t *testing.T) {
	const dir = "../../../../shared/data/labelled"
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("the labelled texts are absent: %v", err)
	}
	m, err := linear.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	// The floors are TF-IDF logistic regression's figures, and what search needs.
	for task, floor := range map[model.Task]Quality{
		model.Evidence:  {MacroF1: 0.615, FoundAt80: 0.30, FoundAt90: 0.13},
		model.Statement: {MacroF1: 0.686, FoundAt80: 0.53, FoundAt90: 0.43, Right: 0.85, Found: 0.45},
	} {
		examples, err := train.Load(dir, task)
		if err != nil {
			t.Fatal(err)
		}
		examples = slices.DeleteFunc(examples, func(e train.Example) bool { return e.Split != "dev" })
		predictions, err := Classify(t.Context(), m, topic.Builtin(), task, examples)
		if err != nil {
			t.Fatal(err)
		}
		var gold []corpus.Label
		var scores []corpus.Scores
		for i, e := range examples {
			gold, scores = append(gold, e.Label), append(scores, predictions[i].Scores)
		}
		q := Measure(gold, scores, m.Policy().Show)
		t.Logf("%s: %+v", task, q)
		if q.MacroF1 <= floor.MacroF1 || q.FoundAt80 <= floor.FoundAt80 || q.FoundAt90 <= floor.FoundAt90 || q.Right < floor.Right || q.Found < floor.Found {
			t.Errorf("%s is below %+v", task, floor)
		}
	}
}
