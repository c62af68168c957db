// Package posttest helps to test the readers of posts.
package posttest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Folder writes files, each a name followed by its content, to a new folder.
func Folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Read gives a line for each item under path: "id handle name|date|link|text"
// for a post, "skip: reason", "line 2: fault", and "error: cause" for a file.
func Read(t *testing.T, format source.Format, path string) (lines []string) {
	t.Helper()
	files, errs := source.List([]string{path})
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	for _, file := range files {
		err := source.Read(t.Context(), file, []source.Format{format}, source.Options{}, func(_, _ string, it corpus.Item) error {
			lines = append(lines, describe(it))
			return nil
		})
		if err != nil {
			lines = append(lines, "error: "+err.Error())
		}
	}
	return lines
}

func describe(it corpus.Item) string {
	if u := it.Utterance; u != nil {
		s := u.Speaker
		return fmt.Sprintf("%s %s %s|%s|%s|%s", s.Account.ID, s.Account.Handle, s.Name, u.Date, u.URL, u.Text)
	}
	if reason, ok := errors.AsType[source.Skip](it.Bad); ok {
		return "skip: " + string(reason)
	}
	return fmt.Sprintf("line %d: %v", it.Line, it.Bad)
}

// Expect compares Read's lines. A wanted line that ends in "*" gives only the start.
func Expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if start, open := strings.CutSuffix(want[i], "*"); open && strings.HasPrefix(got[i], start) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// ReadText is Read for one file of that content.
func ReadText(t *testing.T, format source.Format, content string) []string {
	t.Helper()
	return Read(t, format, Folder(t, "posts", content))
}
