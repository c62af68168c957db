package wikimedia

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/sys/disk"
)

// draft is a compressed file that takes its name only when it is whole. Its
// first error waits for commit.
type draft struct {
	*gzip.Writer
	file *disk.Draft
	path string
}

func create(path string) (*draft, error) {
	f, err := disk.Create(path)
	if err != nil {
		return nil, err
	}
	zipped, _ := gzip.NewWriterLevel(f, gzip.BestSpeed)
	return &draft{Writer: zipped, file: f, path: path}, nil
}

func (d *draft) commit() error {
	if err := d.Close(); err != nil {
		return err
	}
	return d.file.Commit()
}

// site is a wiki as its export describes it. build tells Wikiquote from
// Wikipedia by this address, so it is the real one even for a mirror's pages.
type site struct{ name, database, address string }

var (
	wikipedia = site{"Wikipedia", "enwiki", "https://en.wikipedia.org/wiki/"}
	wikiquote = site{"Wikiquote", "enwikiquote", "https://en.wikiquote.org/wiki/"}
)

func (s site) page(p page) corpus.Page {
	return corpus.Page{Site: s.address, Title: p.Title, Revised: p.Revised, Wikitext: p.Wikitext}
}

// export is a MediaWiki XML export that has each page once.
type export struct {
	*draft
	titles map[string]bool
}

func newExport(d *draft, s site) export {
	_, _ = fmt.Fprintf(d, `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo><sitename>%s</sitename><dbname>%s</dbname><base>%sMain_Page</base><case>first-letter</case></siteinfo>
`, s.name, s.database, s.address)
	return export{d, map[string]bool{}}
}

func (e export) add(p page) {
	if e.titles[p.Title] {
		return
	}
	e.titles[p.Title] = true
	title, revised := html.EscapeString(p.Title), html.EscapeString(p.Revised)
	_, _ = fmt.Fprintf(e, `<page><title>%s</title><ns>0</ns><id>%d</id><revision><id>%d</id><timestamp>%s</timestamp>
<text xml:space="preserve">%s</text></revision></page>
`, title, p.ID, p.Revision, revised, html.EscapeString(p.Wikitext))
	// A move adds a revision to the page, so its time also outdates an older article of the redirect's title.
	for _, from := range p.Redirects {
		_, _ = fmt.Fprintf(e, `<page><title>%s</title><ns>0</ns><redirect title="%s"/><revision><timestamp>%s</timestamp><text>#REDIRECT [[%[2]s]]</text></revision></page>
`, html.EscapeString(from), title, revised)
	}
}

// lines is a file of JSON Lines.
type lines struct {
	*draft
	count int
}

func (l *lines) add(record any) error {
	l.count++
	return json.NewEncoder(l).Encode(record)
}

// output is the files that one query leaves.
type output struct {
	wikipedia, wikiquote export
	wikidata, photos     lines
	drafts               []*draft
}

func newOutput(dir string) (*output, error) {
	o := &output{}
	for _, name := range []string{"wikipedia.xml.gz", "wikiquote.xml.gz", "wikidata.jsonl.gz", "photos.jsonl.gz"} {
		d, err := create(filepath.Join(dir, name))
		if err != nil {
			o.discard()
			return nil, err
		}
		o.drafts = append(o.drafts, d)
	}
	o.wikipedia, o.wikiquote = newExport(o.drafts[0], wikipedia), newExport(o.drafts[1], wikiquote)
	o.wikidata.draft, o.photos.draft = o.drafts[2], o.drafts[3]
	return o, nil
}

func (o *output) commit() error {
	var errs []error
	for _, e := range []export{o.wikipedia, o.wikiquote} {
		_, _ = io.WriteString(e, "</mediawiki>\n")
		errs = append(errs, e.commit())
	}
	for _, l := range []lines{o.wikidata, o.photos} {
		// An empty file has no format.
		if l.count > 0 {
			errs = append(errs, l.commit())
		} else if err := os.Remove(l.path); !errors.Is(err, os.ErrNotExist) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// discard removes what is unfinished, and the folder if that was all.
func (o *output) discard() {
	for _, d := range o.drafts {
		d.file.Discard()
		_ = os.Remove(filepath.Dir(d.path))
	}
}

// folderName is safe on any file system, and its digest keeps "C" from "C++".
func folderName(kind Kind, name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), notInWord)
	slug := []rune(strings.Join(words, "-"))
	return fmt.Sprintf("%s-%s-%s", kind, string(slug[:min(len(slug), 40)]), digest(name)[:6])
}
