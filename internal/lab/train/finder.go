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

// ukpSubjects are those of UKP and AURC. The finder never meets them, so that
// both sets stay a fair test of it.
var ukpSubjects = []string{"abortion", "cloning", "death penalty", "gun control", "marijuana legalization", "minimum wage", "nuclear energy", "school uniforms"}

// How many of each kind of text without marked spans an epoch takes.
const (
	wholeArgumentsPerEpoch = 2000
	statementsPerEpoch     = 2500
	joinedPerEpoch         = 500
	// checkFolds is into how many parts the topics are cut. The first stops training.
	checkFolds = 10
)

// Finder trains the model that finds argument sentences and spans.
func Finder(ctx context.Context, o EncoderOptions) error {
	if o.Arguments == "" {
		return errors.New("the finder learns from published sets; name their folder with --arguments")
	}
	s, err := o.syllabus(ctx, ukpSubjects...)
	if err != nil {
		return err
	}
	c := course{topics: o.Topics, random: rand.New(rand.NewPCG(o.Seed, 3))}
	if err := c.gather(ctx, s, o.Arguments); err != nil {
		return err
	}
	epochs := make([][]model.Sample, o.Epochs)
	for i := range epochs {
		epochs[i] = c.epoch()
	}
	return o.fitLearner(ctx, model.Spans, epochs, c.check)
}

// course is what the finder learns from.
type course struct {
	topics *topic.Catalogue
	random *rand.Rand
	// marked have spans, arguments are a span each, and statements have a label only.
	marked, arguments, statements, check []model.Sample
}

func (c *course) gather(ctx context.Context, s *syllabus, dir string) error {
	marked, err := s.marked(ctx, dir)
	if err != nil {
		return err
	}
	for _, x := range marked {
		if Fold(x.Topic.Name, checkFolds) == 0 {
			c.check = append(c.check, x)
		} else {
			c.marked = append(c.marked, x)
		}
	}
	arguments, err := s.readArguments(ctx, dir)
	for _, l := range arguments {
		l.input.Text = strings.TrimRight(l.Text, ". ")
		if len(text.Sentences(l.Text)) == 1 && Fold(l.Topic, checkFolds) != 0 && l.input.Text != "" {
			c.arguments = append(c.arguments, withSpans(l.input, []model.Span{{End: len(l.input.Text), Label: l.Label}}))
		}
	}
	for _, l := range s.learn {
		if l.task == model.Statement && (l.Label == corpus.None || l.Reasoned != nil) && !s.barred.In(l.Text) {
			if l.Label != corpus.None && !*l.Reasoned {
				l.Label = corpus.None
			}
			c.statements = append(c.statements, model.Sample{Input: l.input, Label: l.Label})
		}
	}
	return err
}

func (c *course) epoch() []model.Sample {
	all := slices.Concat(c.marked, some(c.arguments, wholeArgumentsPerEpoch, c.random), some(c.statements, statementsPerEpoch, c.random), c.joined())
	for _, l := range all {
		if other := all[c.random.IntN(len(all))].Topic; c.random.Float64() < mismatchedShare && unrelated(l.Input, other, c.topics) {
			all = append(all, model.Sample{Input: model.Input{Topic: other, Text: l.Text}, Label: corpus.None})
		}
	}
	return varied(all, c.random)
}

// varied puts some of the lessons under other claims.
func varied(all []model.Sample, random *rand.Rand) []model.Sample {
	for i, l := range all {
		claim, reversed := builtinClaims().vary(l.Topic, random)
		if all[i].Input = under(l.Input, claim); reversed {
			all[i] = opposite(all[i])
		}
	}
	return all
}

func opposite(l model.Sample) model.Sample {
	l.Label, l.Spans = l.Label.Opposite(), slices.Clone(l.Spans)
	for i := range l.Spans {
		l.Spans[i].Label = l.Spans[i].Label.Opposite()
	}
	return l
}

// joints are what stands before and between two opposed arguments.
var joints = [][2]string{
	{"While ", ", "}, {"Although ", ", "}, {"", ", but "}, {"", "; however, "}, {"", ", yet "}, {"", ", even though "},
	{"Some say that ", ", while others argue that "}, {"It is true that ", ", but "}, {"On the one hand ", ", on the other hand "},
}

// joined makes sentences that hold both sides, which are rare in the marked ones.
func (c *course) joined() (all []model.Sample) {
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
			spans := []model.Span{{Start: len(joint[0]), End: len(first), Label: a.Label}, {Start: len(first) + len(joint[1]), End: len(whole), Label: b.Label}}
			all = append(all, withSpans(model.Input{Topic: b.Topic, Text: whole + "."}, spans))
		}
	}
	return all
}
