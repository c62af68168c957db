package dataset

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/model"
	"ethos/internal/text/topic"
)

// Appending corrections to statements.jsonl must not hide the packed file beside it.
func TestAPlainAndAPackedFileAreRefused(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"statements.jsonl", "statements.jsonl.gz"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(`{"topic":"zoos","person":"Ada","text":"Zoos are cruel.","label":"con","split":"train"}`), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := ReadLabelled(dir, model.Statement, topic.Builtin()); err == nil || !strings.Contains(err.Error(), "both") {
		t.Errorf("got %v", err)
	}
}
