package recurrent

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/sys/logtest"
	"ethos/internal/text/topic"
)

var _ model.Learner = (*Learner)(nil)

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// tiny options give every word but one a random vector.
func tiny(t *testing.T, network string) Options {
	o := Options{Network: network, Hidden: 12, Rate: 0.03, Epochs: 25, BatchSize: 32, Dropout: new(0.05)}
	o.Vectors = write(t, "words.txt", "the"+strings.Repeat(" 1 -1", 8))
	if network == BiLSTMKG {
		o.Graph = write(t, "graph.nt", "<urn:x:Tram> <urn:x:is> <urn:x:Vehicle> .\n<urn:x:Dam> <urn:x:is> <urn:x:Wall> .\n")
	}
	return o
}

var (
	topics = []*topic.Topic{{Name: "trams"}, {Name: "dams"}}
	cues   = []struct {
		words string
		label corpus.Label
	}{{"helps people", corpus.Pro}, {"harms people", corpus.Con}, {"was built", corpus.None}}
)

// invent puts a cue among other words. Where flipped, it means the opposite on dams.
func invent(n int, seed uint64, flipped bool) []model.Sample {
	r := rand.New(rand.NewPCG(seed, 0))
	filler := func() (words string) {
		for range r.IntN(4) {
			words += []string{"the ", "town ", "says ", "it ", "often ", "people "}[r.IntN(6)]
		}
		return words
	}
	var samples []model.Sample
	for len(samples) < n {
		cue, before, after := cues[r.IntN(len(cues))], filler(), filler()
		for i, on := range topics {
			s := model.Sample{Input: model.Input{Topic: on, Text: before + cue.words + " , " + after}, Label: cue.label}
			if flipped && i == 1 {
				s.Label = s.Label.Opposite()
			}
			s.Spans = []corpus.Span{{Start: len(before), End: len(before + cue.words), Label: s.Label}}
			samples = append(samples, s)
		}
	}
	return samples
}

