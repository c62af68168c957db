package train

import (
	"math/rand/v2"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// mismatchedShare of the samples are also labelled none under an unrelated claim.
const mismatchedShare = 0.05

// augmented puts some samples under other claims, and adds a few as none under an unrelated one.
func augmented(all []model.Sample, topics *topic.Catalogue, random *rand.Rand) (epoch []model.Sample) {
	for _, s := range all {
		epoch = append(epoch, vary(s, random))
		if other, ok := mismatched(s, all, topics, random); ok {
			epoch = append(epoch, vary(other, random))
		}
	}
	return epoch
}

// mismatched now and then gives a sample again, as none under the topic of a random other one.
func mismatched(s model.Sample, all []model.Sample, topics *topic.Catalogue, random *rand.Rand) (model.Sample, bool) {
	other := all[random.IntN(len(all))].Topic
	ok := random.Float64() < mismatchedShare && unrelated(s.Input, other, topics)
	s.Topic = other
	return model.Sample{Input: s.Input, Task: s.Task, Label: corpus.None}, ok
}

// unrelated reports whether a text can be trusted to take no side on another topic.
func unrelated(in model.Input, other *topic.Topic, topics *topic.Catalogue) bool {
	return other != in.Topic && len(other.Find(in.Text)) == 0 && len(other.Find(in.Topic.Claim)) == 0 &&
		!slices.ContainsFunc(topics.Related(in.Topic.Name), func(r topic.Relation) bool { return r.Topic == other })
}

// some picks at most n values.
func some[T any](all []T, n int, random *rand.Rand) []T {
	picked := make([]T, min(n, len(all)))
	for i, at := range random.Perm(len(all))[:len(picked)] {
		picked[i] = all[at]
	}
	return picked
}
