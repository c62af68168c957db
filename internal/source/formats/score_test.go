package formats

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

func TestTheOrderOfFormatsMeansNothing(t *testing.T) {
	reversed := All()
	slices.Reverse(reversed)
	for head, want := range map[string]string{
		"<html><body><pre>\n[House Hearing, 111 Congress]\n":            "hearing",
		"<html><body><p>Grain is dear.":                                 "html",
		`{"motion": "End it", "turns": [{"speaker": "Ada Okafor"}]}`:    "debate",
		`{"speaker": "Ada Okafor", "text": "Grain is dear."}`:           "table",
		`{"uk.org.publicwhip/person/7": "Remain"}`:                      "annotations",
		`"Speaker","Speech","Type","Comments"` + "\n" + `"A","B","",""`: "annotations",
	} {
		for _, formats := range [][]source.Format{All(), reversed} {
			if got, _ := source.Best(formats, "in", []byte(head)); got.Name() != want {
				t.Errorf("%q is taken for %s, want %s", head, got.Name(), want)
			}
		}
	}
}

// Each format reads a file that is none of its own, or says why it cannot.
func TestANamedFormatOverridesTheScore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "in.csv")
	if err := os.WriteFile(path, []byte("speaker,text\nAda Okafor,Grain is dear.\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, name := range append(source.Names(All()), "parquet") {
		err := source.Read(t.Context(), path, All(), source.Options{Format: name},
			func(_, format string, _ corpus.Item) error {
				if format != name {
					t.Errorf("read as %s, want %s", format, name)
				}
				return nil
			})
		if name == "parquet" && (err == nil || !strings.Contains(err.Error(), "hansard")) {
			t.Errorf("an unknown name does not list the formats: %v", err)
		}
	}
}
