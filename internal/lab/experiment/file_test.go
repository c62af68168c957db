package experiment

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

func TestAGridIsARowForEachCombination(t *testing.T) {
	e := lab{t, t.TempDir()}.experiment("\ufeffdata: {path: a.csv, text_column: body}\r\nrows:\r\n" +
		"  - {name: SVM, family: bag, options: {method: svm}, grid: {features: [words, chars], mask: [false, true], seed: [2]}}\r\n")
	var names []string
	for _, row := range e.Rows {
		names = append(names, row.Name)
	}
	want := []string{"SVM, words, unmasked, seed 2", "SVM, words, masked, seed 2", "SVM, chars, unmasked, seed 2", "SVM, chars, masked, seed 2"}
	if diff := cmp.Diff(want, names); diff != "" {
		t.Fatal(diff)
	}
	if row := e.Rows[1]; !row.Mask || row.Options["method"] != "svm" || row.Options["features"] != "words" || e.Data.TextColumn != "body" {
		t.Errorf("got %+v of %+v", row, e.Data)
	}
}

func TestAFaultyFileSaysWhatIsWrong(t *testing.T) {
	l := lab{t, t.TempDir()}
	for content, want := range map[string]string{
		``: "needs data and rows",
		`{data: a, protocl: split, rows: [{family: bag}]}`:           "protocl",
		`{data: {path: a, prat: b}, rows: [{family: bag}]}`:          "prat",
		`{data: a, protocol: random, rows: [{family: bag}]}`:         "cross-expert",
		`{data: a, rows: [{family: bert}]}`:                          "bag, recurrent, tunable",
		`{data: a, rows: [{family: bag}, {family: bag}]}`:            "two rows",
		`{data: a, rows: [{family: bag, grid: {method: svm}}]}`:      "a list of values",
		`{data: a, rows: [{family: bag, grid: {mask: [never]}}]}`:    "a list of values",
		`{data: a, rows: [{family: bag, options: {c: .nan}}]}`:       "a number",
		`{data: a, rows: [{family: bag, first: [b]}]}`:               "tunable",
		`{data: a, folds: [b], rows: [{family: bag}]}`:               "cross-topic",
		`{data: a, rows: [{family: bag, linked: true}]}`:             "needs pairs",
		`{data: a, pairs: {learn: 10}, rows: [{family: bag}]}`:       "learn and test",
		`{data: a, rows: [{family: bag}], reference: {2: {svm: 1}}}`: `"svm"`,
		"{data: a, rows: [{family: bag}]}\n---\n{data: b}":           "several documents",
	} {
		if _, err := Load(l.file("faulty.yaml", content), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}

func TestTwoClassesJoinTheSidesOfThree(t *testing.T) {
	samples := []model.Sample{{Label: corpus.Pro}, {Label: corpus.Pro}, {Label: corpus.Con}, {Label: corpus.None}}
	answers := []corpus.Prediction{{Scores: sure(corpus.Pro)}, {Scores: sure(corpus.Con)}, {Scores: corpus.Scores{Pro: 0.3, Con: 0.3, None: 0.4}}, {Scores: sure(corpus.None)}}
	want := []Score{
		{"", []Class{{"pro", 2, 1, 0.5}, {"con", 1, 0, 0}, {"none", 1, 0.5, 1}}, 0.44444},
		{"", []Class{{"argument", 3, 1, 1}, {"none", 1, 1, 1}}, 1},
	}
	if diff := cmp.Diff(want, measure(model.Sentence, []scheme{threeClasses, argumentOrNot}, "", samples, answers)); diff != "" {
		t.Error(diff)
	}
	if m := mean([]Score{{MacroF1: 0.5}, {MacroF1: 0.6}, {MacroF1: 0.7}}); m.MacroF1 != 0.6 || m.Spread != 0.1 {
		t.Errorf("got %+v", m)
	}
}

var update = flag.Bool("update", false, "rewrite the tables of experiments/README.md")

//go:generate go test -run TestThePageShowsTheCommittedResults -update

func TestThePageShowsTheCommittedResults(t *testing.T) {
	const page = "../../../experiments/README.md"
	const mark = "<!-- `go generate ./internal/lab/experiment` writes the rest. -->\n"
	l := lab{T: t}
	results, err := OpenResults("../../../experiments/results.jsonl")
	l.must(err)
	content, err := os.ReadFile(page)
	l.must(err)
	want, _, _ := strings.Cut(string(content), mark)
	want += mark
	for _, file := range Files("../../../experiments") {
		e, err := Load(file, "")
		l.must(err)
		want += "\n" + e.Table(results).Markdown()
	}
	if *update {
		l.must(os.WriteFile(page, []byte(want), 0o644))
	} else if diff := cmp.Diff(want, string(content)); diff != "" {
		t.Errorf("run `go generate ./internal/lab/experiment`:\n%s", diff)
	}
}
