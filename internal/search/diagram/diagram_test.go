package diagram

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func small(t *testing.T, f Filter) Graph {
	t.Helper()
	topics, err := topic.Builtin().With(strings.NewReader(`
- {topic: Zoos, claim: Zoos should stay open}
- {topic: aquariums, claim: Aquariums should stay open, kind: expanded}`))
	if err != nil {
		t.Fatal(err)
	}
	return narrow([]corpus.Correlation{
		{A: "Zoos", B: "abortion", Score: -0.9, Support: 20, People: 22},
		{A: "Zoos", B: "aquariums", Score: 0.3, Support: 80, People: 200},
		{A: "abortion", B: "gun control", Score: 0.6, Support: 40, People: 50},
	}, topics, f)
}

func TestFilter(t *testing.T) {
	for f, want := range map[Filter]string{
		{}:                                 "abortion, aquariums, gun control, Zoos",
		{MinSupport: 80}:                   "aquariums, Zoos",
		{MinStrength: 0.9}:                 "abortion, Zoos",
		{MinSupport: 21, MinStrength: 0.5}: "abortion, gun control",
		{MinSupport: 81}:                   "",
	} {
		g := small(t, f)
		var names []string
		for _, n := range g.Topics {
			names = append(names, n.Topic)
		}
		if got := strings.Join(names, ", "); got != want || g.AllTopics != 4 || g.AllCorrelations != 3 {
			t.Errorf("%+v gives %q of %d topics and %d correlations, want %q of 4 and 3", f, got, g.AllTopics, g.AllCorrelations, want)
		}
	}
}

func TestDefaultLeavesOutTheLeastSupported(t *testing.T) {
	for name, c := range map[string]struct {
		support     func(i int) int
		kept, least int
	}{
		"all differ":         {func(i int) int { return i + 1 }, DefaultArcs, 301},
		"a tie is never cut": {func(i int) int { return i/200 + 1 }, 200, 3},
		"all tie":            {func(int) int { return 11 }, 600, 11},
	} {
		var all []corpus.Correlation
		for i := range 600 {
			all = append(all, corpus.Correlation{A: fmt.Sprint("a", i%85), B: fmt.Sprint("b", i/7), Score: 0.5, Support: c.support(i)})
		}
		if g := narrow(all, topic.Builtin(), Filter{}); len(g.Correlations) != c.kept || g.MinSupport != c.least {
			t.Errorf("%s: %d from support %d, want %d from %d", name, len(g.Correlations), g.MinSupport, c.kept, c.least)
		}
		if g := narrow(all, topic.Builtin(), Filter{MinSupport: 1}); len(g.Correlations) != 600 {
			t.Errorf("%s: support 1 keeps %d", name, len(g.Correlations))
		}
	}
}

func TestArcsShowSignStrengthSupportAndExpansion(t *testing.T) {
	arcs := small(t, Filter{}).Arcs()
	if len(arcs.Agreeing) != 2 || len(arcs.Opposing) != 1 {
		t.Fatalf("%+v", arcs)
	}
	middling, wide, strong := arcs.Agreeing[0], arcs.Agreeing[1], arcs.Opposing[0]
	if strong.Width >= middling.Width || middling.Width >= wide.Width {
		t.Errorf("widths %v, %v, %v do not follow support", strong.Width, middling.Width, wide.Width)
	}
	if wide.Opacity >= middling.Opacity || middling.Opacity >= strong.Opacity {
		t.Errorf("opacities %v, %v, %v do not follow strength", wide.Opacity, middling.Opacity, strong.Opacity)
	}
	if !wide.Dashed || middling.Dashed || strong.Dashed {
		t.Errorf("only the arc to aquariums is dashed: %+v", arcs)
	}
	if want := "M100 0.5a97.0 1.5 0 0 0 0 3"; strong.Path != want || strong.From != 3 || strong.To != 0 {
		t.Errorf("from the first row to the last, leftward, is %q: %+v", want, strong)
	}
}

