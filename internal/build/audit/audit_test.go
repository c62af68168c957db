package audit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/formats"
)

func read(t *testing.T, content string, opts source.Options) (items int, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	err = Read(t.Context(), path, formats.All(), opts, func(string, string, corpus.Item) error {
		items++
		return nil
	})
	return items, err
}

// table has n rows. In row, %[1]s and %[2]d tell them apart.
func table(n int, row string) string {
	s := "speaker,text\n"
	for i := range n {
		s += fmt.Sprintf(row+"%.0[1]s\n", string(rune('a'+i%26)), i)
	}
	return s
}

var question = table(sampleItems+5, "Ada %[1]s Lind,A tax on carbon would cut emissions.")

func TestMisreadFilesGiveNothing(t *testing.T) {
	hearing := strings.Repeat("Q: What did the report say about the cost of the tax to the mills of the town?\n\n"+
		`A: The report said that it was high. "The tax will ruin the mills," said Tom Lind. He said so twice.`+"\n\n", 70)
	for cause, content := range map[string]string{
		"under 26 names":                   question,
		"acronyms or places (Puerto Rico)": table(4, "Puerto Rico,We need a tax of %[2]d dollars."),
		"acronyms or places (Nbfi)":        table(4, "Nbfi,An NBFI should hold %[2]d percent more capital."),
		"speakers quote (Tom Lind)":        hearing,
	} {
		items, err := read(t, content, source.Options{})
		if items != 0 || !errors.Is(err, ErrMisread) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%d items and %v, want none and %q", items, err, cause)
		}
	}
}

func TestSoundFilesAreWhole(t *testing.T) {
	for content, want := range map[string]int{
		table(sampleItems+5, "Ada %[1]s Lind,We need a tax of %[2]d dollars."):                        sampleItems + 5,
		table(4, "LIND,Lind wants a tax of %[2]d dollars."):                                           4,
		table(11, "Ada %[1]s Lind,A tax on carbon would cut emissions."):                              11,
		table(9, "Ada Lind,We need a tax of %[2]d dollars.") + "Puerto Rico,We need no tax at all.\n": 10,
	} {
		if items, err := read(t, content, source.Options{}); items != want || err != nil {
			t.Errorf("%.60q: %d items and %v, want %d", content, items, err, want)
		}
	}
	if items, err := read(t, question, source.Options{Format: "table"}); items != sampleItems+5 || err != nil {
		t.Errorf("with its format named: %d items and %v", items, err)
	}
}

func TestAMemberIsRefusedAlone(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	sound := table(2, "Ada Lind,We need a tax of %[2]d dollars.")
	for i, content := range []string{sound, question, sound} {
		member, err := archive.Create(fmt.Sprint(i, ".csv"))
		if err == nil {
			_, err = member.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	items, err := read(t, packed.String(), source.Options{})
	if items != 4 || !errors.Is(err, ErrMisread) || !strings.HasPrefix(err.Error(), "1.csv: ") {
		t.Errorf("%d items and %v", items, err)
	}
}
