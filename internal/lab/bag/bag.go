// Package bag is the baselines that ignore word order: guessers, naive Bayes,
// logistic regression and a linear SVM, on counts or TF-IDF of words or characters.
package bag

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/nn/logistic"
)

// The values of Options.Method.
const (
	Logistic   = "logistic"
	SVM        = "svm"
	NaiveBayes = "naive-bayes"
	// Dummy draws each label as often as it occurs in training, as the thesis's does.
	Dummy    = "dummy"
	Majority = "majority"
	// TopicMajority falls back on Majority for a topic that was not in training.
	TopicMajority = "topic-majority"
)

// Options are a learner's settings. The zero value is logistic regression on the
// TF-IDF of words.
type Options struct {
	Method string `json:"method,omitempty" yaml:"method"`
	// Features is "words", "ngrams" of words, or n-grams of "characters".
	Features string `json:"features,omitempty" yaml:"features"`
	// Longest is the most words or characters in an n-gram: 2, as in the thesis.
	Longest int `json:"longest,omitempty" yaml:"longest"`
	// Weighting is "tfidf" or "counts".
	Weighting string `json:"weighting,omitempty" yaml:"weighting"`
	// Context is "none", or "topic" to give each feature a weight for each topic too.
	Context string `json:"context,omitempty" yaml:"context"`
	// Balanced makes the classes weigh the same, however many samples they have.
	Balanced bool `json:"balanced,omitempty" yaml:"balanced"`
	// Cost weighs the fit against the size of the weights, or against the smoothing
	// of naive Bayes, which is its inverse. The default is 1.
	Cost float64 `json:"cost,omitempty" yaml:"cost"`
	Seed uint64  `json:"seed,omitempty" yaml:"seed"`
}

const longestGram = 8

func (o Options) settled() (Options, error) {
	var errs []error
	choose := func(name string, value *string, choices ...string) {
		if *value = cmp.Or(*value, choices[0]); !slices.Contains(choices, *value) {
			errs = append(errs, fmt.Errorf("bag has no %s %q: use one of %s", name, *value, strings.Join(choices, ", ")))
		}
	}
	choose("method", &o.Method, Logistic, SVM, NaiveBayes, Dummy, Majority, TopicMajority)
	choose("features", &o.Features, "words", "ngrams", "characters")
	choose("weighting", &o.Weighting, "tfidf", "counts")
	choose("context", &o.Context, "none", "topic")
	switch {
	case o.Features == "words" && o.Longest > 1:
		errs = append(errs, errors.New("longest is for n-grams: set features to ngrams or characters"))
	case o.Features == "words":
		o.Longest = 1
	case o.Longest < 0 || o.Longest > longestGram:
		errs = append(errs, fmt.Errorf("longest is %d: use 1 to %d", o.Longest, longestGram))
	}
	if !(o.Cost >= 0) || math.IsInf(o.Cost, 0) {
		errs = append(errs, fmt.Errorf("cost is %v: use a number above 0", o.Cost))
	}
	o.Longest, o.Cost = cmp.Or(o.Longest, 2), cmp.Or(o.Cost, 1)
	return o, errors.Join(errs...)
}

func (o Options) guesses() bool {
	return o.Method == Dummy || o.Method == Majority || o.Method == TopicMajority
}

// classes are in the order of corpus.Labels. The first wins a tie of majorities.
const classes = len(corpus.Labels)

// byClass has a number for each class.
type byClass [classes]float64

func (c byClass) sum() float64 { return c[0] + c[1] + c[2] }

// Learner is a model.Learner.
type Learner struct {
	task    model.Task
	options Options
	parameters
}

// parameters are all that Fit works out.
type parameters struct {
	// Counts numbers the samples of each class, or in the spans task their words.
	Counts  byClass            `json:"taught"`
	ByTopic map[string]byClass `json:"by_topic,omitempty"`
	vocabulary
	// Weights has a weight for each feature and then the bias, for each class in training.
	Weights [classes][]float32 `json:"weights"`
}

var _ model.Learner = (*Learner)(nil)

// New returns an untrained learner.
func New(task model.Task, o Options) (*Learner, error) {
	o, err := o.settled()
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(model.Tasks, task):
		return nil, fmt.Errorf("no task %q: use statement, evidence, sentence, spans or pair", task)
	case task == model.Spans && !o.guesses():
		return nil, fmt.Errorf("the method %s labels whole texts: for spans use majority, or another family", o.Method)
	}
	return &Learner{task: task, options: o}, nil
}

// Fit has no use for samples to check by, since each method has one solution.
func (l *Learner) Fit(ctx context.Context, learn, _ []model.Sample) error {
	next := parameters{ByTopic: map[string]byClass{}}
	gold := make([]int, len(learn))
	for i, s := range learn {
		units := []corpus.Span{{Label: s.Label}}
		if l.task == model.Spans {
			units = s.Tagged()
		}
		onTopic := next.ByTopic[topicOf(s.Input)]
		for _, unit := range units {
			if gold[i] = unit.Label.Index(); gold[i] < 0 {
				return fmt.Errorf("sample %d has the label %q: every sample to learn from needs pro, con or none", i+1, unit.Label)
			}
			next.Counts[gold[i]]++
			onTopic[gold[i]]++
		}
		next.ByTopic[topicOf(s.Input)] = onTopic
	}
	if next.Counts.sum() == 0 {
		return errors.New("there are no samples to learn from")
	}
	if l.options.Method != TopicMajority {
		next.ByTopic = nil
	}
	if !l.options.guesses() {
		rows, err := next.learnFeatures(ctx, model.InputsOf(learn), l.features, l.options.Weighting == "tfidf")
		if err != nil {
			return err
		}
		p := problem{rows, gold, len(next.Features), next.Counts, l.options}
		if next.Weights, err = p.solve(ctx); err != nil {
			return err
		}
		slog.Info(fmt.Sprintf("%s: %d samples, %d features", l.options.Method, len(learn), len(next.Features)))
	}
	l.parameters = next
	return ctx.Err()
}

// Predict answers each sample. An SVM's scores rank the labels, but are no probabilities.
func (l *Learner) Predict(ctx context.Context, _ model.Task, inputs []model.Input) ([]corpus.Prediction, error) {
	if l.Counts.sum() == 0 {
		return nil, errUntrained
	}
	answers := make([]corpus.Prediction, len(inputs))
	for i, s := range inputs {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case l.task == model.Spans:
			words := make([]corpus.Scores, len(model.Words(s.Text)))
			guess := l.guesser(s)
			for w := range words {
				words[w] = guess()
			}
			answers[i] = model.FromWords(words)
		case l.options.guesses():
			answers[i].Scores = l.guesser(s)()
		default:
			answers[i].Scores = l.score(l.vector(s, l.features))
		}
	}
	return answers, nil
}

var errUntrained = errors.New("the model is not trained: fit or load it first")

// score turns each class's margin into its share. For naive Bayes a margin is a
// log probability, and otherwise the log odds of the class against the rest.
func (l *Learner) score(row vector) corpus.Scores {
	var logs byClass
	for c, weights := range l.Weights {
		if weights == nil {
			logs[c] = math.Inf(-1)
			continue
		}
		logs[c] = logistic.Dot(weights, row) + float64(weights[len(weights)-1])
		if l.options.Method != NaiveBayes {
			logs[c] = min(logs[c], 0) - math.Log1p(math.Exp(-math.Abs(logs[c])))
		}
	}
	return corpus.Softmax(logs)
}

func topicOf(s model.Input) string {
	if s.Topic == nil {
		return ""
	}
	return s.Topic.Name
}