func fit(t *testing.T, task model.Task, o Options, learn, check []model.Sample) *Learner {
	t.Helper()
	l, err := New(task, o)
	if err == nil {
		err = l.Fit(t.Context(), learn, check)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func predict(t *testing.T, l *Learner, samples []model.Sample) []corpus.Prediction {
	t.Helper()
	blind := slices.Clone(samples)
	for i := range blind {
		blind[i].Label, blind[i].Spans = "", nil
	}
	answers, err := l.Predict(t.Context(), "", model.InputsOf(blind))
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// accuracy is the share of samples with the right label or, for spans, every word right.
func accuracy(t *testing.T, l *Learner, samples []model.Sample) (share float64) {
	for i, a := range predict(t, l, samples) {
		right := a.Label() == samples[i].Label
		if l.task == model.Spans {
			right = slices.EqualFunc(a.Words, samples[i].Tagged(), func(s corpus.Scores, w corpus.Span) bool { return s.Label() == w.Label })
		}
		if right {
			share += 1 / float64(len(samples))
		}
	}
	return share
}

func TestEachNetworkLearnsAndIsTheSameWhenLoaded(t *testing.T) {
	for _, network := range Networks {
		t.Run(network, func(t *testing.T) {
			o, test, dir := tiny(t, network), invent(100, 2, false), t.TempDir()
			l := fit(t, model.Sentence, o, invent(200, 1, false), invent(30, 3, false))
			if got := accuracy(t, l, test); got < 0.95 {
				t.Errorf("accuracy %.2f", got)
			}
			_ = os.Remove(o.Graph) // a saved model does without it
			loaded, _ := New(model.Sentence, o)
			if err := errors.Join(l.Save(dir), loaded.Load(t.Context(), os.DirFS(dir))); err != nil {
				t.Fatal(err)
			}
			answers := predict(t, l, test)
			if diff := cmp.Diff(answers, predict(t, loaded, test)); diff != "" {
				t.Error(diff)
			}
			if diff := cmp.Diff(answers[7:8], predict(t, l, test[7:8])); diff != "" {
				t.Error("an answer depends on its batch:", diff)
			}
		})
	}
}

func TestOnlyNetworksThatReadTheTopicLearnWhatDependsOnIt(t *testing.T) {
	for network, reads := range map[string]bool{BiLSTM: false, BiCLSTM: true, BiLSTMKG: true} {
		l := fit(t, model.Sentence, tiny(t, network), invent(300, 1, true), nil)
		if got := accuracy(t, l, invent(100, 2, true)); reads && got < 0.95 || !reads && got > 0.8 {
			t.Errorf("%s: accuracy %.2f", network, got)
		}
	}
}

func TestTagsWords(t *testing.T) {
	for _, withCRF := range []bool{false, true} {
		o := tiny(t, BiLSTM)
		o.CRF, o.MaxWords = withCRF, 2
		l := fit(t, model.Spans, o, invent(200, 1, false), invent(30, 3, false))
		if got := accuracy(t, l, append(invent(100, 2, false), model.Sample{})); got < 0.95 {
			t.Errorf("crf %v: accuracy %.2f", withCRF, got)
		}
		if a := predict(t, l, []model.Sample{{}})[0]; a.None != 1 {
			t.Errorf("an empty text scores %v", a.Scores)
		}
	}
}

func TestJudgesPairsAndNeverGivesAnUntaughtLabel(t *testing.T) {
	pairs := func(seed uint64) []model.Sample {
		sided := slices.DeleteFunc(invent(800, seed, false), func(s model.Sample) bool { return s.Label == corpus.None })
		first, second := sided[:len(sided)/2], sided[len(sided)/2:]
		for i, s := range first {
			first[i].Other, first[i].Label = second[i].Text, corpus.SideOf(s.Label.Sign()*second[i].Label.Sign())
		}
		return first
	}
	l := fit(t, model.Pair, tiny(t, CNN), pairs(1), []model.Sample{{Label: corpus.None}})
	if got := accuracy(t, l, pairs(2)); got < 0.9 {
		t.Errorf("accuracy %.2f", got)
	}
	if a := predict(t, l, []model.Sample{{}})[0]; a.None != 0 || a.Pro+a.Con < 0.999 {
		t.Errorf("scores %v", a.Scores)
	}
}

func TestKeepsTheEpochOfLowestLossAndStops(t *testing.T) {
	contrary := invent(40, 2, false)
	for i := range contrary {
		contrary[i].Label = map[corpus.Label]corpus.Label{corpus.Pro: corpus.Con, corpus.Con: corpus.None, corpus.None: corpus.Pro}[contrary[i].Label]
	}
	log := logtest.Capture(t)
	l, _ := New(model.Sentence, tiny(t, LSTM))
	if err := l.Fit(t.Context(), invent(100, 1, false), contrary); err != nil {
		t.Fatal(err)
	}
	if got := log.String(); !strings.Contains(got, "keeping epoch 1\"") || strings.Contains(got, "epoch 5 of") {
		t.Error(got)
	}
	once := tiny(t, LSTM)
	once.Patience = 1
	if diff := cmp.Diff(fit(t, model.Sentence, once, invent(100, 1, false), contrary).network.weights(), l.network.weights()); diff != "" {
		t.Error("the later epochs were kept")
	}
}

func TestTheSeedAloneSettlesTheWeights(t *testing.T) {
	weights := func(seed uint64, cores int) [][]float32 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		o := tiny(t, RCNN)
		o.Seed, o.Epochs = seed, 2
		return fit(t, model.Evidence, o, invent(70, 1, false), nil).network.weights()
	}
	if first := weights(1, 1); !cmp.Equal(first, weights(1, 4)) || cmp.Equal(first, weights(2, 1)) {
		t.Error("want the same weights on any number of cores, and others from another seed")
	}
}

func TestReadsAsTheThesisDoes(t *testing.T) {
	l, _ := New(model.Evidence, Options{LettersOnly: true, MaxWords: 3})
	if got := l.words(`In 1999, "Orla" didn't vote.`); !slices.Equal(got, []string{"in", "orla", "didn't"}) {
		t.Error(got)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestSaysWhatIsWrong(t *testing.T) {
	for words, o := range map[string]Options{
		"use one of cnn": {Network: "rnn"}, "for the spans task": {CRF: true}, "for the network bilstm-kg": {Graph: "g.nt"},
		"below 1": {Dropout: new(1.0)}, "must be positive": {Hidden: -1},
	} {
		_, err := New(model.Sentence, o)
		wantError(t, err, words)
	}
	o, dir := tiny(t, GRU), t.TempDir()
	l, _ := New(model.Sentence, o)
	_, err := l.Predict(t.Context(), "", model.InputsOf(nil))
	wantError(t, err, "not trained")
	wantError(t, l.Fit(t.Context(), nil, nil), "no samples")
	wantError(t, l.Fit(t.Context(), []model.Sample{{Label: "maybe"}}, nil), `sample 1 has the label "maybe"`)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, l.Fit(cancelled, invent(10, 1, false), nil), "canceled")

	if err := fit(t, model.Sentence, o, invent(10, 1, false), nil).Save(dir); err != nil {
		t.Fatal(err)
	}
	load := func(o Options) error {
		l, _ := New(model.Sentence, o)
		return l.Load(t.Context(), os.DirFS(dir))
	}
	wantError(t, load(tiny(t, LSTM)), "other options")
	o.Vectors = write(t, "other.txt", "people"+strings.Repeat(" 1", 16))
	wantError(t, load(o), "does not hold the word vectors")
	dir = filepath.Dir(write(t, networkFile, "half"))
	wantError(t, load(o), "damaged")
}
