package balance

import (
	"context"
	"fmt"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// witness notes what it is taught. If it is sound it reads the side off the
// text's first letter, and otherwise it says the opposite.
type witness struct {
	model.Learner
	sound  bool
	counts map[corpus.Label]int
	texts  map[string]bool
}

func (w *witness) Fit(_ context.Context, learn, _ []model.Sample) error {
	w.counts, w.texts = map[corpus.Label]int{}, map[string]bool{}
	for _, s := range learn {
		w.counts[s.Label]++
		w.texts[s.Text] = true
	}
	return nil
}

func (w *witness) Predict(_ context.Context, _ model.Task, inputs []model.Input) (answers []corpus.Prediction, _ error) {
	for _, s := range inputs {
		scores := corpus.Scores{Con: 1}
		if (s.Text[0] == 'p') == w.sound {
			scores = corpus.Scores{Pro: 1}
		}
		answers = append(answers, corpus.Prediction{Scores: scores})
	}
	return answers, nil
}

// skewed has 72 pro samples and 24 con.
func skewed() (samples []model.Sample) {
	for i := range 96 {
		label := []corpus.Label{corpus.Pro, corpus.Pro, corpus.Pro, corpus.Con}[i%4]
		samples = append(samples, model.Sample{Input: model.Input{Text: fmt.Sprint(label, i)}, Label: label})
	}
	return samples
}

func TestOversamplingEvensTheClassesAndLosesNothing(t *testing.T) {
	w := &witness{}
	if err := (Oversampled{w}).Fit(t.Context(), skewed(), nil); err != nil || w.counts[corpus.Pro] != 72 || w.counts[corpus.Con] != 72 || len(w.texts) != 96 {
		t.Errorf("taught %v of %d texts (%v)", w.counts, len(w.texts), err)
	}
}

func TestMembersShareOutTheCommonClassAndTheLayerTrustsTheSoundOne(t *testing.T) {
	var members []*witness
	e := &Ensemble{New: func() (model.Learner, error) {
		members = append(members, &witness{sound: members == nil})
		return members[len(members)-1], nil
	}}
	samples := skewed()
	if err := e.Fit(t.Context(), samples, nil); err != nil || len(members) != 3 {
		t.Fatalf("got %d members (%v)", len(members), err)
	}
	taught := map[string]bool{}
	for _, m := range members {
		if m.counts[corpus.Pro] != 21 || m.counts[corpus.Con] != 21 {
			t.Errorf("a member was taught %v", m.counts)
		}
		for text := range m.texts {
			taught[text] = true
		}
	}
	if len(taught) != 84 {
		t.Errorf("the members know %d texts, and an eighth is the layer's", len(taught))
	}
	answers, err := e.Predict(t.Context(), "", model.InputsOf(samples))
	if err != nil {
		t.Fatal(err)
	}
	for i, a := range answers {
		if a.Label() != samples[i].Label || a.None != 0 {
			t.Fatalf("%s scores %+v", samples[i].Text, a.Scores)
		}
	}
}
