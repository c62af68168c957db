package tokenizertest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Reference is what Python's libraries make of one model, as
// scripts/reference.py writes it.
type Reference struct {
	Dir   string // the model's folder
	Texts []struct {
		Text    string
		IDs     []int32
		Offsets [][2]int // in bytes
	}
	Pairs []struct {
		A, B        string
		IDs, Types  []int32
		First, Last []float32 // the last hidden state of the first and last token
		Logits      []float32 // nil for a model without a classification head
	}
}

// EachReference runs a subtest for each model in the folder that
// ETHOS_REFERENCE names, and skips the test if that is not set.
func EachReference(t *testing.T, test func(*testing.T, Reference)) {
	t.Helper()
	dir := os.Getenv("ETHOS_REFERENCE")
	if dir == "" {
		t.Skip("set ETHOS_REFERENCE to a folder that scripts/reference.py wrote")
	}
	paths, err := filepath.Glob(filepath.Join(dir, "*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("ETHOS_REFERENCE=%s holds no references: run scripts/reference.py, and give an absolute path", dir)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".json"), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var reference Reference
			if err := json.Unmarshal(data, &reference); err != nil {
				t.Fatal(err)
			}
			if len(reference.Texts) == 0 || len(reference.Pairs) == 0 {
				t.Fatalf("%s has nothing to compare", path)
			}
			test(t, reference)
		})
	}
}
