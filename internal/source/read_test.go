package source

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"ethos/internal/corpus"
)

// lineFormat reads files that start with "line", an item for each whole line.
type lineFormat struct{}

func (lineFormat) Name() string { return "lines" }
func (lineFormat) Recognise(head []byte) Score {
	return Signature.If(bytes.HasPrefix(head, []byte("line")))
}

func (lineFormat) Read(_ context.Context, f File, emit func(corpus.Item) error) error {
	r := bufio.NewReader(f)
	for {
		text, err := r.ReadString('\n')
		if err == io.EOF {
			return nil
		}
		if err == nil {
			err = emit(corpus.Item{Page: &corpus.Page{Title: strings.TrimSpace(text)}})
		}
		if err != nil {
			return err
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func save(t *testing.T, data string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "misleading.txt")
	if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// readLines returns "member|line" for each item.
func readLines(t *testing.T, data string, opts Options) (got []string, err error) {
	t.Helper()
	err = Read(t.Context(), save(t, data), []Format{lineFormat{}}, opts, func(member, _ string, it corpus.Item) error {
		got = append(got, member+"|"+it.Page.Title)
		return nil
	})
	return got, err
}

func packed(data string, open func(io.Writer) io.WriteCloser) string {
	var b bytes.Buffer
	w := open(&b)
	must(io.WriteString(w, data))
	must(0, w.Close())
	return b.String()
}

func gzipped(data string) string {
	return packed(data, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
}

func tarred(namesAndData ...string) string {
	var b bytes.Buffer
	w := tar.NewWriter(&b)
	for i := 0; i < len(namesAndData); i += 2 {
		must(0, w.WriteHeader(&tar.Header{Name: namesAndData[i], Size: int64(len(namesAndData[i+1]))}))
		must(io.WriteString(w, namesAndData[i+1]))
	}
	must(0, w.Close())
	return b.String()
}

func zipped(namesAndData ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(namesAndData); i += 2 {
		must(io.WriteString(must(w.Create(namesAndData[i])), namesAndData[i+1]))
	}
	must(0, w.Close())
	return b.String()
}

// longText is what the bzip2 files in testdata hold, in four blocks or streams.
func longText() string {
	var b strings.Builder
	for i := range 8000 {
		fmt.Fprintf(&b, "line %02d of a text that fills several blocks\n", i%100)
	}
	return b.String()
}

func packings() map[string]string {
	text := longText()
	return map[string]string{
		"gzip":              gzipped(text),
		"gzip members":      gzipped(text[:1000]) + gzipped(text[1000:]),
		"bzip2":             string(must(os.ReadFile("testdata/blocks.bz2"))),
		"bzip2 multistream": string(must(os.ReadFile("testdata/streams.bz2"))),
		"zstd":              packed(text, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) }),
		"xz":                packed(text, func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) }),
		"tar.gz":            gzipped(tarred("a", text)),
		"zip":               zipped("a", text),
	}
}

