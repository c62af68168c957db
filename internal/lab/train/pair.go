package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// mostRepeats is how often an epoch may repeat one text of a topic's rarer side.
const mostRepeats = 3

// Pair trains the model that judges whether two arguments take the same side. It
// reads each against the claim, knowing that it takes one. Unlike the stance
// model it learns both sides of a topic equally, so the usual side is no clue.
func Pair(ctx context.Context, o EncoderOptions) error {
	s, err := o.trainingSet(ctx)
	if err != nil {
		return err
	}
	arguments, err := s.readArguments(ctx, o.Arguments)
	if err != nil {
		return err
	}
	marked, err := s.marked(ctx, o.Arguments)
	if err != nil {
		return err
	}
	marked = slices.DeleteFunc(marked, func(x model.Sample) bool { return len(x.Spans) != 1 })
	random := rand.New(rand.NewPCG(o.Seed, 4))
	epochs := make([][]model.Sample, o.Epochs)
	for i := range epochs {
		own, published := evened(sided(s.learn), random), sided(some(arguments, argumentsPerEpoch, random))
		epochs[i] = varyAll(slices.Concat(own, published, marked), random)
	}
	return o.fitLearner(ctx, model.Pair, epochs, evened(sided(slices.Concat(s.check, s.unseen)), random))
}

// sided are the statements that take a side.
func sided(all []model.Sample) (samples []model.Sample) {
	for _, l := range all {
		if l.Task == model.Statement && l.Label != corpus.None {
			samples = append(samples, l)
		}
	}
	return samples
}

// evened draws as many texts for as against each topic's claim.
func evened(all []model.Sample, random *rand.Rand) (drawn []model.Sample) {
	var topics []*topic.Topic
	sides := map[*topic.Topic]map[corpus.Label][]model.Sample{}
	for _, x := range some(all, len(all), random) {
		if sides[x.Topic] == nil {
			topics, sides[x.Topic] = append(topics, x.Topic), map[corpus.Label][]model.Sample{}
		}
		sides[x.Topic][x.Label] = append(sides[x.Topic][x.Label], x)
	}
	for _, t := range topics {
		pro, con := sides[t][corpus.Pro], sides[t][corpus.Con]
		for i := range min((len(pro)+len(con))/2, mostRepeats*min(len(pro), len(con))) {
			drawn = append(drawn, pro[i%len(pro)], con[i%len(con)])
		}
	}
	return drawn
}
