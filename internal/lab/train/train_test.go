package train

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/lab/dataset"
	"ethos/internal/model"
	"ethos/internal/text/topic"
)

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func zipped(t *testing.T, text string) string {
	t.Helper()
	var b bytes.Buffer
	zw := gzip.NewWriter(&b)
	_, err := zw.Write([]byte(text))
	if err := errors.Join(err, zw.Close()); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

const goodRow = `{"id":"a","topic":"zoos","person":"Ada","text":"Ban zoos.","kind":"post","label":"con","split":"dev","reasoned":false,"source":"x"}`

func TestReadLabelled(t *testing.T) {
	dir := folder(t, map[string]string{
		"statements.jsonl":  "\uFEFF\n" + strings.Replace(goodRow, `"dev"`, `"Dev "`, 1),
		"evidence.jsonl.gz": zipped(t, goodRow+"\r\n"),
	})
	for _, task := range tasks {
		got, err := dataset.LabelledSplit(dir, task, topic.Builtin(), "dev")
		if err != nil {
			t.Fatal(err)
		}
		s := got[0]
		if fmt.Sprintln(s.Topic.Name, s.Person, s.Text, s.Label, *s.Reasoned) != "zoos Ada Ban zoos. con false\n" {
			t.Errorf("%s: got %+v", task, s)
		}
	}
}

func TestReadLabelledSaysWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"other.jsonl", goodRow, "has no statements.jsonl or statements.jsonl.gz"},
		{"statements.jsonl", "", "is empty"},
		{"statements.jsonl", strings.Replace(goodRow, "Ada", "Zo\xe9", 1), "save it as UTF-8"},
		{"statements.jsonl", goodRow + "\n\n{", "the JSON at line 3 is never closed"},
		{"statements.jsonl", strings.Replace(goodRow, `"con"`, `"against"`, 1), `line 1: "label" is "against"`},
		{"statements.jsonl", `{"topic":"zoos"}`, `"text" is missing`},
		{"statements.jsonl", `{"text":"a"}`, `"topic" is missing`},
		{"statements.jsonl", `{"text":"a","topic":"zoos"}`, `"split" is missing`},
		{"statements.jsonl.gz", zipped(t, goodRow)[:40], "statements.jsonl.gz: "},
	} {
		_, err := dataset.ReadLabelled(folder(t, map[string]string{c.name: c.content}), model.Statement, topic.Builtin())
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestFoldIsFixed(t *testing.T) {
	// SHA-256 of "abc" starts ba7816bf8f01cfea.
	if got, want := model.Fold("abc", 1000), int(uint64(0xba7816bf8f01cfea)%1000); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

// rows labels made-up words, which only training can give a meaning.
func rows(split string, words map[corpus.Label]string) string {
	var b strings.Builder
	for person := range 30 {
		for _, label := range []corpus.Label{corpus.Pro, corpus.Con, corpus.None} {
			if word := words[label]; word != "" {
				fmt.Fprintf(&b, `{"topic":"zoos","person":"P%d","text":"Zoos are %s.","label":%q,"split":%q}`+"\n", person, word, label, split)
			}
		}
	}
	return b.String()
}

var meanings = map[corpus.Label]string{corpus.Pro: "blick", corpus.Con: "dax", corpus.None: "wug"}

func labelled(t *testing.T, rows string) string {
	return folder(t, map[string]string{"statements.jsonl": rows, "evidence.jsonl": rows})
}

func TestLinearLearnsFromTheTrainSplitAlone(t *testing.T) {
	m, err := Linear(t.Context(), labelled(t, rows("train", meanings)), topic.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for label, word := range meanings {
		got, err := m.Predict(t.Context(), model.Statement, model.Inputs(topic.Builtin().Resolve("zoos", ""), []string{"Zoos are " + word}))
		if err != nil || got[0].Label() != label {
			t.Errorf("%s: got %v, %v, want %s", word, got, err, label)
		}
	}
	contrary := rows("dev", map[corpus.Label]string{corpus.Pro: "dax", corpus.Con: "blick"})
	again, err := Linear(t.Context(), labelled(t, contrary+rows("train", meanings)), topic.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	if again.ID() != m.ID() {
		t.Errorf("the same train split gave %s, then %s", m.ID(), again.ID())
	}
}

func TestLinearErrors(t *testing.T) {
	for want, content := range map[string]string{
		`"split": "train"`: rows("dev", meanings),
		"is labelled con":  rows("train", map[corpus.Label]string{corpus.Pro: "blick", corpus.None: "wug"}),
	} {
		if _, err := Linear(t.Context(), labelled(t, content), topic.Builtin()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Linear(ctx, labelled(t, rows("train", meanings)), topic.Builtin()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
