package wikipedia

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

const export = `<?xml version="1.0"?>
<mediawiki version="0.4"><!-- note -->
<siteinfo><base>https://example.org/wiki/Main_Page</base>
<namespaces><namespace key="0" /><namespace key="4">Project X</namespace></namespaces></siteinfo>
<page><title>A &amp; B</title><ns>0</ns>
<revision><timestamp>2020-01-01T00:00:00Z</timestamp><text>new &lt;b&gt;<![CDATA[ <i>]]></text><content><text>slot</text></content></revision>
<revision><timestamp>2010-01-01T00:00:00Z</timestamp><text>#REDIRECT [[Old]]</text></revision></page>
<page><title>Project X:About</title><revision><text deleted="deleted" /></revision></page>
<page><title>C</title><redirect title="A &amp; B" /><revision><text /></revision></page>
<page><title>D: a film</title><redirect /><revision><text>#redirect: [[a_b#c|d]]</text></revision></page>
</mediawiki>`

func read(r io.Reader) (items []corpus.Item, err error) {
	err = Format.Read(context.Background(), source.File{Reader: r}, func(it corpus.Item) error {
		items = append(items, it)
		return nil
	})
	return items, err
}

func TestRead(t *testing.T) {
	const site = "https://example.org/wiki/"
	want := []corpus.Item{
		{Line: 5, Page: &corpus.Page{Site: site, Title: "A & B", Revised: "2020-01-01T00:00:00Z", Wikitext: "new <b> <i>"}},
		{Line: 8, Page: &corpus.Page{Site: site, Title: "Project X:About", Namespace: 4}},
		{Line: 9, Page: &corpus.Page{Site: site, Title: "C", Redirect: "A & B"}},
		{Line: 10, Page: &corpus.Page{Site: site, Title: "D: a film", Redirect: "A b", Wikitext: "#redirect: [[a_b#c|d]]"}},
	}
	got, err := read(iotest.OneByteReader(strings.NewReader(export)))
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestCutAnywhereKeepsWholePages(t *testing.T) {
	for n := strings.Index(export, "<!--"); n < len(export); n++ {
		items, err := read(strings.NewReader(export[:n]))
		if err == nil || !strings.Contains(err.Error(), "cut short") || len(items) != strings.Count(export[:n], "</page>") {
			t.Fatalf("cut at %d: %d pages, error %v", n, len(items), err)
		}
	}
}

func TestReadErrorIsPassedOn(t *testing.T) {
	broken := errors.New("bad checksum")
	items, err := read(io.MultiReader(strings.NewReader(export[:strings.Index(export, "<redirect")]), iotest.ErrReader(broken)))
	if !errors.Is(err, broken) || len(items) != 2 {
		t.Errorf("%d pages, error %v", len(items), err)
	}
}

func TestBadPageIsSkipped(t *testing.T) {
	for text, cause := range map[string]string{"caf\xe9": "the file's encoding", "a &bogus; b": "damaged"} {
		items, err := read(strings.NewReader(strings.Replace(export, "new ", text, 1)))
		if err != nil || len(items) != 4 || items[0].Bad == nil || !strings.Contains(items[0].Bad.Error(), cause) || items[1].Page == nil {
			t.Errorf("%q: %+v, error %v", text, items, err)
		}
	}
}

func TestRecognise(t *testing.T) {
	for head, want := range map[string]bool{
		export: true, "\ufeff" + export: true, "<page><title>A</title><revision>": true,
		"": false, "<": false, "<!": false, "<html><mediawiki>": false, "text,author\n<mediawiki>,A": false,
	} {
		if got := isExport([]byte(head)); got != want {
			t.Errorf("%.30q: got %v", head, got)
		}
	}
}

func TestRealTruncatedExport(t *testing.T) {
	f, err := os.Open("../../../../shared/data/wiki/wikiquote/enwikiquote-2011-head-truncated.xml")
	if err != nil {
		t.Skip("the shared data is absent")
	}
	defer func() { _ = f.Close() }()
	items, err := read(f)
	if err == nil || len(items) != 3 || items[0].Page.Site != "http://en.wikiquote.org/wiki/" {
		t.Errorf("%d pages, error %v", len(items), err)
	}
}
