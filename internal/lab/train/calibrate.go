package train

import (
	"context"
	"fmt"
	"math"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/linear"
	"ethos/internal/model/tuned"
)

const (
	// sparingCost is the share by which the log loss may rise so that the first
	// pass can answer its sure cases alone.
	sparingCost = 0.02
	// fewestNew is how many held-out texts on new claims it takes to calibrate them apart.
	fewestNew = 100
)

// checked are held-out texts with what the two models say of them.
type checked struct {
	examples []Example
	opinions []tuned.Opinion
	gold     []corpus.Label
}

func (c *checked) add(x Example, o tuned.Opinion) {
	c.examples, c.opinions, c.gold = append(c.examples, x), append(c.opinions, o), append(c.gold, x.Label)
}

// calibrate trains the first pass, and fits all that turns scores into
// decisions on texts that neither model has learnt from.
func (o EncoderOptions) calibrate(ctx context.Context, manifest *tuned.Manifest, e tuned.Encoder, s *syllabus) (*linear.Model, error) {
	first, examples, heldOut, err := fitLinear(ctx, o.Data, o.Topics)
	if err != nil {
		return nil, err
	}
	earlier := manifest.Tasks
	manifest.Taught, manifest.Learnt, manifest.Tasks = nil, claimsOf(s.learn), map[model.Task]tuned.Blending{}
	for _, x := range examples[model.Statement] {
		if !slices.Contains(s.leftOut, x.Topic.Name) {
			manifest.Taught = append(manifest.Taught, x.Topic.Claim)
		}
	}
	manifest.Taught = slices.Compact(slices.Sorted(slices.Values(manifest.Taught)))

	for _, task := range tasks {
		unseen := map[[3]string]corpus.Scores{}
		for i, x := range examples[task] {
			unseen[[3]string{x.Topic.Name, x.Person, x.Text}] = heldOut[task].People[i]
		}
		check := slices.DeleteFunc(slices.Concat(s.check, s.apart), func(l lesson) bool { return l.task != task })
		inputs := make([]model.Input, len(check))
		for i, l := range check {
			inputs[i] = l.input
		}
		logits, _, err := e.Ask(ctx, task, inputs)
		if err != nil {
			return nil, err
		}
		// The extra texts on taught claims were picked for being hard, so they are
		// no fair sample, and fall in neither set.
		var taught, fresh, apart checked
		for i, l := range check {
			if slices.Contains(s.leftOut, l.Topic) || keptApart(l.input.Topic) {
				apart.add(l.Example, tuned.Opinion{Logits: logits[i]})
			} else if manifest.Knows(l.input) != tuned.Taught {
				fresh.add(l.Example, tuned.Opinion{Logits: logits[i]})
			} else if scores, ok := unseen[[3]string{l.input.Topic.Name, l.input.Person, l.input.Text}]; ok {
				taught.add(l.Example, tuned.Opinion{Logits: logits[i], First: scores})
			}
		}
		blending := blend(taught, fresh)
		// A run that goes on to learn every topic has none left to fit this on.
		if blending.Unseen = earlier[task].Unseen; len(apart.gold) >= fewestNew {
			blending.Unseen = tuned.Calibrate(apart.opinions, apart.gold, false)
		}
		manifest.Tasks[task] = blending
		scores, spared := make([]corpus.Scores, len(taught.gold)), 0
		for i, opinion := range taught.opinions {
			if scores[i] = blending.Scores(opinion, tuned.Taught); blending.Spares(opinion.First) {
				spared++
			}
		}
		_, _ = fmt.Fprintf(o.Log, "%s: log loss %.3f on %d held-out texts, of which the first pass answers %d\n", task, taught.loss(blending), len(scores), spared)
		if task != model.Statement {
			continue
		}
		stances := make([]float64, len(scores))
		if o.Stances != nil {
			if stances, err = o.Stances(taught.examples); err != nil {
				return nil, err
			}
		}
		manifest.Policy = fitPolicy(taught.gold, scores, stances)
		_, _ = fmt.Fprintf(o.Log, "a side is shown from a confidence of %.2f, and a stance weighs %.1f\n", manifest.Policy.Show, manifest.Policy.StanceWeight)
	}
	return first, nil
}

func blend(taught, fresh checked) tuned.Blending {
	if len(fresh.gold) < fewestNew {
		fresh = taught
	}
	b := tuned.Blending{Sure: 1, Taught: tuned.Calibrate(taught.opinions, taught.gold, true), Learnt: tuned.Calibrate(fresh.opinions, fresh.gold, false)}
	limit := taught.loss(b) * (1 + sparingCost)
	for percent := 99; percent >= 70; percent-- {
		cheaper := b
		if cheaper.Sure = float64(percent) / 100; taught.loss(cheaper) > limit {
			break
		}
		b = cheaper
	}
	return b
}

func (c checked) loss(b tuned.Blending) float64 {
	total := 0.0
	for i, o := range c.opinions {
		total -= math.Log(b.Scores(o, tuned.Taught).Of(c.gold[i]) + 1e-6)
	}
	return total / float64(max(1, len(c.gold)))
}
