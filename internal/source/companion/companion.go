// Package companion passes over the files that come with a corpus of articles
// and hold nobody's words, so that the corpus builds as it was downloaded.
package companion

import (
	"bytes"
	"cmp"
	"context"
	"regexp"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Format recognises brat annotations, PolNeAR's index, checksums, Common
// Crawl's lists of files, and the metadata that comes with parliaments' records.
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

func (format) Recognise(head []byte) source.Score {
	if reasonFor(head) != "" {
		return source.Schema
	}
	return source.Markup.If(isCompanion(head))
}

// published are the files that are known by how they start, with the reason for passing each over.
var published = []struct {
	start  *regexp.Regexp
	reason string
}{
	{regexp.MustCompile(`^\s*(?:<\?xml[^>]*>\s*)?<mods\s`),
		"MODS metadata, which is read with the items that it describes"},
	{regexp.MustCompile(`^"Speaker","Speech","Type","Comments"\r?\n`),
		"a program's split of a hearing; build the hearing itself"},
	{regexp.MustCompile(`^\s*\{\s*(?:"uk\.org\.publicwhip/person/\d+":\s*"|"\d+":\s*\{\s*"speakername"|` +
		`"(?:memberships|organizations)":\s*\[\s*\{[^{}]*"uk\.org\.publicwhip/)`),
		"a list of members of Parliament, without their words"},
}

func reasonFor(head []byte) string {
	for _, p := range published {
		if p.start.Match(head) {
			return p.reason
		}
	}
	return ""
}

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

func (format) Read(_ context.Context, f source.File, emit func(corpus.Item) error) error {
	head, _ := source.Head(f)
	return emit(source.Skipped(1, cmp.Or(reasonFor(head), "annotations or an index")))
}
