package sameside

import (
	"context"
	"math"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
	"ethos/internal/text/topic"
)

// DefaultPaths is how pairs are decided where nothing else is asked.
var DefaultPaths = Paths{Length: 4}

// batchSize is how many texts a model is given at once.
const batchSize = 256

// Pair is two arguments on a topic. Pairs with one Topic pointer share a graph.
type Pair struct {
	Topic *topic.Topic
	A, B  string
	// Known is model.Same or model.Different where the answer is given.
	Known corpus.Label
}

// plain puts a pair in the one form that all its ways of writing share, so that
// no model sees which text came first.
func (p Pair) plain() Pair {
	a, b := strings.Join(strings.Fields(p.A), " "), strings.Join(strings.Fields(p.B), " ")
	return Pair{p.Topic, min(a, b), max(a, b), p.Known}
}

// Judge scores pairs with a stance classifier, a pair model or both.
type Judge struct {
	// Sides gives each text's side on the topic's claim.
	Sides model.Classifier
	// Pairs reads the two texts together.
	Pairs model.Learner
	// Progress, if set, is told of each pair that is done.
	Progress func(pairs int)
}

// Opinion is the log odds that two texts agree, by each model. A model that is
// missing has 0.
type Opinion struct {
	Sides, Pair float64
	// Learnt is true where the stance classifier was trained on the claim.
	Learnt bool
}

// Decide returns the probability that each pair agrees, through its topic's graph.
func (j Judge) Decide(ctx context.Context, pairs []Pair, paths Paths) ([]float64, error) {
	opinions, err := j.Opinions(ctx, pairs)
	if err != nil {
		return nil, err
	}
	scores := make([]float64, len(pairs))
	for i, o := range opinions {
		scores[i] = j.Score(o)
	}
	return Through(pairs, scores, paths), nil
}

// Score joins the two models' opinions. One model alone gives its own probability.
func (j Judge) Score(o Opinion) float64 {
	switch {
	case j.Sides == nil || j.Pairs == nil:
		return Weights{Sides: 1, Pair: 1}.Score(o)
	case o.Learnt:
		return LearntWeights.Score(o)
	}
	return UnseenWeights.Score(o)
}

// Through decides pairs of any topics, given a score for each that is not known.
func Through(pairs []Pair, scores []float64, paths Paths) []float64 {
	places := map[*topic.Topic][]int{}
	for i, p := range pairs {
		places[p.Topic] = append(places[p.Topic], i)
	}
	decided := make([]float64, len(pairs))
	for _, at := range places {
		edges := make([]Edge, len(at))
		for n, i := range at {
			p := pairs[i].plain()
			edges[n] = Edge{p.A, p.B, scores[i], p.Known != ""}
			if p.Known != "" {
				edges[n].Score = (1 + p.Known.Sign()) / 2
			}
		}
		for n, score := range Decide(edges, paths) {
			if decided[at[n]] = score; edges[n].Known {
				decided[at[n]] = edges[n].Score // also where another record says otherwise
			}
		}
	}
	return decided
}

// Opinions asks the models about each pair of two texts that is not known.
func (j Judge) Opinions(ctx context.Context, pairs []Pair) ([]Opinion, error) {
	all := make([]Opinion, 0, len(pairs))
	opinions, leans := map[Pair]Opinion{}, map[model.Input]float64{}
	for batch := range slices.Chunk(pairs, batchSize/2) {
		var fresh []Pair
		for _, p := range batch {
			p = p.plain()
			if _, seen := opinions[p]; !seen && p.Known == "" && p.A != p.B {
				opinions[p], fresh = Opinion{}, append(fresh, p)
			}
		}
		if err := j.lean(ctx, fresh, leans); err != nil {
			return nil, err
		}
		together, err := j.together(ctx, fresh)
		if err != nil {
			return nil, err
		}
		for i, p := range fresh {
			a, b := model.Input{Topic: p.Topic, Text: p.A}, model.Input{Topic: p.Topic, Text: p.B}
			encoder, isTuned := j.Sides.(*tuned.Model)
			opinions[p] = Opinion{logOdds(leans[a] * leans[b]), together[i], isTuned && encoder.Knows(a) != tuned.Unseen}
		}
		for _, p := range batch {
			all = append(all, opinions[p.plain()])
		}
		if j.Progress != nil {
			j.Progress(len(batch))
		}
	}
	return all, ctx.Err()
}

// lean adds to leans the texts that it lacks.
func (j Judge) lean(ctx context.Context, pairs []Pair, leans map[model.Input]float64) error {
	var inputs []model.Input
	for _, p := range pairs {
		for _, text := range []string{p.A, p.B} {
			in := model.Input{Topic: p.Topic, Text: text}
			if _, seen := leans[in]; !seen {
				leans[in], inputs = 0, append(inputs, in)
			}
		}
	}
	if j.Sides == nil || len(inputs) == 0 {
		return nil
	}
	predictions, err := j.Sides.Classify(ctx, model.Statement, inputs)
	for i, p := range predictions {
		leans[inputs[i]] = leanOf(p.Scores)
	}
	return err
}

// together is the pair model's log odds.
func (j Judge) together(ctx context.Context, pairs []Pair) ([]float64, error) {
	odds := make([]float64, len(pairs))
	if j.Pairs == nil || len(pairs) == 0 {
		return odds, nil
	}
	var samples []model.Sample
	for _, p := range pairs {
		samples = append(samples, model.Sample{Input: model.Input{Topic: p.Topic, Text: p.A}, Other: p.B})
	}
	answers, err := j.Pairs.Predict(ctx, samples)
	for i, a := range answers {
		odds[i] = logOdds(leanOf(a.Scores))
	}
	return odds, err
}

// leanOf is P(pro) - P(con), given that the text takes a side.
func leanOf(s corpus.Scores) float64 {
	if s.Pro+s.Con == 0 {
		return 0
	}
	return (s.Pro - s.Con) / (s.Pro + s.Con)
}

// logOdds is bounded, so that no model is as sure as a known pair.
func logOdds(lean float64) float64 {
	const most = 0.9998
	return 2 * math.Atanh(max(-most, min(most, lean)))
}
