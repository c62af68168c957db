package experiment

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/text/topic"
)

var (
	subjects = strings.Fields("ferry bridge market harbour library orchard")
	filler   = strings.Fields("the town said that on monday mayor again")
	cues     = map[corpus.Label]string{corpus.Pro: "helps", corpus.Con: "harms", corpus.None: "exists"}
)

// invented is a set in which one word of each text gives its label.
func invented(task model.Task, n int, classes ...corpus.Label) dataset.Set {
	random := rand.New(rand.NewPCG(1, 1))
	set := dataset.Set{Name: "invented", Task: task}
	for i := range n {
		subject, label := subjects[random.IntN(len(subjects))], classes[i%len(classes)]
		text := subject + " "
		for range 5 {
			text += filler[random.IntN(len(filler))] + " "
		}
		x := dataset.Item{ID: fmt.Sprint(i), Split: []string{"train", "train", "train", "dev", "test"}[random.IntN(5)]}
		x.Topic, x.Person, x.Text, x.Label = topic.Phrase(subject, ""), fmt.Sprint("Ann Verr", random.IntN(20)), text+cues[label], label
		if task == model.Spans && label != corpus.None {
			x.Spans = []corpus.Span{{Start: len(text), End: len(x.Text), Label: label}}
		}
		set.Items = append(set.Items, x)
	}
	return set
}

// lab is a folder of sets, experiments and results.
type lab struct {
	*testing.T
	dir string
}

func newLab(t *testing.T, set dataset.Set) lab {
	l := lab{t, t.TempDir()}
	l.set("set.jsonl", set)
	return l
}

