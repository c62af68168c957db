package oyez

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/source/sourcetest"
)

// Ada Okafor joins the court in 2011.
const transcript = `{"title": "Oral Argument - March 26, 2012", "transcript": {"title": "Lind v. Doyle", "sections": [{"turns": [
  {"speaker": {"name": "Ada Okafor", "href": "https://api.oyez.org/people/ada_okafor", "roles": [
  {"type": "scotus_justice", "date_start": 1300000000, "date_end": 0, "role_title": "Associate Justice"}]},
 "text_blocks": [{"text": "Congress may tax"}, {"text": "the sale of grain. (Laughter.)"}]},
  {"speaker": null, "text_blocks": [{"text": "Farms need a floor under prices."}]}]}]}}`

func TestAJusticeIsOneOnlyWhileOnTheBench(t *testing.T) {
	for year, want := range map[string]string{"2012": "Associate Justice", "2009": ""} {
		got := sourcetest.Credits(t, Format, strings.Replace(transcript, "2012", year, 1))
		if diff := cmp.Diff([]string{"Ada Okafor (" + want + "): Congress may tax the sale of grain."},
			got); diff != "" {
			t.Error(year, diff)
		}
	}
}

func TestTheSummaryOfACaseIsPassedOver(t *testing.T) {
	got := sourcetest.Credits(t, Format,
		`{"href": "https://api.oyez.org/cases/2012/1", "docket_number": "1", "question": "May it?"}`)
	if diff := cmp.Diff([]string{"a case without a transcript"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestATranscriptCutShortIsAFault(t *testing.T) {
	items, err := sourcetest.Items(t, Format, transcript[:len(transcript)-20])
	if err == nil && (len(items) != 1 || items[0].Bad == nil) {
		t.Error(items)
	}
}

func FuzzOyez(f *testing.F) { sourcetest.FuzzFormat(f, Format, transcript) }
