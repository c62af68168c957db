package spans

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/model"
)

// byCase takes words in capitals for pro, those with a first capital for con, and
// a sentence for an argument on the side of its last such word.
func byCase(_ context.Context, _ model.Task, inputs []model.Input) (answers []corpus.Prediction, _ error) {
	for _, in := range inputs {
		a := corpus.Prediction{Scores: corpus.Scores{None: 0.9, Pro: 0.1}}
		for _, w := range model.Words(in.Text) {
			word, scores := in.Text[w.Start:w.End], corpus.Scores{Pro: 0.02, Con: 0.02, None: 0.96}
			switch {
			case word == "of":
				scores = corpus.Scores{Pro: 0.3, Con: 0.3, None: 0.4}
			case word == strings.ToLower(word):
			case word == strings.ToUpper(word):
				scores = corpus.Scores{Pro: 0.96, Con: 0.02, None: 0.02}
			default:
				scores = corpus.Scores{Pro: 0.02, Con: 0.96, None: 0.02}
			}
			if a.Words = append(a.Words, scores); scores.Label() != corpus.None {
				a.Scores = scores
			}
		}
		answers = append(answers, a)
	}
	return answers, nil
}

func TestSpans(t *testing.T) {
	filler := strings.Repeat("and so it went on ", 20) + "for years. "
	for text, want := range map[string][]string{
		"they say that FERRIES CUT TRAFFIC, which is new.":             {"pro FERRIES CUT TRAFFIC"},
		"though Ferries Cost Much Money, we know THEY CUT THE TRAFFIC": {"con Ferries Cost Much Money", "pro THEY CUT THE TRAFFIC"},
		"so THE PRICE of TICKETS FELL then":                            {"pro THE PRICE of TICKETS FELL"},
		"“a lone CUE is no span.”":                                     {"pro a lone CUE is no span"},
		`so THE FERRY IS "A WASTE".`:                                   {`pro THE FERRY IS "A WASTE"`},
		"the ferry sails at noon.":                                     nil,
		"":                                                             nil,
		"Él Dijo Que " + filler + "THEY CUT TRAFFIC.":                  {"con Él Dijo Que", "pro THEY CUT TRAFFIC"},
	} {
		found, err := (&Extractor{model: model.PredictorFunc(byCase)}).FindInTexts(t.Context(), []model.Input{{Text: text}})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, s := range found[0].Spans {
			got = append(got, string(s.Label)+" "+text[s.Start:s.End])
		}
		if diff := cmp.Diff(want, got); diff != "" || (found[0].Scores.Label() == corpus.None) != (want == nil) {
			t.Errorf("%q scores %+v: %s", text, found[0].Scores, diff)
		}
	}
}

func TestASentenceThatTurnsHasBothSides(t *testing.T) {
	// As the encoder does, it gives a whole text the side of its last reason.
	lastWord := &Extractor{model: model.PredictorFunc(func(_ context.Context, _ model.Task, inputs []model.Input) (answers []corpus.Prediction, _ error) {
		for _, in := range inputs {
			scores := corpus.Scores{Pro: 1}
			if strings.LastIndex(in.Text, "cost") > strings.LastIndex(in.Text, "cut") {
				scores = corpus.Scores{Con: 1}
			}
			answers = append(answers, corpus.Prediction{Scores: scores})
		}
		return answers, nil
	})}
	for text, want := range map[string]string{
		"Ferries cut traffic, but they cost millions.":       "pro Ferries cut traffic|con they cost millions|",
		"While ferries cost millions, they cut traffic.":     "con While ferries cost millions|pro they cut traffic|",
		"Ferries cut traffic; however, they cost millions.":  "pro Ferries cut traffic|con they cost millions|",
		"Ferries not only cut traffic but also cut the smog": "pro Ferries not only cut traffic but also cut the smog|",
		"Ferries cut traffic and they cost millions.":        "con Ferries cut traffic and they cost millions|",
	} {
		found, err := lastWord.Find(t.Context(), []model.Input{{Text: text}})
		got := ""
		for _, s := range found[0].Spans {
			got += string(s.Label) + " " + text[s.Start:s.End] + "|"
		}
		if err != nil || got != want {
			t.Errorf("%q gives %s (%v)", text, got, err)
		}
	}
}

func TestMarksAloneAreNoArgument(t *testing.T) {
	eager := &Extractor{model: model.PredictorFunc(func(context.Context, model.Task, []model.Input) ([]corpus.Prediction, error) {
		return []corpus.Prediction{{Scores: corpus.Scores{Pro: 1}}}, nil
	})}
	if found, _ := eager.Find(t.Context(), []model.Input{{Text: " ?! "}}); found[0].Scores.Label() != corpus.None || found[0].Spans != nil {
		t.Errorf("found %+v", found[0])
	}
}
