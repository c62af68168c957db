package mask

import (
	"testing"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

func TestTermsAndThePersonAreHidden(t *testing.T) {
	for _, c := range []struct{ person, text, want string }{
		{"Ann Verrand", "Ann Verrand opposed the death penalty; her son did not.", "expertWord opposed the topicWord; her son did not."},
		{"Ann Verrand (judge)", "Verrand's view of capital punishment, as a judge", "expertWord's view of topicWord, as a judge"},
		{"Ida J. van Orme", "Ida J. van Orme drove a van. Orme left.", "expertWord drove a van. expertWord left."},
		{"Ann Verrand", "She gave her vote for the death penalty.", "expertWord gave expertWord vote for the topicWord."},
		{"", "He backs the death penalty.", "He backs the topicWord."},
	} {
		samples := []model.Sample{{Input: model.Input{Topic: topic.Builtin().Lookup("capital punishment"), Person: c.person, Text: c.text}}}
		if got := all(samples)[0].Text; got != c.want || samples[0].Text != c.text {
			t.Errorf("%q became %q", c.text, got)
		}
	}
}
