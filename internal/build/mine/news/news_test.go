package news

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
)

var rentReport = []string{
	`Rents in the harbour district rose by a fifth last year, according to figures that the city published on Monday.`,
	`Ada Okafor, who chairs the housing panel, called the rise "a scandal of our own making".`,
	`&quot;Rents must fall,&quot; she said, &quot;because wages will not catch up.`,
	`"We have waited ten years for the market."`,
	`"A cap would stop all building," the Harbour Institute said.`,
	`"Nobody would invest here," Mr Lind said. "Never," Ms Okafor said.`,
}

func TestDocumentKeepsWholeSentencesOfNamedPeople(t *testing.T) {
	d := corpus.Document{Text: strings.Join(rentReport, "\n"), Source: "Harbour Gazette", URL: "https://example.org/rents", Date: "2020-03-25"}
	got := corpus.Mined{Dropped: map[string]int{}}
	got.Utterances = Statements(d, got.Dropped)
	said := func(words, context string) corpus.Utterance {
		return corpus.Utterance{Speaker: corpus.Speaker{Name: "Ada Okafor", Guessed: true}, Words: corpus.Words{Text: words, Context: context,
			Kind: corpus.News, Source: d.Source, URL: d.URL, Date: d.Date, Cautions: []corpus.Caution{corpus.SpeakerGuessed}}}
	}
	want := corpus.Mined{
		Utterances: []corpus.Utterance{
			said("Rents must fall, because wages will not catch up.", `"Rents must fall," she said, "because wages will not catch up.`),
			said("We have waited ten years for the market.", rentReport[3]),
		},
		Dropped: map[string]int{dropFragment: 1, utterance.DropNoSpeaker: 1, dropSurname: 1, "under three words": 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDocumentCutsTheContextOfALongParagraph(t *testing.T) {
	filler := strings.Repeat("The café stayed shut. ", 100)
	got := Statements(corpus.Document{Text: filler + `"Rents must fall," Ada Okafor said. ` + filler}, map[string]int{})
	if len(got) != 1 {
		t.Fatalf("got %d utterances", len(got))
	}
	if c := got[0].Context; len(c) > 2*longestContext+30 || !strings.HasPrefix(c, "… ") || !strings.HasSuffix(c, " …") || !strings.Contains(c, "Ada Okafor said") {
		t.Errorf("context: %q", c)
	}
}

func BenchmarkDocument(b *testing.B) {
	d := corpus.Document{Text: strings.Repeat(strings.Join(rentReport, "\n")+"\n", 8)}
	b.SetBytes(int64(len(d.Text)))
	for b.Loop() {
		Statements(d, map[string]int{})
	}
}
