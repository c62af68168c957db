package build

import (
	"encoding/json"
	"flag"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ethos/internal/build/mine"
	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/formats"
	"ethos/internal/store"
	"ethos/internal/text/topic"
)

var update = flag.Bool("update", false, "record the digests of the sample in testdata")

var sample = []string{"testdata/sample", "../app/demo/sample", "../../cmd/ethos/testdata/stored/inputs"}

// result is what one version of some rules made of the sample.
type result struct {
	Version int    `json:"version"`
	Input   string `json:"input"`
	Output  string `json:"output"`
}

// checkVersion fails when the same input gives another output under the same version. -update cannot override that.
func checkVersion(t *testing.T, file, constant string, got result) {
	t.Helper()
	var want result
	content, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(content, &want)
	}
	switch {
	case err != nil:
		t.Fatal(err)
	case got == want:
	case got.Version == want.Version && got.Input == want.Input:
		t.Errorf("the output has changed, so raise %s, or existing stores keep their old results", constant)
	case *update:
		content, _ = json.Marshal(got)
		if err := os.WriteFile(file, append(content, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("the input or %s has changed; run go test ./internal/build -run Version -update", constant)
	}
}

// mineSample returns digests of the sample with the catalogue, and of what is mined from it.
func mineSample(t *testing.T) (input, output string) {
	t.Helper()
	files, errs := source.List(sample)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	inputs, outputs := []string{topic.Builtin().Digest()}, []string{}
	for _, path := range files {
		in, err := fingerprint(path)
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, in.SHA256)
		reading, err := Mine(t.Context(), path, formats.All(), source.Options{}, topic.Builtin(), func(s Shard) error {
			outputs = append(outputs, corpus.Digest(s.Mined))
			return nil
		})
		if err != nil || reading.Fault != "" {
			t.Fatal(path, err, reading.Fault)
		}
	}
	slices.Sort(outputs)
	return corpus.Digest(inputs), corpus.Digest(outputs)
}

func TestMiningChangesOnlyWithItsVersion(t *testing.T) {
	input, output := mineSample(t)
	checkVersion(t, "testdata/mining.json", "mine.Version", result{mine.Version, input, output})
}

func TestDerivingChangesOnlyWithItsVersion(t *testing.T) {
	ctx, all := t.Context(), store.Filter{}
	s, err := store.Create(ctx, filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if _, err := Run(ctx, s, Options{Inputs: sample, Model: "linear", MinSupport: new(0)}); err != nil {
		t.Fatal(err)
	}
	settings, err := s.Settings(ctx)
	if err != nil {
		t.Fatal(err)
	}
	_, mined := mineSample(t)
	// Scores are rounded, since their last bits differ between processors.
	output := corpus.Digest(
		listed(t, s.People(ctx, all), func(p corpus.Person) any { return p }),
		listed(t, s.Statements(ctx, all), func(x corpus.Statement) any { return x }),
		listed(t, s.Withheld(ctx, all), func(x corpus.Statement) any { return x }),
		listed(t, s.Seeds(ctx, all), func(x corpus.Seed) any { return x }),
		listed(t, s.Evidence(ctx, all), func(e corpus.Evidence) any { return []any{e.Person, e.Text, e.Label, e.Covered} }),
		listed(t, s.Stances(ctx, all), func(x corpus.Stance) any {
			return fmt.Sprintf("%s %s %s %.3f", x.Person, x.Topic, x.Source, x.Score)
		}),
		listed(t, s.Correlations(ctx, all), func(c corpus.Correlation) any {
			return fmt.Sprintf("%s %s %d %.3f", c.A, c.B, c.Support, c.Score)
		}),
		listed(t, s.Candidates(ctx, all, false), func(c store.Candidate) any {
			return fmt.Sprintf("%s %s %s %.3f", c.ID, c.Mention.Topic, c.Mention.Shown, c.Mention.Speaker.Score)
		}),
	)
	input := corpus.Digest(mined, topic.Builtin().Digest(), settings.ModelID)
	checkVersion(t, "testdata/deriving.json", "rulesVersion", result{rulesVersion, input, output})
}

func listed[T any](t *testing.T, records iter.Seq2[T, error], keep func(T) any) (kept []any) {
	t.Helper()
	for record, err := range records {
		if err != nil {
			t.Fatal(err)
		}
		kept = append(kept, keep(record))
	}
	if len(kept) == 0 {
		t.Errorf("the sample gives no %T", *new(T))
	}
	return kept
}
