package build

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/store"
)

func TestListedSpeechIsNotMinedAsNews(t *testing.T) {
	const speech = `We must keep our harbour open, and I will not vote for tolls on the ships that we depend on.

"Tolls will ruin every harbour on this coast," said Tomas Lind.

We have seen our trade grow for ten years, and we owe our prosperity to free passage.
`
	ctx, dir := t.Context(), t.TempDir()
	s, err := store.Create(ctx, filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	for _, step := range []struct{ file, content, speaker string }{
		{"harbour.txt", speech, "Tomas Lind"},
		{"speakers.csv", "file,speaker\nharbour.txt,Ada Okafor\n", "Ada Okafor"},
	} {
		if err := os.WriteFile(filepath.Join(dir, step.file), []byte(step.content), 0o644); err != nil {
			t.Fatal(err)
		}
		report, err := Run(ctx, s, Options{Inputs: []string{dir}, Model: "linear"})
		if err != nil || report.Failures != nil {
			t.Fatal(err, report.Failures)
		}
		got := map[string]bool{}
		for _, x := range collected(t, s.Statements(ctx, store.Filter{})) {
			got[x.Person] = true
		}
		if diff := cmp.Diff(map[string]bool{step.speaker: true}, got); diff != "" {
			t.Errorf("with %s: %s", step.file, diff)
		}
	}
}
