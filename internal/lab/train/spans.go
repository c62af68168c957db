package train

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// ukpSubjects are those of UKP and AURC. The spans model never meets them, so that
// both sets stay a fair test of it.
var ukpSubjects = []string{"abortion", "cloning", "death penalty", "gun control", "marijuana legalization",
	"minimum wage", "nuclear energy", "school uniforms"}

// How many of each kind of text without marked spans an epoch takes.
const (
	wholeArgumentsPerEpoch = 2000
	statementsPerEpoch     = 2500
	joinedPerEpoch         = 500
	// checkFolds is into how many parts the topics are cut. The first stops training.
	checkFolds = 10
)

// Spans trains the model that finds argument sentences and spans.
func Spans(ctx context.Context, o EncoderOptions) error {
	if o.Arguments == "" {
		return corpus.WithField(errors.New("the spans model needs the folder of published sets"), "arguments")
	}
	s, err := o.trainingSet(ctx, ukpSubjects...)
	if err != nil {
		return err
	}
	c := spanSet{topics: o.Topics, random: rand.New(rand.NewPCG(o.Seed, 3))}
	if err := c.gather(ctx, s, o.Arguments); err != nil {
		return err
	}
	epochs := make([][]model.Sample, o.Epochs)
	for i := range epochs {
		epochs[i] = c.epoch()
	}
	return o.fitLearner(ctx, model.Spans, epochs, c.check)
}

// spanSet is the training set of the spans model.
type spanSet struct {
	topics *topic.Catalogue
	random *rand.Rand
	// marked have spans, arguments are a span each, and statements have a label only.
	marked, arguments, statements, check []model.Sample
}

func (c *spanSet) gather(ctx context.Context, s *trainingSet, dir string) error {
	marked, err := s.marked(ctx, dir)
	if err != nil {
		return err
	}
	for _, x := range marked {
		if model.Fold(x.Topic.Name, checkFolds) == 0 {
			c.check = append(c.check, x)
		} else {
			c.marked = append(c.marked, x)
		}
	}
	arguments, err := s.readArguments(ctx, dir)
	for _, l := range arguments {
		single := len(text.Sentences(l.Text)) == 1
		l.Text = strings.TrimRight(l.Text, ". ")
		if single && model.Fold(l.Topic.Name, checkFolds) != 0 && l.Text != "" {
			c.arguments = append(c.arguments, withSpans(l.Input, []corpus.Span{{End: len(l.Text), Label: l.Label}}))
		}
	}
	for _, l := range s.learn {
		if l.Task == model.Statement && (l.Label == corpus.None || l.Reasoned != nil) && !s.excluded.In(l.Text) {
			if l.Label != corpus.None && !*l.Reasoned {
				l.Label = corpus.None
			}
			c.statements = append(c.statements, l)
		}
	}
	return err
}

func (c *spanSet) epoch() []model.Sample {
	all := slices.Concat(c.marked, some(c.arguments, wholeArgumentsPerEpoch, c.random),
		some(c.statements, statementsPerEpoch, c.random), c.joined())
	for _, l := range all {
		if other, ok := mismatched(l, all, c.topics, c.random); ok {
			all = append(all, other)
		}
	}
	return varyAll(all, c.random)
}

// joints are what stands before and between two opposed arguments.
var joints = [][2]string{
	{"While ", ", "}, {"Although ", ", "}, {"", ", but "}, {"", "; however, "}, {"", ", yet "}, {"", ", even though "},
	{"Some say that ", ", while others argue that "}, {"It is true that ", ", but "},
	{"On the one hand ", ", on the other hand "},
}

// joined makes sentences that hold both sides, which are rare in the marked ones.
func (c *spanSet) joined() (all []model.Sample) {
	waiting := map[*topic.Topic]model.Sample{}
	clause := func(x model.Sample) string {
		first, size := utf8.DecodeRuneInString(x.Text)
		return string(unicode.ToLower(first)) + x.Text[size:]
	}
	for _, b := range some(c.arguments, len(c.arguments), c.random) {
		a, ok := waiting[b.Topic]
		if len(all) == joinedPerEpoch || len(b.Text) > 110 {
			continue
		}
		if waiting[b.Topic] = b; ok && a.Label != b.Label {
			joint := joints[c.random.IntN(len(joints))]
			first := joint[0] + clause(a)
			whole := first + joint[1] + clause(b)
			spans := []corpus.Span{{Start: len(joint[0]), End: len(first), Label: a.Label},
				{Start: len(first) + len(joint[1]), End: len(whole), Label: b.Label}}
			all = append(all, withSpans(model.Input{Topic: b.Topic, Text: whole + "."}, spans))
		}
	}
	return all
}