func (l lab) must(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

func (l lab) file(name, content string) string {
	path := filepath.Join(l.dir, name)
	l.must(os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (l lab) set(name string, set dataset.Set) {
	var b strings.Builder
	l.must(dataset.Write(&b, set))
	l.file(name, b.String())
}

func (l lab) experiment(content string) *Experiment {
	l.Helper()
	e, err := Load(l.file("trial.yaml", content), "")
	l.must(err)
	return e
}

func (l lab) results() *Results {
	l.Helper()
	results, err := OpenResults(filepath.Join(l.dir, "results.jsonl"))
	l.must(err)
	return results
}

func (l lab) try(content string, r Runner) (Table, error) {
	l.Helper()
	r.Root, r.Results = l.dir, l.results()
	e := l.experiment(content)
	err := r.Run(l.Context(), []*Experiment{e})
	return e.Table(r.Results), err
}

func (l lab) run(content string, r Runner) Table {
	l.Helper()
	table, err := l.try(content, r)
	l.must(err)
	return table
}

// rows has one for each family, on checkpoints that know the invented words.
func (l lab) rows() string {
	words := slices.Concat(subjects, filler, strings.Fields("helps harms exists"))
	random, vectors := rand.New(rand.NewPCG(2, 2)), ""
	for _, word := range words {
		vectors += word
		for range 12 {
			vectors += fmt.Sprintf(" %.3f", random.NormFloat64())
		}
		vectors += "\n"
	}
	return fmt.Sprintf(`rows:
  - {family: recurrent, options: {vectors: %q, hidden: 12, epochs: 8, rate: 0.02, batch_size: 16}}
  - {family: tunable, options: {base: %q, epochs: 8, rate: 0.004, batch_size: 8, context: none}}
`, l.file("vectors.txt", vectors), encodertest.Checkpoint(l, "bert", words))
}

func (l lab) wantLearnt(table Table) {
	l.Helper()
	for _, line := range table.Lines {
		for _, m := range line.Measures {
			if m.MacroF1 < 0.9 {
				l.Errorf("%s has a macro F1 of %v with %d classes", line.Name, m.MacroF1, m.ClassCount)
			}
		}
	}
}

func TestEachFamilyLearnsSentences(t *testing.T) {
	l := newLab(t, invented(model.Sentence, 300, corpus.Labels[:]...))
	l.wantLearnt(l.run("data: set.jsonl\nclasses: [3, 2]\n"+l.rows()+"  - {family: bag, grid: {method: [naive-bayes, logistic, svm]}}", Runner{}))
}

func TestEachNetworkLearnsSpans(t *testing.T) {
	l := newLab(t, invented(model.Spans, 300, corpus.Labels[:]...))
	table := l.run("data: set.jsonl\n"+l.rows(), Runner{})
	l.wantLearnt(table)
	words := 0
	for _, class := range table.Lines[0].Measures[0].Classes {
		words += class.Count
	}
	if want := 7 * table.Runs[0].Test; words != want {
		t.Errorf("%d words were counted, not %d", words, want)
	}
}

func TestBalancedAndMaskedRowsLearnARareClassOfANewTopic(t *testing.T) {
	l := newLab(t, invented(model.Evidence, 600, corpus.Pro, corpus.Pro, corpus.Pro, corpus.Con))
	table := l.run(`{data: set.jsonl, protocol: cross-topic, rows: [{family: bag, mask: true, grid: {balance: [oversample, undersample]}}]}`, Runner{})
	l.wantLearnt(table)
	if len(table.Runs) != 10 || table.Lines[1].Name != "undersample" {
		t.Errorf("got %d runs of %+v", len(table.Runs), table.Lines)
	}
}

// The baseline knows nothing, so all that the graph gets right is from known pairs.
func TestKnownPairsReachOnlyTheirVariantAndAreNotScored(t *testing.T) {
	l := newLab(t, invented(model.Sentence, 900, corpus.Labels[:]...))
	table := l.run(`{data: set.jsonl, protocol: cross-topic, folds: [ferry], rows: [{family: bag, options: {method: dummy}}],
  pairs: {learn: 40, test: 60, paths: [4], known: 0.5, overrule: true}}`, Runner{})
	f1 := map[string]float64{}
	for _, line := range table.Lines {
		m := line.Measures[0]
		if f1[line.Name] = m.MacroF1; m.Classes[0].Count+m.Classes[1].Count != 30 {
			t.Errorf("%s is scored on %+v", line.Name, m.Classes)
		}
	}
	if f1["bag"] > 0.7 || f1["bag, k=4, overruling"] > 0.7 || f1["bag, k=4, overruling, known pairs"] < 0.9 {
		t.Errorf("got %v", f1)
	}
}

func TestALinkedRowLearnsItsOwnPairsAndHasTheSameTest(t *testing.T) {
	l := newLab(t, invented(model.Sentence, 900, corpus.Labels[:]...))
	runs := l.run(`{data: set.jsonl, protocol: cross-topic, folds: [ferry], pairs: {learn: 10, test: 60},
  rows: [{name: groups, family: bag}, {name: chain, family: bag, linked: true}]}`, Runner{}).Runs
	// Groups of four make 8 pairs of a topic, and a chain all 10.
	if len(runs) != 2 || runs[0].Learn*10 != runs[1].Learn*8 || runs[0].Test != runs[1].Test {
		t.Errorf("got %+v", runs)
	}
}

const twoRows = `
data: store
protocol: cross-expert
rows: [{name: guess, family: bag, options: {method: topic-majority}}, {name: words, family: bag}]
reference: {2: {words: 0.50}}`

func TestShardsAndRepeatsMakeEachRunOnceWhereverTheDataLies(t *testing.T) {
	set := invented(model.Evidence, 200, corpus.Pro, corpus.Con)
	l := newLab(t, set)
	slices.Reverse(set.Items)
	set.Name = "another name"
	l.set("moved.jsonl", set)
	here, moved := filepath.Join(l.dir, "set.jsonl"), filepath.Join(l.dir, "moved.jsonl")
	for _, step := range []struct {
		runner Runner
		runs   int
	}{
		{Runner{Store: here, Only: []string{"WORDS"}, Shard: 0, Shards: 2}, 3},
		{Runner{Store: moved, Only: []string{"word"}, Shard: 1, Shards: 2}, 5},
		{Runner{Store: moved, Only: []string{"bag"}}, 10},
		{Runner{Store: here}, 10},
	} {
		if table := l.run(twoRows, step.runner); len(table.Runs) != step.runs || len(l.results().all) != step.runs {
			t.Fatalf("%+v left %d runs, of which %d are shown", step.runner, len(l.results().all), len(table.Runs))
		}
	}
}

func TestATableNeverMixesTwoContentsOfTheData(t *testing.T) {
	l := newLab(t, invented(model.Evidence, 200, corpus.Pro, corpus.Con))
	l.run(twoRows, Runner{Store: filepath.Join(l.dir, "set.jsonl")})
	l.set("more.jsonl", invented(model.Evidence, 201, corpus.Pro, corpus.Con))
	l.run(twoRows, Runner{Store: filepath.Join(l.dir, "more.jsonl"), Only: []string{"guess"}, Shards: 2})
	report := l.experiment(twoRows).Table(l.results()).Markdown()
	for _, want := range []string{"| guess | 3 of 5 | 0.", "| words | 0 of 5 | not run | 0.50 |"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
}

func TestAResultThatWasCutShortIsRunAgain(t *testing.T) {
	l := newLab(t, invented(model.Evidence, 200, corpus.Pro, corpus.Con))
	r := Runner{Store: filepath.Join(l.dir, "set.jsonl"), Only: []string{"guess"}}
	l.run(twoRows, r)
	content, err := os.ReadFile(l.results().path)
	l.must(err)
	l.file("results.jsonl", string(content[:len(content)-20]))
	if l.run(twoRows, r); len(l.results().all) != 5 {
		t.Errorf("there are %d results", len(l.results().all))
	}
	if _, err := OpenResults(r.Store); err == nil {
		t.Error("a set was taken for a file of results")
	}
}

func TestMistakesAreNamedBeforeAnyTraining(t *testing.T) {
	l := newLab(t, invented(model.Evidence, 60, corpus.Pro, corpus.Con))
	for content, want := range map[string]string{
		`{data: set.jsonl, rows: [{family: bag}, {name: b, family: bag, options: {metod: svm}}]}`: `"metod"`,
		`{data: set.jsonl, rows: [{family: bag, balance: even}]}`:                                 "oversample or undersample",
		`{data: set.jsonl, classes: [3], rows: [{family: bag}]}`:                                  "two classes",
		`{data: set.jsonl, division: b, rows: [{family: bag}]}`:                                   `no division "b"`,
		`{data: set.jsonl, protocol: cross-topic, folds: [tram], rows: [{family: bag}]}`:          "it has bridge, ferry",
		`{data: set.jsonl, pairs: {paths: [2]}, rows: [{family: bag}]}`:                           "are for pairs",
		`{data: gone.csv, rows: [{family: bag}]}`:                                                 "gone.csv",
	} {
		if table, err := l.try(content, Runner{}); err == nil || !strings.Contains(err.Error(), want) || table.Runs != nil {
			t.Errorf("%s: got %v after %d runs", content, err, len(table.Runs))
		}
	}
}

// The own set has too few texts to learn from, so the skill is from the first.
func TestWhatIsLearntFirstIsKept(t *testing.T) {
	own, first := dataset.Set{Task: model.Sentence}, dataset.Set{Task: model.Sentence}
	for _, x := range invented(model.Sentence, 400, corpus.Labels[:]...).Items {
		if topicOf(x) != "ferry" {
			first.Items = append(first.Items, x)
			continue
		}
		if x.Split = dataset.Test; !slices.ContainsFunc(own.Items, func(y dataset.Item) bool { return y.Label == x.Label }) {
			x.Split = dataset.Train
		}
		own.Items = append(own.Items, x)
	}
	l := newLab(t, own)
	l.set("first.jsonl", first)
	rows := strings.Replace(l.rows(), "family: tunable,", "family: tunable, first: [first.jsonl],", 1)
	table := l.run("data: set.jsonl\n"+rows, Runner{Only: []string{"tunable"}})
	if run := table.Runs[0]; run.First != len(first.Items) || run.Learn != 3 || run.Scores[0].MacroF1 < 0.9 {
		t.Errorf("got %+v", run)
	}
}
