package debate

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source/sourcetest"
)

var sample = `{"motion": "Abolish the tariff", "date": {"year": "2013", "day": "3", "month": "April"}, "turns": [
  {"speaker": "PEG DOYLE", "side": null, "text": "Grain is our subject tonight."},
  {"speaker": "DR. ADA OKAFOR", "side": "for", "text": "Tariffs raise the price of bread. ` + strings.Repeat("thank you all ", 20) + `"},
  {"speaker": "TOMAS LIND", "side": "against", "text": "Farms need a floor under prices. Peg Doyle: Time is running out now."}]}
`

func TestASpeechCarriesItsSideAndCrossTalkDoesNot(t *testing.T) {
	items, err := sourcetest.Items(t, Format,
		strings.Replace(sample, "bread. thank", "bread. I admire Peg Doyle. Thank", 1))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]corpus.Declared{}
	for _, it := range items {
		got[it.Utterance.Speaker.Name+", "+it.Utterance.Date+": "+it.Utterance.Text] = it.Utterance.Declared
	}
	want := map[string]corpus.Declared{
		"Ada Okafor, 2013-04-03: Tariffs raise the price of bread. I admire Peg Doyle.": {Claim: "Abolish the tariff",
			Stance: corpus.Pro, Vote: "for"},
		"Tomas Lind, 2013-04-03: Farms need a floor under prices.": {},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestARecordThatIsNoDebateIsAFault(t *testing.T) {
	got := sourcetest.Credits(t, Format, strings.ReplaceAll(sample, "\n", "")+"\n"+`{"title": "Grain"}`)
	if last := got[len(got)-1]; last != errNoDebate.Error() {
		t.Error(got)
	}
}

func FuzzDebate(f *testing.F) { sourcetest.FuzzFormat(f, Format, sample) }
