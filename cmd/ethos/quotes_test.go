package main

import (
	"archive/tar"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// runQuotes runs the verb, which takes no store.
func runQuotes(t *testing.T, stdin string, args ...string) outcome {
	var out, log bytes.Buffer
	status := run(t.Context(), append([]string{"quotes"}, args...), strings.NewReader(stdin), &out, &log)
	return outcome{t, args, status, out.String(), log.String()}
}

func TestQuotesCountsCodePoints(t *testing.T) {
	const article = "Zoë Lind said: “Rents must fall.” “Wages will not rise,” she added, “or not soon.”\n“We disagree,” the council said."
	const want = `{"text":"Rents must fall.","start":16,"end":32,"whole":true,"speaker":"Zoë Lind","speaker_start":0,"speaker_end":8}
{"text":"Wages will not rise, or not soon.","start":35,"end":81,"parts":[{"start":35,"end":54},{"start":69,"end":81}],"whole":true,"speaker":"Zoë Lind","speaker_start":57,"speaker_end":60}
{"text":"We disagree","start":84,"end":95,"whole":true}
`
	for _, saved := range []string{article, "\ufeff" + article + "\r\n"} {
		if got := runQuotes(t, saved, "--json").is(succeeded).out; got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
	runQuotes(t, article).is(succeeded).prints("Zoë Lind: “Rents must fall.”", "(no speaker): “We disagree”")
}

func TestQuotesKeepsGigawordDocumentsApart(t *testing.T) {
	got := runQuotes(t, "<DOC>\nTomas Lind said so.\n</DOC>\n<DOC>\n``Rents must fall,'' he said.\n</DOC>\n", "--json").is(succeeded).out
	if want := `{"text":"Rents must fall","start":41,"end":56,"whole":true}` + "\n"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestQuotesAsksForTheEncoding(t *testing.T) {
	const article = "\x93Rents must fall,\x94 Zo\xeb Lind said."
	runQuotes(t, article).is(failed).warns("--encoding")
	runQuotes(t, article, "--encoding", "windows-1252").is(succeeded).prints("Zoë Lind: “Rents must fall”")
	runQuotes(t, article, "--encoding", "runes").is(misused)
}

func TestEvalScoresTheQuotationFinder(t *testing.T) {
	w := newWorkspace(t)
	var archive bytes.Buffer
	tw := tar.NewWriter(&archive)
	for name, content := range map[string]string{
		"dev/text/rents.txt": "“Rents must fall. They will,” Zoë Lind said.\n“Wages must rise,” Ada Okafor said.\n",
		// The first quotation is marked a sentence at a time, and the second not at all.
		"dev/attributions/rents_a1.ann": "T1\tContent 0 17;18 29\t...\nT2\tSource 30 38\tZoë Lind\nE1\tAttribution:T3 Content:T1 Source:T2\n",
	} {
		w.must(tw.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))}))
		_, err := tw.Write([]byte(content))
		w.must(err)
	}
	w.must(tw.Close())
	w.file("dev.tar", archive.String())
	w.ethos("eval", "--json", w.dir).lists("measure count of", "quotation precision|1|2", "quotation recall|1|1",
		"precision of a regular expression|1|2", "given a speaker|1|1", "speaker overlaps the Source|1|1")

	gap := "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
	const row = "1\t%s\tHe\t%d\tTomas Lind\t0\t%s\tPeter Marsh\t%d\t%s\t\n"
	gap += fmt.Sprintf(row, "Tomas Lind voted with Peter Marsh. He won.", 35, "TRUE", 22, "FALSE") +
		fmt.Sprintf(row, "Tomas Lind voted with Peter Marsh. He won.", 35, "FALSE", 22, "TRUE") +
		fmt.Sprintf(row, "Tomas Lind and Peter Marsh voted. He won.", 34, "TRUE", 15, "FALSE")
	w.ethos("eval", "--json", w.file("pronouns.tsv", gap)).lists("measure count of", "pronouns answered|2|3", "right where answered|1|2",
		"he and she answered|2|3", "he and she right where answered|1|2")
}
