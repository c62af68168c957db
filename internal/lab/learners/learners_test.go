package learners

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/model/registry"
	"ethos/internal/text/topic"
)

func init() { registry.NewLearner = New }

func TestASavedLearnerOpensAsAClassifierThatAnswersAlike(t *testing.T) {
	var samples []model.Sample
	var inputs []model.Input
	for i := range 60 {
		s := model.Sample{Input: model.Input{Topic: topic.Phrase("ferry", ""), Text: fmt.Sprintf("The ferry helps %d people", i)}, Label: corpus.Pro}
		if i%3 == 0 {
			s.Text, s.Label = strings.Replace(s.Text, "helps", "harms", 1), corpus.Con
		}
		samples, inputs = append(samples, s), append(inputs, s.Input)
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ids := map[string]bool{}
	for _, balance := range []string{"", registry.Oversample, registry.Undersample} {
		spec, dir := registry.Spec{Task: model.Statement, Family: "bag", Mask: true, Balance: balance}, t.TempDir()
		learner, err := New(spec)
		must(err)
		must(learner.Fit(t.Context(), samples, nil))
		must(registry.SaveLearner(dir, spec, learner))
		want, err := learner.Predict(t.Context(), "", model.InputsOf(samples))
		must(err)
		opened, err := registry.Open(t.Context(), dir)
		must(err)
		got, err := opened.Predict(t.Context(), model.Statement, inputs)
		must(err)
		for i, p := range got {
			if p.Scores != want[i].Scores || p.Label() != samples[i].Label {
				t.Fatalf("%s: %q scored %+v, and now %+v", balance, inputs[i].Text, want[i].Scores, p.Scores)
			}
		}
		ids[opened.ID()] = true
	}
	if len(ids) != 3 {
		t.Errorf("three models have the ids %v", ids)
	}
}

func TestAFaultyLearnerFileSaysWhatIsWrong(t *testing.T) {
	for content, want := range map[string]string{
		`{"format": 2, "task": []}`: "install a newer ethos",
		`{"format": 1, "task": "se`: "damaged",
		`{}`:                        "does not describe",
		`{"format": 1, "task": "sentence", "family": "forest"}`:                           "bag, recurrent, tunable",
		`{"format": 1, "task": "spans", "family": "tunable", "mask": true}`:               "cannot be masked",
		`{"format": 1, "task": "sentence", "family": "tunable", "options": {"epoch": 1}}`: `"epoch"`,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, registry.LearnerFile), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := registry.Open(t.Context(), dir)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}