func crowd(counts map[corpus.Source]int) (all []corpus.Stance) {
	for source, n := range counts {
		for i := range n {
			score := []float64{1, -0.8, 0.6}[i%3]
			all = append(all, corpus.Stance{Person: fmt.Sprint(source, i), Score: score, Stance: corpus.SideOf(score), Source: source})
		}
	}
	return all
}

func TestSampleIsStratified(t *testing.T) {
	for _, c := range []struct{ have, want [3]int }{
		{[3]int{100, 200, 300}, [3]int{5, 10, 15}},
		{[3]int{1, 2, 5000}, [3]int{1, 1, 28}},
		{[3]int{1, 29, 1}, [3]int{1, 28, 1}},
		{[3]int{2, 0, 7}, [3]int{2, 0, 7}},
		{},
	} {
		sources := []corpus.Source{corpus.FromSeed, corpus.FromPrediction, corpus.FromStatements}
		var got [3]int
		for _, m := range draw(crowd(map[corpus.Source]int{sources[0]: c.have[0], sources[1]: c.have[1], sources[2]: c.have[2]}), 1).People {
			got[slices.Index(sources, m.Source)]++
			if m.Inferred != (m.Source != corpus.FromSeed) {
				t.Errorf("%+v", m)
			}
		}
		if got != c.want {
			t.Errorf("of %v: %v, want %v", c.have, got, c.want)
		}
	}
}

func TestSeedFixesTheSample(t *testing.T) {
	all := crowd(map[corpus.Source]int{corpus.FromSeed: 90, corpus.FromStatements: 90})
	first := draw(all, 7)
	slices.Reverse(all)
	if diff := cmp.Diff(first, draw(all, 7)); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(first.People, draw(all, 8).People) {
		t.Error("another seed gives the same people")
	}
	if want := (Stratum{Source: corpus.FromSeed, Pro: 60, Con: 30, Sampled: 15}); first.Sources[0] != want {
		t.Errorf("%+v, want %+v", first.Sources[0], want)
	}
}

func TestRadialPutsSurerNearerAndKeepsNamesApart(t *testing.T) {
	for n := 1; n <= SampleSize; n++ {
		spokes := draw(crowd(map[corpus.Source]int{corpus.FromPrediction: n}), 1).Radial().Spokes
		for i, s := range spokes {
			want := map[float64]float64{1: innerRadius, -0.8: (innerRadius + outerRadius) / 2, 0.6: outerRadius}[s.Score]
			if got := math.Hypot(s.Mark.X, s.Mark.Y); math.Abs(got-want) > 0.1 {
				t.Errorf("a score of %v lies at %v, want %v", s.Score, got, want)
			}
			for _, other := range spokes[:i] {
				if s.Label.X*other.Label.X > 0 && math.Abs(s.Label.Y-other.Label.Y) < 30 {
					t.Errorf("of %d, names %d and %d touch", n, other.Number, s.Number)
				}
			}
		}
	}
	weak := draw([]corpus.Stance{{Score: -0.05, Stance: corpus.Con, Source: corpus.FromPrediction}}, 1).Radial()
	if mark := weak.Spokes[0].Mark; math.Hypot(mark.X, mark.Y) > outerRadius || weak.Rings[2].Score != 0 {
		t.Errorf("the scale does not reach a weak score: %+v", weak)
	}
}

func TestPieHasEverybodyNotJustTheSample(t *testing.T) {
	pie := draw(crowd(map[corpus.Source]int{corpus.FromSeed: 100, corpus.FromStatements: 300}), 1).Radial().Slices
	if want := "M0 0L0 -60A60 60 0 0 1 42.43 -42.43A60 60 0 0 1 60 -0Z"; len(pie) != 2 || pie[0].Path != want {
		t.Errorf("a quarter is %q: %+v", want, pie)
	}
}
