package eval

import (
	"os"
	"slices"
	"testing"

	"ethos/internal/corpus/metrics"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/text/topic"
)

func TestLinearModelBeatsTheBaseline(t *testing.T) {
	const dir = "../../../../shared/data/labelled"
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("the labelled texts are absent: %v", err)
	}
	m, err := linear.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	report, err := Test{Dir: dir, Split: "dev", Model: m, Topics: topic.Builtin()}.Run(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	// The floors are TF-IDF logistic regression's figures, and what search needs.
	for task, floor := range map[model.Task]metrics.Quality{
		model.Evidence:  {MacroF1: 0.615, FoundAt80: 0.30, FoundAt90: 0.13},
		model.Statement: {MacroF1: 0.686, FoundAt80: 0.53, FoundAt90: 0.43, Right: 0.85, Found: 0.45},
	} {
		q := report.Texts[slices.IndexFunc(report.Texts, func(q TaskQuality) bool { return q.Task == task })]
		t.Logf("%s: %+v", task, q)
		if q.MacroF1 <= floor.MacroF1 || q.FoundAt80 <= floor.FoundAt80 || q.FoundAt90 <= floor.FoundAt90 || q.Right < floor.Right || q.Found < floor.Found {
			t.Errorf("%s is below %+v", task, floor)
		}
	}
}
