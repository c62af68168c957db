package bag

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

var trams, zoos = topic.Phrase("trams", ""), topic.Phrase("zoos", "")

func sample(t *topic.Topic, label corpus.Label, text string) model.Sample {
	return model.Sample{Input: model.Input{Topic: t, Text: text}, Label: label}
}

func opinions(subjects ...string) (all []model.Sample) {
	for _, s := range subjects {
		all = append(all,
			sample(trams, corpus.Pro, s+" help everybody greatly"),
			sample(trams, corpus.Con, s+" waste our tax funds"),
			sample(trams, corpus.None, s+" opened in mid June"))
	}
	return all
}

func fitted(t *testing.T, task model.Task, o Options, learn []model.Sample) *Learner {
	t.Helper()
	l, err := New(task, o)
	if err == nil {
		err = l.Fit(t.Context(), learn, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func answers(t *testing.T, l *Learner, samples ...model.Sample) []corpus.Prediction {
	t.Helper()
	got, err := l.Predict(t.Context(), "", model.InputsOf(samples))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func checkLabels(t *testing.T, l *Learner, samples ...model.Sample) {
	t.Helper()
	for i, a := range answers(t, l, samples...) {
		if s := a.Scores; s.Label() != samples[i].Label || math.Abs(s.Pro+s.Con+s.None-1) > 1e-9 {
			t.Errorf("%q %q scores %+v, want %s", samples[i].Text, samples[i].Other, s, samples[i].Label)
		}
	}
}

func TestEveryMethodLearnsAndIsSaved(t *testing.T) {
	learn, unseen := opinions("Trams", "New lines", "The depots", "Night services"), opinions("Cable cars")
	for _, method := range []string{Logistic, SVM, NaiveBayes, Dummy, Majority, TopicMajority} {
		for _, features := range []string{"words", "ngrams", "characters"} {
			for _, weighting := range []string{"tfidf", "counts"} {
				t.Run(method+" "+features+" "+weighting, func(t *testing.T) {
					o := Options{Method: method, Features: features, Weighting: weighting}
					l, dir := fitted(t, model.Sentence, o, learn), t.TempDir()
					if !o.guesses() {
						checkLabels(t, l, unseen...)
					}
					loaded, _ := New(model.Sentence, o)
					if err := errors.Join(l.Save(dir), loaded.Load(t.Context(), os.DirFS(dir))); err != nil {
						t.Fatal(err)
					}
					for name, other := range map[string]*Learner{"loaded": loaded, "fitted again": fitted(t, model.Sentence, o, learn)} {
						if diff := cmp.Diff(answers(t, l, unseen...), answers(t, other, unseen...)); diff != "" {
							t.Errorf("%s, it answers otherwise:\n%s", name, diff)
						}
					}
				})
			}
		}
	}
}

func TestNaiveBayesByHand(t *testing.T) {
	l := fitted(t, model.Statement, Options{Method: NaiveBayes, Weighting: "counts"},
		[]model.Sample{sample(trams, corpus.Pro, "good good"), sample(trams, corpus.Con, "bad")})
	// P(good | pro) = 3/4 and P(good | con) = 1/3.
	if got := answers(t, l, sample(trams, "", "Good, 42!"))[0].Scores; math.Abs(got.Pro-9.0/13) > 1e-6 || got.None != 0 {
		t.Errorf("got %+v, want 9/13 pro and nothing for the untaught label", got)
	}
}

func TestGrams(t *testing.T) {
	for o, want := range map[Options]string{
		{Features: "words", Longest: 1}:      "né|dont",
		{Features: "ngrams", Longest: 2}:     "né|né dont|dont",
		{Features: "characters", Longest: 2}: "n|né|é|é | | d|d|do|o|on|n|nt|t",
	} {
		if got := strings.Join(o.grams("Né, 12 don’t!"), "|"); got != want {
			t.Errorf("%s: %q, want %q", o.Features, got, want)
		}
	}
}

func TestPairsInEitherOrder(t *testing.T) {
	pairs := func(subjects ...string) (all []model.Sample) {
		for _, s := range subjects {
			for _, a := range []string{" help", " harm"} {
				for _, b := range []string{" help", " harm"} {
					p := sample(trams, map[bool]corpus.Label{true: model.Same, false: model.Different}[a == b], s+a)
					p.Other = "They" + b
					all = append(all, p)
				}
			}
		}
		return all
	}
	for _, method := range []string{Logistic, SVM, NaiveBayes} {
		l := fitted(t, model.Pair, Options{Method: method}, pairs("Trams", "Lines", "Depots"))
		checkLabels(t, l, pairs("Cars")...)
		p := pairs("Trams")[1]
		turned := p
		turned.Text, turned.Other = p.Other, p.Text
		if got := answers(t, l, p, turned); got[0].Scores != got[1].Scores {
			t.Errorf("%s: the order matters: %+v", method, got)
		}
	}
}

func TestTopicContextTellsTopicsApart(t *testing.T) {
	learn := []model.Sample{
		sample(trams, corpus.Pro, "quiet"), sample(trams, corpus.Con, "crowded"),
		sample(zoos, corpus.Con, "quiet"), sample(zoos, corpus.Pro, "crowded"),
	}
	checkLabels(t, fitted(t, model.Evidence, Options{Context: "topic"}, learn), learn...)
}

func lopsided() []model.Sample {
	return slices.Concat(slices.Repeat([]model.Sample{sample(trams, corpus.Pro, "so")}, 9), []model.Sample{sample(zoos, corpus.Con, "so")})
}

func TestMajorities(t *testing.T) {
	checkLabels(t, fitted(t, model.Evidence, Options{Method: Majority}, lopsided()), sample(zoos, corpus.Pro, "any"))
	checkLabels(t, fitted(t, model.Evidence, Options{Method: TopicMajority}, lopsided()),
		sample(zoos, corpus.Con, "any"), sample(topic.Phrase("untaught", ""), corpus.Pro, "any"))
	// A tie must not give the label none, which was never taught.
	checkLabels(t, fitted(t, model.Evidence, Options{Method: Majority}, lopsided()[8:]), sample(zoos, corpus.Pro, "any"))
}

func TestBalancedClassesWeighTheSame(t *testing.T) {
	for _, method := range []string{Logistic, SVM, NaiveBayes} {
		for _, balanced := range []bool{false, true} {
			pro := answers(t, fitted(t, model.Evidence, Options{Method: method, Balanced: balanced}, lopsided()), lopsided()[0])[0].Pro
			if even := math.Abs(pro-0.5) < 0.05; even != balanced {
				t.Errorf("%s, balanced %v: pro scores %.2f", method, balanced, pro)
			}
		}
	}
}

func TestDummyDrawsAsTaught(t *testing.T) {
	l, drawn := fitted(t, model.Evidence, Options{Method: Dummy}, lopsided()), map[corpus.Label]int{}
	for i := range 2000 {
		drawn[answers(t, l, sample(trams, "", fmt.Sprint("text ", i)))[0].Label()]++
	}
	if drawn[corpus.Con] < 150 || drawn[corpus.Con] > 250 || drawn[corpus.None] > 0 {
		t.Errorf("drew %v, want a tenth con and the rest pro", drawn)
	}
}

func TestSpansMajorityCountsWords(t *testing.T) {
	argued := sample(trams, corpus.Con, "Well they block every street")
	argued.Spans = []corpus.Span{{Start: 5, End: len(argued.Text), Label: corpus.Con}}
	aside := sample(trams, corpus.None, "Oh")
	got := answers(t, fitted(t, model.Spans, Options{Method: Majority}, []model.Sample{argued, aside, aside}), sample(trams, "", "So, yes"))[0]
	if want := slices.Repeat([]corpus.Scores{{Con: 1}}, 3); !slices.Equal(got.Words, want) {
		t.Errorf("got %+v, want %+v", got.Words, want)
	}
}

func TestTextsWithoutWordsStillScore(t *testing.T) {
	learn := []model.Sample{sample(trams, corpus.Pro, "1"), sample(trams, corpus.Pro, "2"), sample(trams, corpus.Con, "?")}
	for _, method := range []string{Logistic, SVM, NaiveBayes} {
		checkLabels(t, fitted(t, model.Statement, Options{Method: method}, learn), sample(trams, corpus.Pro, ""))
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	making := func(task model.Task, o Options) error { _, err := New(task, o); return err }
	fresh, _ := New(model.Sentence, Options{})
	_, untrained := fresh.Predict(t.Context(), "", model.InputsOf(opinions("Trams")))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	counted, cut := t.TempDir(), t.TempDir()
	err := errors.Join(fitted(t, model.Sentence, Options{Weighting: "counts"}, opinions("Trams")).Save(counted),
		os.WriteFile(filepath.Join(cut, fileName), []byte(`{"taught":[1,`), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	for want, err := range map[string]error{
		"use one of logistic":    making(model.Sentence, Options{Method: "forest"}),
		"for spans use majority": making(model.Spans, Options{}),
		"no task":                making("rhyme", Options{}),
		"above 0":                making(model.Sentence, Options{Cost: -1}),
		"longest is for n-grams": making(model.Sentence, Options{Longest: 3}),
		"not trained":            untrained,
		"no samples":             fresh.Fit(t.Context(), nil, nil),
		"sample 1 has the label": fresh.Fit(t.Context(), []model.Sample{sample(trams, "", "so")}, nil),
		"canceled":               fresh.Fit(stopped, opinions("Trams"), nil),
		"weighting is not tfidf": fresh.Load(t.Context(), os.DirFS(counted)),
		"is damaged":             fresh.Load(t.Context(), os.DirFS(cut)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
