package mine

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/build/mine/utterance"
	"ethos/internal/corpus"
	"ethos/internal/text/topic"
)

func TestAnOversizeRecordCostsNoOther(t *testing.T) {
	const said = "We must raise the minimum wage."
	statement := func(name, text string) corpus.Item {
		return corpus.Item{Utterance: &corpus.Utterance{Speaker: corpus.Speaker{Name: name}, Words: corpus.Words{Text: text}}}
	}
	over := func(limit int) string { return strings.Repeat("a", limit+1) }
	m := Shard([]corpus.Item{
		{Page: &corpus.Page{Title: "A", Wikitext: over(corpus.MaxText)}},
		{Page: &corpus.Page{Title: "A", Wikitext: strings.Repeat("*a\n", mostLines+1)}},
		{Document: &corpus.Document{Text: over(corpus.MaxText)}},
		{Document: &corpus.Document{Text: said, Source: over(corpus.MaxField)}},
		statement("Ada Okafor", over(corpus.MaxStatement)),
		statement(over(corpus.MaxField), said),
		statement("Ada Okafor", said+strings.Repeat(" ", corpus.MaxStatement-len(said))),
	}, topic.Builtin())
	diff := cmp.Diff(map[string]int{dropLongText: 2, dropManyLines: 1, utterance.DropLongField: 2, utterance.DropLongStatement: 1}, m.Dropped)
	if diff != "" || len(m.Utterances) != 1 || len(m.Pages)+len(m.Documents) != 0 {
		t.Errorf("%d statements, %d pages, %d documents\n%s", len(m.Utterances), len(m.Pages), len(m.Documents), diff)
	}
}
