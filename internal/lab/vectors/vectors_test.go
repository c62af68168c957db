package vectors

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ethos/internal/nn/encoder/encodertest"
	"ethos/internal/nn/tensor"
	"ethos/internal/sys/logtest"
)

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "vectors")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func zipped(content string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return b.String()
}

func lookUp(t *testing.T, name string, words ...string) (table tensor.Matrix, log string, err error) {
	b := logtest.Capture(t)
	s, err := Open(t.Context(), name)
	if err == nil {
		table, err = s.Lookup(t.Context(), words)
	}
	return table, strings.ReplaceAll(b.String(), `\"`, `"`), err
}

// wantRows compares directions, since Lookup sets the lengths.
func wantRows(t *testing.T, got tensor.Matrix, want ...[]float32) {
	t.Helper()
	for i, row := range want {
		if got.Cols != len(row) {
			t.Fatalf("vectors of %d numbers, want %d", got.Cols, len(row))
		}
		scale := math.Sqrt(float64(len(row)) / 4 / float64(tensor.Dot(row, row)))
		if !slices.EqualFunc(got.Row(i), row, func(g, w float32) bool { return math.Abs(float64(g)-float64(w)*scale) < 1e-3 }) {
			t.Errorf("row %d is %v, want a multiple of %v", i, got.Row(i), row)
		}
	}
}

func TestReadsTextFilesAsTheyAreSaved(t *testing.T) {
	const glove = "Tram 1 2 3\ntram 9 9 1\n. . . 7 7 7\n. 0 -1e-1 0\ndon't 3 2 1\n"
	for name, content := range map[string]string{
		"GloVe":                glove,
		"fastText":             "5 3\n" + strings.ReplaceAll(glove, "\n", " \n"),
		"gzip":                 zipped(glove),
		"BOM, CRLF and blanks": "\ufeff\r\n" + strings.ReplaceAll(glove, "\n", "\r\n\r\n"),
		"tabs, no last end":    strings.TrimSpace(strings.ReplaceAll(glove, " ", "\t")),
	} {
		t.Run(name, func(t *testing.T) {
			table, log, err := lookUp(t, write(t, content), "tram", ".", "Don’t", "TRAM")
			if err != nil || log != "" {
				t.Fatal(err)
			}
			wantRows(t, table, []float32{1, 2, 3}, []float32{0, -1, 0}, []float32{3, 2, 1}, []float32{1, 2, 3})
		})
	}
}

func TestAMissingWordAlwaysGetsTheSameVector(t *testing.T) {
	path := write(t, "tram 1 2 3\nnil 0 0 0\n")
	first, log, _ := lookUp(t, path, "dam", "weir", "nil")
	second, _, _ := lookUp(t, path, "weir", "tram")
	wantRows(t, second, first.Row(1))
	if slices.Equal(first.Row(0), first.Row(1)) || !(tensor.Dot(first.Row(2), first.Row(2)) > 0) || !strings.Contains(log, "no vector for 2 of 3") {
		t.Error(first)
	}
}

func TestKeepsWhatIsWholeAndSaysWhatIsNot(t *testing.T) {
	long := "tram 1 2 3\n"
	for i := range 500 {
		long += fmt.Sprintf("w%d %d 1 1\n", i, i*i)
	}
	for words, content := range map[string]string{
		"line 2 is left out: it has 2 numbers, not 3": "tram 1 2 3\ndam 1 2",
		`line 2 is left out: "NaN" is not a number`:   "tram 1 2 3\ndam 1 NaN 2\n",
		"it has 1 of its 9 words":                     "9 3\ntram 1 2 3\n",
		"cut short or damaged at line":                zipped(long)[:900],
	} {
		table, log, err := lookUp(t, write(t, content), "tram", "dam")
		if err != nil || !strings.Contains(log, words) {
			t.Fatalf("got %v and %q, want %q", err, log, words)
		}
		wantRows(t, table, []float32{1, 2, 3})
	}
}

func TestSaysWhyAFileIsNoUse(t *testing.T) {
	model, _ := os.ReadFile("testdata/tiny.bin")
	for path, words := range map[string]string{
		write(t, ""):                         "not word vectors",
		write(t, "Dear Orla, hello\n"):       "not word vectors",
		write(t, "2 2\nto \x01\x02\x03\x04"): "not word vectors",
		write(t, "PK\x03\x04 and so on"):     "unpack it",
		write(t, string(model[:400])):        "cut short",
		"glove.6B.300d.txt":                  "glove.6B.300d.txt",
	} {
		if _, _, err := lookUp(t, path, "tram"); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

// fastText 0.9.2 made both files from two invented sentences (skipgram -dim 4
// -bucket 50 -minn 1 -maxn 4), and print-word-vectors gave these numbers.
func TestAgreesWithFastText(t *testing.T) {
	words := []string{"tram", "café", "orla", "trams", "naïve"}
	want := [][]float32{
		{-1.7922, 2.1818, 1.9415, -1.5261}, {-0.52342, 0.817, -0.93411, -1.266}, {0.26826, 0.84167, -0.82042, 0.15546},
		{-1.2297, 2.0529, 1.3044, -1.8323}, {0.68217, 1.4936, 0.67196, -0.43303},
	}
	for path, known := range map[string]int{"testdata/tiny.bin": 5, "testdata/tiny.vec": 3} {
		table, _, err := lookUp(t, path, words...)
		if err != nil {
			t.Fatal(err)
		}
		wantRows(t, table, want[:known]...)
	}
}

func TestAWordIsTheMeanOfItsPieces(t *testing.T) {
	dir := encodertest.Checkpoint(t, "bert", []string{"tram", "line"})
	p, err := openPieces(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	tram, line := p.table.Row(int(p.tokens.Encode("tram")[0].ID)), p.table.Row(int(p.tokens.Encode("line")[0].ID))
	both := slices.Clone(tram)
	tensor.Axpy(both, line, 1)
	table, _, err := lookUp(t, dir, "Tram", "line", "tram line")
	if err != nil || slices.Equal(tram, line) {
		t.Fatal(err, tram, line)
	}
	wantRows(t, table, tram, line, both)
}
