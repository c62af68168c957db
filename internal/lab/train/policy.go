package train

import (
	"math"

	"ethos/internal/corpus"
	"ethos/internal/corpus/graph"
)

const (
	// targetPrecision is above the 0.90 that ethos aims at, since the held-out sample
	// that it is reached on is small.
	targetPrecision = 0.92
	// usualStanceWeight serves where no speaker's stance is known.
	usualStanceWeight = 1.5
	// maxStanceWeight keeps the graph from overruling a text whose odds are 20 to 1.
	maxStanceWeight = 3
)

// fitPolicy finds the likeliest weight for a speaker's stance, and then the
// lowest confidence at which what the combined method shows reaches targetPrecision.
func fitPolicy(gold []corpus.Label, scores []corpus.Scores, stances []float64) corpus.Policy {
	loss := func(weight float64) (total float64) {
		for i, label := range gold {
			total -= math.Log(graph.Weigh(scores[i], stances[i], weight).Of(label) + 1e-6)
		}
		return total
	}
	policy := corpus.Policy{StanceWeight: usualStanceWeight}
	for tenths := range 10*maxStanceWeight + 1 {
		if weight := float64(tenths) / 10; loss(weight) < loss(policy.StanceWeight) {
			policy.StanceWeight = weight
		}
	}
	for percent := 50; percent < 100; percent++ {
		policy.Show = float64(percent) / 100
		var shown, right, expected float64
		for i, label := range gold {
			c := graph.Case{Text: scores[i], Speaker: graph.Position{Score: stances[i]}}
			if d, ok := graph.Combined.Decide(c, policy); ok {
				shown, expected = shown+1, expected+d.Confidence
				if d.Side == label {
					right++
				}
			}
		}
		if min(right, expected) >= targetPrecision*shown {
			break
		}
	}
	return policy
}
