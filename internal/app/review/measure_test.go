package review

import (
	"math"
	"slices"
	"testing"

	"ethos/internal/corpus"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.0005 {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

// The worked example of Wikipedia's "Fleiss' kappa": 14 raters, 10 subjects, 5 categories.
func TestFleissKappaOfThePublishedExample(t *testing.T) {
	var items [][]int
	for _, counts := range [][]int{
		{0, 0, 0, 0, 14}, {0, 2, 6, 4, 2}, {0, 0, 3, 5, 6}, {0, 3, 9, 2, 0}, {2, 2, 8, 1, 1},
		{7, 7, 0, 0, 0}, {3, 2, 6, 3, 0}, {2, 5, 3, 2, 2}, {6, 5, 2, 1, 0}, {0, 2, 2, 3, 7},
	} {
		var labels []int
		for category, n := range counts {
			labels = append(labels, slices.Repeat([]int{category}, n)...)
		}
		items = append(items, labels)
	}
	a := agreement(items)
	near(t, "the agreement", a.Observed, 0.378)
	near(t, a.Measure+"'s kappa", *a.Kappa, 0.210)
}

// The worked example of Wikipedia's "Cohen's kappa": two readers of 50 proposals.
// Pooling their shares, as Fleiss does, would give 0.394.
func TestCohenKappaOfThePublishedExample(t *testing.T) {
	pairs := func(n int, a, b bool) [][]bool { return slices.Repeat([][]bool{{a, b}}, n) }
	a := agreement(slices.Concat(pairs(20, true, true), pairs(5, true, false), pairs(10, false, true), pairs(15, false, false)))
	near(t, "the agreement", a.Observed, 0.7)
	near(t, a.Measure+"'s kappa", *a.Kappa, 0.4)
}

func TestKappaIsUndefinedWithoutVariety(t *testing.T) {
	if a := agreement([][]int{{1, 1}, {1, 1}}); a.Observed != 1 || a.Kappa != nil {
		t.Errorf("got %+v", a)
	}
	if a := agreement([][]int{{1}, {2}}); a != nil {
		t.Errorf("one reviewer agrees with somebody: %+v", a)
	}
}

func TestWilsonsInterval(t *testing.T) {
	for _, want := range []Share{{Right: 81, Of: 263, Low: 0.2553, High: 0.3662}, {Right: 0, Of: 20, High: 0.1611}, {Right: 20, Of: 20, Low: 0.8389, High: 1}} {
		got := shareOf(want.Right, want.Of)
		near(t, "the lower end", got.Low, want.Low)
		near(t, "the upper end", got.High, want.High)
	}
}

func TestAVerdictNeedsMostOfThoseWhoCouldTell(t *testing.T) {
	const pro, con, none = corpus.Pro, corpus.Con, corpus.None
	for _, c := range [][]corpus.Label{ // the verdict, then the labels
		{pro, pro, pro, con}, {con, con, Unsure, Unsure}, {Unsure, pro, con}, {Unsure, pro, con, none}, {Unsure, Unsure}, {none, none},
	} {
		if got := verdict(c[1:]); got != c[0] {
			t.Errorf("%v gives %s, want %s", c[1:], got, c[0])
		}
	}
}

// The counts are those that the precision and recall in the thesis's table 14 imply for its 100 quotations.
func TestTheMeasuresAreThoseOfTheThesis(t *testing.T) {
	some := func(n int, ethos, verdict corpus.Label) []Result {
		return slices.Repeat([]Result{{drawn: drawn{Ethos: ethos}, Verdict: verdict}}, n)
	}
	const pro, con = corpus.Pro, corpus.Con
	g := groupOf("quotation", slices.Concat(some(33, pro, pro), some(18, con, con), some(10, pro, con), some(5, con, pro), some(34, pro, corpus.None), some(7, con, Unsure)))
	near(t, "the accuracy on sided items", g.Sided.Value, 0.773)
	near(t, "macro F1", *g.MacroF1, 0.760)
	near(t, "the accuracy", g.Accuracy.Value, 0.51)
	if g.Undecided != 7 {
		t.Errorf("%d items have no verdict, want 7", g.Undecided)
	}
}
