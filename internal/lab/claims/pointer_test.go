package claims

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

// tarGz packs members, given as names and contents in turn.
func tarGz(t *testing.T, members ...string) *fstest.MapFile {
	t.Helper()
	var b bytes.Buffer
	zipper := gzip.NewWriter(&b)
	archive := tar.NewWriter(zipper)
	for i := 0; i < len(members); i += 2 {
		err := archive.WriteHeader(&tar.Header{Name: members[i], Size: int64(len(members[i+1]))})
		if err == nil {
			_, err = archive.Write([]byte(members[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(archive.Close(), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: b.Bytes()}
}

func sampleData(t *testing.T) fstest.MapFS {
	return fstest.MapFS{
		"sources/a.json": {Data: []byte(`[{"text":"\u201cTrams &amp; buses\u201d\nshould be free. https://t.co/x"}]`)},
		"sources/b.csv":  {Data: []byte("quote,author\n\"They call it \"\"progress on rails\"\"\",Ann Lee\n")},
		"experts/hearings.tar.gz": tarGz(t,
			"a.txt", "Nothing of note was said on the first day.",
			"b.htm", "<pre>    Mr. Lee. The ``new'' tolls cut \nCO<INF>2</INF> by a tenth. Thank you.</pre>"),
	}
}

var sampleTexts = []string{
	"“Trams & buses” should be free.",
	`They call it "progress on rails"`,
	`The "new" tolls cut CO2 by a tenth.`,
}

func TestLocatedTextsResolveToThemselves(t *testing.T) {
	data := sampleData(t)
	pointers, err := Locate(t.Context(), data, []string{"."}, sampleTexts)
	if err != nil {
		t.Fatal(err)
	}
	want := Pointer{Source{"experts/hearings.tar.gz", "b.htm", HTML}, 18, 67, hashOf(sampleTexts[2])}
	if pointers[2] != want {
		t.Errorf("found %+v, want %+v", pointers[2], want)
	}
	got, err := Resolve(t.Context(), data, pointers)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(sampleTexts, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLocateFindsNoAbsentOrShortText(t *testing.T) {
	texts := []string{"The new tolls cut CO2 by a half.", "Thank you.", "", "…"}
	pointers, err := Locate(t.Context(), sampleData(t), []string{"experts"}, texts)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(make([]Pointer, len(texts)), pointers); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestResolveRefusesAWrongPointer(t *testing.T) {
	good := Pointer{Source{"experts/hearings.tar.gz", "a.txt", Plain}, 0, 7, hashOf("Nothing")}
	for want, spoil := range map[string]func(*Pointer){
		"has changed":     func(p *Pointer) { p.Start++ },
		"not within":      func(p *Pointer) { p.End = 1000 },
		"has no member":   func(p *Pointer) { p.Member = "c.txt" },
		"no format":       func(p *Pointer) { p.Format = "pdf" },
		"does not exist":  func(p *Pointer) { p.File = "experts/other.txt" },
		"../hearings.txt": func(p *Pointer) { p.File = "../hearings.txt" },
	} {
		p := good
		spoil(&p)
		_, err := Resolve(t.Context(), sampleData(t), []Pointer{good, p})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

type countingFS struct {
	fs.FS
	opened int
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opened++
	return c.FS.Open(name)
}

func TestResolveUnpacksAFileOnce(t *testing.T) {
	data := &countingFS{FS: sampleData(t)}
	first := Pointer{Source{"experts/hearings.tar.gz", "a.txt", Plain}, 0, 7, hashOf("Nothing")}
	second := Pointer{Source{"experts/hearings.tar.gz", "b.htm", HTML}, 0, 17, hashOf("Mr. Lee.")}
	if _, err := Resolve(t.Context(), data, []Pointer{second, first, second}); err != nil || data.opened != 1 {
		t.Errorf("opened %d files, with the error %v", data.opened, err)
	}
}
