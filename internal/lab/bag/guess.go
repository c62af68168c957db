package bag

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// guesser returns the guesses for a sample, or for its words in turn. A dummy's
// draws are seeded by the sample, so that they do not depend on its batch.
func (l *Learner) guesser(s model.Input) func() corpus.Scores {
	counts := l.Counts
	if onTopic := l.ByTopic[topicOf(s)]; onTopic.sum() > 0 {
		counts = onTopic
	}
	if l.options.Method != Dummy {
		return func() corpus.Scores { return sure(slices.Index(counts[:], slices.Max(counts[:]))) }
	}
	stream := fnv.New64a()
	_, _ = stream.Write([]byte(topicOf(s) + "\n" + s.Person + "\n" + s.Text + "\n" + s.Other))
	random := rand.New(rand.NewPCG(l.options.Seed, stream.Sum64()))
	odds := counts
	for c, weight := range weightsOf(counts, l.options.Balanced) {
		odds[c] *= weight
	}
	return func() corpus.Scores {
		c := 0
		for left := random.Float64() * odds.sum(); c < classes-1 && left >= odds[c]; c++ {
			left -= odds[c]
		}
		return sure(c)
	}
}

func sure(class int) corpus.Scores {
	var one byClass
	one[class] = 1
	return corpus.Shares(one)
}
