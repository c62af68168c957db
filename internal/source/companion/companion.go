// Package companion passes over the files that come with a corpus of articles
// and hold nobody's words, so that the corpus builds as it was downloaded.
package companion

import (
	"bytes"
	"context"
	"regexp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Format recognises brat annotations, PolNeAR's index, checksums and Common
// Crawl's lists of files.
var Format source.Format = format{}

type format struct{}

func (format) Name() string { return "annotations" }

var (
	polnearIndex = []byte("compartment\tfilename\tlevel\tannotators\t")
	// Each line of a file is of one of these kinds.
	lineKinds = []*regexp.Regexp{
		regexp.MustCompile(`^(?:T\d+\t[\w-]+ \d+ \d+[;\t]|[ERAMN#]\d+\t[\w-]+[ :][TE]?\w*[\d:]|\*\t\w+ T\d)`),
		regexp.MustCompile(`^[0-9a-f]{32,128} [ *]\S`),
		regexp.MustCompile(`^crawl-data/CC-\S+\s*$`),
	}
)

func (format) Recognise(head []byte) source.Score { return source.Markup.If(isCompanion(head)) }

func isCompanion(head []byte) bool {
	const enough = 5
	for _, kind := range lineKinds {
		n := 0
		for line := range bytes.Lines(bytes.TrimSpace(head)) {
			if !kind.Match(line) {
				n = 0
				break
			}
			n++
			if n == enough {
				break
			}
		}
		if n > 0 {
			return true
		}
	}
	return bytes.HasPrefix(head, polnearIndex)
}

func (format) Read(_ context.Context, _ source.File, emit func(corpus.Item) error) error {
	return emit(source.Skipped(1, "annotations or an index"))
}
