package table

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source/sourcetest"
)

func TestAWholeSpeechInACellIsCutIntoPassages(t *testing.T) {
	const paragraph = "Tariffs raise the price\nof bread.\n"
	n := longestQuotation/len(paragraph) + 1
	got := sourcetest.Credits(t, Format, "speaker,text\nAda Okafor,\""+strings.Repeat(paragraph, n)+"\"\n")
	if len(got) != n || got[0] != "Ada Okafor (): Tariffs raise the price of bread." {
		t.Errorf("%d passages of %d: %.80q", len(got), n, got[0])
	}
}

func TestTheFederalReservesIndexNamesItsTexts(t *testing.T) {
	items, err := sourcetest.Items(t, Format, "Date,Title,Url,Speaker,Location,LocalPath\n"+
		`"May 6, 1996",Grain,/boarddocs/speeches/1996/19960506.htm,Chairman Ada Okafor,At a fair,../html/all/19960506.htm`+"\n")
	want := []corpus.Item{{Line: 2, Listing: &corpus.Listing{
		File: "19960506", Date: "1996-05-06", Source: "Federal Reserve Board", Work: "Grain",
		URL: "https://www.federalreserve.gov/boarddocs/speeches/1996/19960506.htm",
		Speaker: corpus.Speaker{Name: "Ada Okafor", Credential: "Chairman, Federal Reserve Board",
			Role: corpus.Official},
	}}}
	if diff := cmp.Diff(want, items); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