func TestPackingIsToldFromContent(t *testing.T) {
	for name, data := range packings() {
		var progress atomic.Int64
		got, err := readLines(t, data, Options{Progress: func(n int) { progress.Add(int64(n)) }})
		if err != nil || len(got) != 8000 || !strings.HasSuffix(got[7999], "|line 99 of a text that fills several blocks") {
			t.Errorf("%s: %d lines, %v", name, len(got), err)
		}
		if progress.Load() != int64(len(data)) {
			t.Errorf("%s: progress %d of %d bytes", name, progress.Load(), len(data))
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	for name, data := range packings() {
		cuts := []int{8, 12, len(data) / 3, len(data) * 2 / 3}
		for back := 1; back < 40; back += 3 {
			cuts = append(cuts, len(data)-back)
		}
		for _, cut := range cuts {
			if _, err := readLines(t, data[:cut], Options{}); !errors.Is(err, ErrCutShort) {
				t.Errorf("%s cut at %d of %d: %v", name, cut, len(data), err)
			}
		}
	}
}

func TestCutFileGivesWhatWasWhole(t *testing.T) {
	for _, name := range []string{"gzip", "bzip2", "bzip2 multistream", "tar.gz", "zip"} {
		data := packings()[name]
		if got, _ := readLines(t, data[:len(data)*8/10], Options{}); len(got) < 4000 || len(got) == 8000 {
			t.Errorf("%s: %d lines of 8000", name, len(got))
		}
	}
}

func TestDamageIsReported(t *testing.T) {
	for name, data := range packings() {
		damaged := []byte(data)
		damaged[len(damaged)/3] ^= 0x55
		if _, err := readLines(t, string(damaged), Options{}); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestArchiveGoesOnAfterABadMember(t *testing.T) {
	cut := gzipped("line lost\n")[:12]
	members := []string{
		"d/README.md", "line no\n", "__MACOSX/d/a", "line no\n", ".git/a", "line no\n",
		"d/a", "line a\n", "d/odd", "what is this", "d/cut.gz", cut,
		"d/index", "515:1:Ada\n515:2:Tomas\n",
		"d/inner.zip", zipped("b.gz", gzipped("line b\n"), "odd2", "?", "odd3", "?"),
	}
	for name, data := range map[string]string{"tar": gzipped(tarred(members...)), "zip": zipped(members...)} {
		got, err := readLines(t, data, Options{})
		if diff := cmp.Diff([]string{"d/a|line a", "d/inner.zip/b.gz|line b"}, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		lines := strings.Split(fmt.Sprint(err), "\n")
		want := []string{"d/odd: unknown format", "d/cut.gz: the file is cut short", "d/inner.zip: odd2: unknown", "d/inner.zip: odd3: unknown"}
		for i := range want {
			if len(lines) != len(want) || !strings.HasPrefix(lines[i], want[i]) {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
}

func TestEmitErrorEndsEverything(t *testing.T) {
	stop, calls := errors.New("disk full"), 0
	path := save(t, tarred("a.bz2", packings()["bzip2"], "b", "line b\n"))
	err := Read(t.Context(), path, []Format{lineFormat{}}, Options{}, func(string, string, corpus.Item) error {
		calls++
		return stop
	})
	if err != stop || calls != 1 {
		t.Errorf("%d calls, %v", calls, err)
	}
}

func TestNestingLimit(t *testing.T) {
	data := "line\n"
	for range maxLayers {
		data = gzipped(data)
	}
	if _, err := readLines(t, data, Options{}); err != nil {
		t.Error(err)
	}
	if _, err := readLines(t, gzipped(data), Options{}); !errors.Is(err, ErrLimit) {
		t.Error(err)
	}
}

func TestExpansionLimit(t *testing.T) {
	megabyte := gzipped(strings.Repeat("\x00", 1<<20))
	data := gzipped(gzipped(tarred("a", "line a\n")) + strings.Repeat(megabyte, 300))
	if got, err := readLines(t, data, Options{}); !errors.Is(err, ErrLimit) || len(got) != 1 {
		t.Errorf("%q, %v", got, err)
	}
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ encoding, data, want string }{
		{"", "\xef\xbb\xbfline é\n", "line é"},
		{"", "\xff\xfel\x00i\x00n\x00e\x00\xe9\x00\n\x00", "lineé"},
		{"windows-1252", "line \x97\n", "line —"},
		{"Latin-1", "line \xe9\n", "line é"},
		{"windows-1252", "\xef\xbb\xbfline é\n", "line é"},
		// Bad bytes have to reach the format, which reports their record.
		{"", "\xef\xbb\xbfline \xe9\n", "line \xe9"},
		{"utf-8", "line \xe9\n", "line \xe9"},
	} {
		got, err := readLines(t, c.data, Options{Encoding: c.encoding})
		if err != nil || len(got) != 1 || got[0] != "|"+c.want {
			t.Errorf("%q as %q: %q, %v", c.data, c.encoding, got, err)
		}
	}
	if CheckEncoding("klingon") == nil || (Options{DateOrder: "ymd"}).Check() == nil {
		t.Error("a meaningless option passed")
	}
}

func TestUnreadableFileNamesItsCause(t *testing.T) {
	for data, want := range map[string]string{
		"":                                "empty",
		"Dear diary\nToday":               `starts with "Dear diary"`,
		"%PDF-1.7":                        "a PDF",
		"\xd0\xcf\x11\xe0":                "save it as xlsx",
		"l\x00i\x00":                      "the encoding utf-16le",
		zipped("[Content_Types].xml", ""): "no xlsx or docx",
	} {
		if _, err := readLines(t, data, Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v, want %q", data, err, want)
		}
	}
}

func TestList(t *testing.T) {
	dir := t.TempDir()
	kept := []string{"a.csv", "license-plates.csv", "sub/w-multistream.xml.bz2"}
	for _, name := range append([]string{
		"README.md", "LICENSE", "LICENSE-MIT", "Licence.txt", ".DS_Store", ".git/config", "__MACOSX/a.csv", "~$book.xlsx",
		"w-multistream-index.txt.bz2", "w.multistream-index.xml.bz2", "w-multistream-index1.txt-p1p41242.bz2",
	}, kept...) {
		path := filepath.Join(dir, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		must(0, os.WriteFile(path, nil, 0o600))
	}
	must(0, os.Symlink(dir, filepath.Join(dir, "sub", "loop")))
	for i, name := range kept {
		kept[i] = filepath.Join(dir, name)
	}
	files, errs := List([]string{filepath.Join(dir, "missing"), kept[0], dir})
	if diff := cmp.Diff(kept, files); diff != "" {
		t.Error(diff)
	}
	if len(errs) != 1 || !errors.Is(errs[0], os.ErrNotExist) {
		t.Errorf("errors: %v", errs)
	}
	if _, errs := List([]string{filepath.Join(dir, "README.md")}); len(errs) != 1 {
		t.Errorf("nothing to read, yet %v", errs)
	}
}

func TestWindowLimit(t *testing.T) {
	// A zstd frame that asks for a window of 256 MiB, and then has one short block.
	if _, err := readLines(t, "\x28\xb5\x2f\xfd\x00\x90\x29\x00\x00line\n", Options{}); !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), "window") {
		t.Error(err)
	}
	if got, err := readLines(t, "\x28\xb5\x2f\xfd\x00\x50\x29\x00\x00line\n", Options{}); err != nil || len(got) != 1 {
		t.Errorf("with a window of 1 MiB: %q, %v", got, err)
	}
}
