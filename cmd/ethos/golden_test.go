//go:build linux

package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// The golden files make a change of scores or ranking show in a diff. After an intended change, run
//
//	ETHOS_TEST_MODELS=1 go test ./cmd/ethos -run Golden -update-golden
var updateGolden = flag.Bool("update-golden", false, "rewrite the files in testdata/golden")

const demoSample = "../../internal/app/demo/sample"

// golden runs a command with the kernels that the golden files were made with, since int8 rounds
// differently on each kind of processor.
func (w workspace) golden(args ...string) outcome {
	w.Helper()
	return w.start(w.process(append(args, "--db", w.db), "ETHOS_KERNELS=avx2"))().is(succeeded)
}

func needDownloadedModels(t *testing.T) {
	if os.Getenv("ETHOS_TEST_MODELS") == "" {
		t.Skip("set ETHOS_TEST_MODELS=1 to run the models that download their base; it needs AVX2")
	}
}

// goldenFile returns the content of a golden file, after replacing it with got if asked to.
func (w workspace) goldenFile(name, got string) string {
	w.Helper()
	path := filepath.Join("testdata", "golden", name)
	if *updateGolden {
		w.must(os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	w.must(err)
	return string(want)
}

func TestGoldenScoresOfTheDefaultModel(t *testing.T) {
	needDownloadedModels(t)
	for name, args := range map[string]string{
		"statement": "classify --task statement testdata/golden/texts.jsonl",
		"evidence":  "classify --task evidence testdata/golden/texts.jsonl",
		"spans":     "classify --task spans testdata/golden/texts.jsonl",
		"sameside":  "sameside testdata/golden/pairs.jsonl",
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkspace(t)
			got := w.golden(strings.Fields(args + " --json")...)
			want := outcome{t: t, out: w.goldenFile("scores-"+name+".jsonl", got.out)}
			if diff := gocmp.Diff(want.records(), got.records(), cmpopts.EquateApprox(0, 0.01)); diff != "" {
				t.Errorf("the scores have moved (-golden +now):\n%s", diff)
			}
		})
	}
}

// rankedQuery is a query on the demo's sample, with the topic whose texts answer it.
type rankedQuery struct {
	text, topic string
	// reversed is true where yes to the query is con on the topic.
	reversed bool
}

var rankedQueries = []rankedQuery{
	{text: "abortion", topic: "abortion"},
	{text: "death penalty", topic: "capital punishment"},
	{text: "climate action", topic: "climate action"},
	{text: "guns", topic: "gun control"},
	{text: "immigration", topic: "immigration"},
	{text: "minimum wage", topic: "minimum wage"},
	{text: "nuclear power", topic: "nuclear energy"},
	{text: "socialism", topic: "socialism"},
	{text: "Should the death penalty be abolished?", topic: "capital punishment", reversed: true},
	{text: "Is socialism a bad idea?", topic: "socialism", reversed: true},
	{text: "Should we build more reactors?", topic: "nuclear energy"},
}

func TestGoldenRanking(t *testing.T) {
	for name, flags := range map[string][]string{"linear": {"--model", "linear"}, "default": nil} {
		t.Run(name, func(t *testing.T) {
			if flags == nil {
				needDownloadedModels(t)
			}
			w := newWorkspace(t)
			w.golden(append([]string{"build", demoSample}, flags...)...)
			got := w.ranking(w.intendedSides())
			if diff := gocmp.Diff(w.goldenFile("ranking-"+name+".txt", got), got); diff != "" {
				t.Errorf("the ranking has changed (-golden +now):\n%s", diff)
			}
		})
	}
}

// ranking lists the results of every query in order, under their precision and recall.
func (w workspace) ranking(intended map[string]string) string {
	var list strings.Builder
	var shown, right, relevant int
	for _, q := range rankedQueries {
		for _, side := range intended {
			if strings.HasPrefix(side, q.topic+": ") {
				relevant++
			}
		}
		fmt.Fprintf(&list, "\n%s\n", q.text)
		for _, record := range w.golden("search", q.text, "--limit", "0", "--json").records() {
			text, stance := record["text"].(string), record["stance"].(string)
			onTopic := stance
			if q.reversed {
				onTopic = map[string]string{"pro": "con", "con": "pro"}[stance]
			}
			verdict := "WRONG"
			if intended[text] == q.topic+": "+onTopic {
				verdict = "right"
				right++
			}
			shown++
			fmt.Fprintf(&list, "  %s %s  %s: %s\n", stance, verdict, record["person"], strings.TrimSpace(fmt.Sprintf("%.60s", text)))
		}
	}
	return fmt.Sprintf("precision %.3f (%d of %d)\nrecall    %.3f (%d of %d)\n%s",
		float64(right)/float64(cmp.Or(shown, 1)), right, shown, float64(right)/float64(relevant), right, relevant, &list)
}

// intendedSides maps each text of the demo's sample to the "topic: side" that it was written for.
func (w workspace) intendedSides() map[string]string {
	quotations, err := os.ReadFile(demoSample + "/quotations.csv")
	w.must(err)
	rows, err := csv.NewReader(strings.NewReader(string(quotations))).ReadAll()
	w.must(err)
	sides := map[string]string{}
	for _, row := range rows[1:] {
		sides[row[slices.Index(rows[0], "text")]] = row[slices.Index(rows[0], "intended")]
	}
	posts, err := os.ReadFile(demoSample + "/posts.jsonl")
	w.must(err)
	for line := range strings.Lines(string(posts)) {
		var post struct{ Text, Intended string }
		w.must(json.Unmarshal([]byte(line), &post))
		sides[post.Text] = post.Intended
	}
	return sides
}
