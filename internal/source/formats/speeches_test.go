package formats

import (
	"os"
	"path/filepath"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

func TestUnsignedTextIsBothSpeechAndProse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rally.txt")
	if err := os.WriteFile(path, []byte("We must raise the minimum wage, and we must do so this year.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var items []corpus.Item
	err := source.Read(t.Context(), path, All(), source.Options{}, func(_, _ string, it corpus.Item) error {
		items = append(items, it)
		return nil
	})
	if err != nil || len(items) != 2 || items[0].Utterance == nil || items[1].Document == nil || filepath.Base(items[0].Utterance.Speaker.File.Path) != "rally.txt" {
		t.Errorf("got %+v, %v", items, err)
	}
}

func TestRealNewsIsNoTranscript(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/data/sources/bbc-news/*")
	if len(paths) == 0 {
		t.Skip("the shared data folder is absent")
	}
	for _, path := range paths {
		_ = source.Read(t.Context(), path, All(), source.Options{}, func(member, format string, _ corpus.Item) error {
			if format == "transcript" {
				t.Errorf("%s was taken for a transcript", member)
				return os.ErrInvalid
			}
			return nil
		})
	}
}
