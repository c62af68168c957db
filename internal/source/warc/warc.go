// Package warc reads the English articles in a web archive: the pages of a WARC
// file, or the text that Common Crawl has taken from them in a WET file.
package warc

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/authored"
	"ethos/internal/source/prose"
	"ethos/internal/source/webpage"
	"ethos/internal/text/weblink"
)

// Format reads WARC and WET files. An item's Line is its record's number.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "warc" }

func (format) Recognise(head []byte) source.Score { return source.Signature.If(source.IsWARC(head)) }

// Finding an article takes far longer than reading its page, so a batch of
// records is worked on by all cores.
const (
	batchRecords = 128
	batchBytes   = 8 << 20
)

func (format) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	archive := newRecords(f)
	for {
		batch, end := nextBatch(ctx, archive)
		items := make([][]corpus.Item, len(batch))
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i, rec := range batch {
			workers.Go(func() error {
				items[i] = rec.items(f.Origin())
				return nil
			})
		}
		_ = workers.Wait() // A record's fault is in its item.
		if err := authored.Emit(slices.Concat(items...), emit); err != nil {
			return err
		}
		if end == io.EOF {
			return nil
		}
		if end != nil {
			return end
		}
	}
}

func nextBatch(ctx context.Context, archive *records) (batch []record, end error) {
	for size := 0; len(batch) < batchRecords && size < batchBytes; {
		rec, err := archive.next()
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return batch, err
		}
		if rec.bad != nil || rec.isCapture() {
			batch, size = append(batch, rec), size+len(rec.block)
		}
	}
	return batch, nil
}

const notAPage = "not a web page"

func (r record) items(collection string) []corpus.Item {
	found, useless, err := r.article()
	switch {
	case err != nil:
		return []corpus.Item{{Line: r.number, Bad: err}}
	case useless != "":
		return []corpus.Item{source.Skipped(r.number, useless)}
	}
	// WARC-Date is when the page was fetched, which may be years after its words.
	return found.Items(r.number, collection)
}

func (r record) article() (found webpage.Article, useless string, err error) {
	// wget writes the address in angle brackets.
	address := weblink.Checked(strings.Trim(r.header.Get("WARC-Target-URI"), "<>"))
	languages := r.header.Get("WARC-Identified-Content-Language")
	switch {
	case r.bad != nil:
		return found, "", r.bad
	case r.block == nil:
		return found, notAPage, nil
	case languages != "" && !strings.HasPrefix(languages, "eng"):
		return found, prose.NotEnglish, nil
	case r.isExtractedText():
		found.Document, useless = extractedArticle(string(r.block), address)
		return found, useless, nil
	}
	page := webpage.Page{HTML: r.block, ContentType: r.header.Get("Content-Type")}
	if r.isHTTP() {
		if page, err = pageOf(r.block); err != nil || page.HTML == nil {
			return found, notAPage, err
		}
	}
	page.URL = address
	return page.Article()
}
