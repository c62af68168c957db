package keypoint

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
)

// meanings embeds a text as mostly the topic, and a little of what it is about.
type meanings struct{}

func (meanings) Embed(_ context.Context, texts []string) (vectors []Vector, _ error) {
	for _, s := range texts {
		v := Vector{3, 0, 0}
		for word, axis := range map[string]int{"hunger": 1, "starving": 1, "layoffs": 2} {
			if strings.Contains(s, word) {
				v[axis] = 1
			}
		}
		vectors = append(vectors, v.unit())
	}
	return vectors, nil
}

func TestLikenessLeavesOutTheTopic(t *testing.T) {
	texts := []string{"The minimum wage ends hunger.", "The minimum wage feeds the starving.", "The minimum wage brings layoffs."}
	for _, m := range []Measure{{}, {meanings{}}} {
		space, err := m.Place(t.Context(), wage, texts)
		if err != nil {
			t.Fatal(err)
		}
		if got := space.Likeness(0, 2); got > 0.01 {
			t.Errorf("%s: two reasons on one topic have a likeness of %.2f", m.Name(), got)
		}
		if got := space.Likeness(0, 1); (got >= m.Threshold()) != (m.Embedder != nil) {
			t.Errorf("%s: one reason in other words has a likeness of %.2f", m.Name(), got)
		}
	}
}

func TestARivalLowersAMatch(t *testing.T) {
	space, _ := Measure{}.Place(t.Context(), wage, []string{"hunger", "hunger and layoffs", "layoffs", "hunger"})
	best, sure := space.Match(0, []int{2, 3})
	if _, torn := space.Match(1, []int{2, 3}); best != 1 || sure < 0.99 || torn > sure/2 {
		t.Errorf("got point %d at %.2f, and %.2f for a text that fits both", best, sure, torn)
	}
}

func TestAnEmbeddingDoesNotDependOnItsBatch(t *testing.T) {
	e, err := loadEncoder(encodertest.Checkpoint(t, "bert", []string{"cooks", "eat"}))
	if err != nil {
		t.Fatal(err)
	}
	all, err := e.Embed(t.Context(), append(slices.Repeat([]string{"eat"}, batch), "cooks eat"))
	if err != nil {
		t.Fatal(err)
	}
	alone, _ := e.Embed(t.Context(), []string{"cooks eat"})
	if got := all[batch]; !slices.Equal(got, alone[0]) || slices.Equal(got, all[0]) || math.Abs(float64(got.dot(got))-1) > 1e-4 {
		t.Errorf("got %v in a batch and %v alone, want one unit vector of its own", got, alone[0])
	}
}
