package tunable

import (
	"context"
	"fmt"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/tuned"
	"ethos/internal/text/topic"
)

// argument is one text of a pair.
type argument struct {
	topic *topic.Topic
	text  string
}

// argumentsOf lists the distinct texts of some pairs, and each pair's two places in that list.
func argumentsOf(pairs []model.Sample) (texts []model.Sample, ends [][2]int) {
	places := map[argument]int{}
	ends = make([][2]int, len(pairs))
	for i, p := range pairs {
		for end, text := range [2]string{p.Text, p.Other} {
			at, seen := places[argument{p.Topic, text}]
			if !seen {
				at, texts = len(texts), append(texts, model.Sample{Input: model.Input{Topic: p.Topic, Text: text}})
				places[argument{p.Topic, text}] = at
			}
			ends[i][end] = at
		}
	}
	return texts, ends
}

// sided turns pairs into texts with a side each. Connected pairs split their texts
// into two camps, and the network as it stands says which of them is pro.
func (l *Learner) sided(ctx context.Context, pairs []model.Sample) ([]model.Sample, error) {
	texts, ends := argumentsOf(pairs)
	guesses, err := l.predict(ctx, texts)
	if err != nil {
		return nil, err
	}
	incident := make([][]int, len(texts))
	for i, end := range ends {
		incident[end[0]], incident[end[1]] = append(incident[end[0]], i), append(incident[end[1]], i)
	}
	for root := range texts {
		if texts[root].Label != "" {
			continue
		}
		texts[root].Label = corpus.Pro
		camps, lean := []int{root}, 0.0
		for next := 0; next < len(camps); next++ {
			at := camps[next]
			lean += texts[at].Label.Sign() * (guesses[at].Scores.Pro - guesses[at].Scores.Con)
			for _, i := range incident[at] {
				if other := ends[i][0] + ends[i][1] - at; texts[other].Label == "" {
					texts[other].Label, camps = corpus.SideOf(texts[at].Label.Sign()*pairs[i].Label.Sign()), append(camps, other)
				}
			}
		}
		for i := 0; lean < 0 && i < len(camps); i++ {
			texts[camps[i]].Label = texts[camps[i]].Label.Opposite()
		}
	}
	return texts, nil
}

// predictApart gives the probability that both texts take the same side.
func (l *Learner) predictApart(ctx context.Context, pairs []model.Sample) ([]corpus.Prediction, error) {
	texts, ends := argumentsOf(pairs)
	sides, err := l.predict(ctx, texts)
	if err != nil {
		return nil, err
	}
	answers := make([]corpus.Prediction, len(pairs))
	for i, end := range ends {
		a, b := sides[end[0]].Scores, sides[end[1]].Scores
		same := a.Pro*b.Pro + a.Con*b.Con
		answers[i].Scores = corpus.Scores{Pro: same, Con: 1 - same}
	}
	return answers, nil
}

// entails says whether the base can tell a text's side before any training.
func (l *Learner) entails() bool {
	for _, label := range l.Labels {
		if strings.EqualFold(label, tuned.Outputs[0]) {
			return true
		}
	}
	return false
}

func (l *Learner) fitApart(ctx context.Context, learn, check []model.Sample) (err error) {
	if l.Network == nil {
		if err := l.open(ctx, nil); err != nil {
			return err
		}
		l.Prepare(l.Precision)
		if !l.entails() {
			_, _ = fmt.Fprintln(l.log, "warning: the base has no entailment head, so it guesses which camp of each group of linked pairs is pro, "+
				"and learns little from small groups; use the default base, or leave apart out")
		}
	}
	if learn, err = l.sided(ctx, learn); err != nil {
		return err
	}
	if check, err = l.sided(ctx, check); err != nil {
		return err
	}
	return l.fit(ctx, learn, check)
}
