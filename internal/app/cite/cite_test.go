package cite

import (
	"testing"

	"ethos/internal/corpus"
)

func TestText(t *testing.T) {
	const wiki = "https://en.wikiquote.org/wiki/Ida_Marsh"
	for name, c := range map[string]struct {
		words corpus.Words
		want  string
	}{
		"all known": {
			corpus.Words{Work: "Tides", Source: "Harbour Press", Cited: true, Date: "2020-03-05", URL: "https://example.org/a"},
			"Ida Marsh, Tides, Harbour Press, 5 March 2020, https://example.org/a",
		},
		"nothing known":               {corpus.Words{}, "Ida Marsh [No source is known.]"},
		"a source that has the work":  {corpus.Words{Work: "Tides", Source: "Preface,\nTides", Cited: true, Date: "2020-03"}, "Ida Marsh, Preface, Tides, March 2020"},
		"a source that is the link":   {corpus.Words{Source: "http://example.org", URL: "http://example.org", Cited: true}, "Ida Marsh, http://example.org"},
		"a link that is no web link":  {corpus.Words{URL: "javascript:alert(1)", Date: "1999"}, "Ida Marsh, 1999 [No source is known.]"},
		"a link with a space":         {corpus.Words{URL: "https://example.org/a b?c=<d>"}, "Ida Marsh, https://example.org/a%20b?c=%3Cd%3E"},
		"a collection with a link":    {corpus.Words{Source: "Quotebank", URL: "https://example.org/a"}, "Ida Marsh, https://example.org/a"},
		"a link into a collection":    {corpus.Words{Source: "Wikiquote", URL: wiki}, "Ida Marsh, as quoted at " + wiki},
		"a collection without a link": {corpus.Words{Source: "q.csv"}, "Ida Marsh [No source is known.] [Found in q.csv, which is not the original source.]"},
		"a work in a collection": {
			corpus.Words{Source: "q.csv", Work: "Tides", Cautions: []corpus.Caution{corpus.FromWork}},
			"Ida Marsh, Tides [From a book, play or film: these could be a character’s words.] [Found in q.csv, which is not the original source.]",
		},
		"every caution": {
			corpus.Words{
				URL: "https://example.org/a", Cautions: []corpus.Caution{corpus.Disputed, corpus.SpeakerGuessed},
				Doubt: corpus.Doubt{Verdict: corpus.Contested, Reason: "First printed after her death.", URL: wiki},
			},
			"Ida Marsh, https://example.org/a [Disputed: these words may be somebody else’s.] [A program guessed the speaker: check before you cite.] " +
				"[Wikiquote lists them as disputed (" + wiki + "): First printed after her death.]",
		},
	} {
		c.words.Text = "Let  it be."
		if got, want := Text(corpus.Statement{Person: "Ida Marsh", Expert: true, Words: c.words}, false), "“Let  it be.” "+c.want; got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestTextMarksNamesAndFiction(t *testing.T) {
	got := Text(corpus.Statement{Person: "Ida", Words: corpus.Words{Text: "No.", Work: "Tides"}}, true)
	if want := "“No.” Ida, Tides [Only a name: no source says who the speaker is.] [" + Fiction + "]"; got != want {
		t.Errorf("got %s", got)
	}
}
