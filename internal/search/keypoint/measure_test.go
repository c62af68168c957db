package keypoint

import (
	"context"
	"strings"
	"testing"

	"ethos/internal/model/embed"
)

// meanings embeds a text as mostly the topic, and a little of what it is about.
type meanings struct{}

func (meanings) Embed(_ context.Context, texts []string) (vectors []embed.Vector, _ error) {
	for _, s := range texts {
		v := embed.Vector{3, 0, 0}
		for word, axis := range map[string]int{"hunger": 1, "starving": 1, "layoffs": 2} {
			if strings.Contains(s, word) {
				v[axis] = 1
			}
		}
		vectors = append(vectors, v.Unit())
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
		if got := space.Similarity(0, 2); got > 0.01 {
			t.Errorf("%s: two reasons on one topic have a likeness of %.2f", m.Name(), got)
		}
		if got := space.Similarity(0, 1); (got >= m.Threshold()) != (m.Embedder != nil) {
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
