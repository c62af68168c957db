package hansard

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/sourcetest"
)

const day = `<?xml version="1.0" encoding="ISO-8859-1"?>
<publicwhip>
<major-heading>Food</major-heading><minor-heading>Grain</minor-heading>
<speech id="uk.org.publicwhip/debate/2020-06-15a.5.1" speakername="Zo` + "\xe9" + ` Lind" person_id="uk.org.publicwhip/person/7">
<p>Tariffs raise the <i>price</i> of bread.</p>
<p class="indent">Millers deserve a larger subsidy.</p>
<p pwmotiontext="yes">This House welcomes the new tariff.</p>
<p>Question put, That the amendment be made.</p>
<p>Quotas are worse than tariffs.</p>
</speech>
<speech id="uk.org.publicwhip/debate/2020-06-15a.5.2" speakername="Hon. Members" error="No match"><p>Farms need a floor.</p></speech>
</publicwhip>`

var said = []corpus.Item{{Line: 5, Utterance: &corpus.Utterance{
	Speaker: corpus.Speaker{Name: "Zoé Lind", Credential: "Member of Parliament", Role: corpus.Politician,
		IDs: []string{"twfy:7"}},
	Words: corpus.Words{
		Text: "Tariffs raise the price of bread.", Kind: corpus.Speech, Work: "Food: Grain", Date: "2020-06-15",
		Source: "Hansard, House of Commons", Cited: true,
		URL: "https://www.theyworkforyou.com/debates/?id=2020-06-15a.5.1",
	},
}}}

func TestOnlyAMembersOwnWordsAreKept(t *testing.T) {
	got, err := sourcetest.Items(t, Format, day)
	if diff := cmp.Diff(said, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestAFileCutShortKeepsItsWholeSpeeches(t *testing.T) {
	got, err := sourcetest.Items(t, Format, day[:len(day)-30])
	if diff := cmp.Diff(said, got); diff != "" || !errors.Is(err, source.ErrCutShort) {
		t.Error(diff, err)
	}
}

func FuzzHansard(f *testing.F) { sourcetest.FuzzFormat(f, Format, day) }
