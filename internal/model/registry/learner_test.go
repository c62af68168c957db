package registry

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"ethos/internal/corpus"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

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
	for _, balance := range []string{"", Oversample, Undersample} {
		spec, dir := Spec{Task: model.Statement, Family: "bag", Mask: true, Balance: balance}, t.TempDir()
		learner, err := NewLearner(spec, io.Discard)
		must(err)
		must(learner.Fit(t.Context(), samples, nil))
		must(SaveLearner(dir, spec, learner))
		want, err := learner.Predict(t.Context(), "", model.InputsOf(samples))
		must(err)
		opened, err := Open(t.Context(), dir)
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
		`{"format": 1, "task": "sentence", "family": "forest"}`:                       "bag, recurrent, tunable",
		`{"format": 1, "task": "spans", "family": "tunable", "mask": true}`:           "cannot be masked",
		`{"format": 1, "task": "pair", "family": "tunable", "options": {"epoch": 1}}`: `"epoch"`,
	} {
		_, _, err := LoadLearner(t.Context(), fstest.MapFS{LearnerFile: {Data: []byte(content)}}, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}
