package mine

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
	diff := cmp.Diff(map[string]int{dropLongText: 2, dropManyLines: 1, dropLongField: 2, dropLongStatement: 1}, m.Dropped)
	if diff != "" || len(m.Utterances) != 1 || len(m.Pages)+len(m.Documents) != 0 {
		t.Errorf("%d statements, %d pages, %d documents\n%s", len(m.Utterances), len(m.Pages), len(m.Documents), diff)
	}
}

func TestAnOversizeWikiquoteEntryCostsNoOther(t *testing.T) {
	const cited = "\n** ''Rent'' (1931)\n"
	page := minedQuotes(t, "Ada Okafor", economistLead+"== Quotes ==\n"+
		"* We must act."+strings.Repeat("\n: And so on.", mostEntryLines)+cited+
		"* We must act."+strings.Repeat(" And so on.", longestEntry/10)+cited+
		"* Rents must fall."+cited)
	if len(page.Utterances) != 1 || page.Utterances[0].Text != "Rents must fall." || page.Dropped[dropLongEntry] != 2 {
		t.Errorf("kept %d, dropped %v", len(page.Utterances), page.Dropped)
	}
}
