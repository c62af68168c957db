package eval

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/corpus/metrics"
	"ethos/internal/source"
)

// NewsScore is one figure for the quotation finder.
type NewsScore struct {
	Data    string  `json:"data"`
	Measure string  `json:"measure"`
	Count   int     `json:"count"`
	Of      int     `json:"of"`
	Share   float64 `json:"share"`
}

func share(measure string, count, of int) NewsScore {
	return NewsScore{Measure: measure, Count: count, Of: of, Share: metrics.Share(count, of)}
}

// ErrNotNews means that a file is neither a split of PolNeAR nor one of GAP.
var ErrNotNews = errors.New("neither PolNeAR's articles with their .ann files nor a table of GAP")

// News scores the quotation finder on an archive of PolNeAR, or its pronoun
// resolver on a table of GAP, whichever the file at path is.
func News(ctx context.Context, path string) ([]NewsScore, error) {
	files := newsFiles{}
	err := source.Read(ctx, path, []source.Format{files}, source.Options{}, func(string, string, corpus.Item) error { return nil })
	if err != nil && !errors.Is(err, source.ErrUnknown) && !errors.Is(err, source.ErrEmpty) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var scores []NewsScore
	for _, content := range files {
		if len(files) == 1 && strings.HasPrefix(content, gapHeader) {
			scores, err = scoreGAP(content)
			return named(scores, path, err)
		}
	}
	scores, err = scorePolNeAR(files)
	return named(scores, path, err)
}

// NewsSplit is the file of PolNeAR or GAP that holds a split in a folder, or "".
func NewsSplit(dir, split string) string {
	entries, _ := os.ReadDir(dir) // whoever reads the folder next reports the cause
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), split+".tar") || strings.HasPrefix(e.Name(), "gap-"+split) {
			return filepath.Join(dir, e.Name())
		}
	}
	return ""
}

func named(scores []NewsScore, path string, err error) ([]NewsScore, error) {
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range scores {
		scores[i].Data = path
	}
	return scores, nil
}

// newsFiles is a format that keeps the files of those two data sets, by name.
type newsFiles map[string]string

func (newsFiles) Name() string                  { return "PolNeAR, GAP" }
func (newsFiles) Recognise([]byte) source.Score { return source.Signature }

func (n newsFiles) Read(_ context.Context, f source.File, _ func(corpus.Item) error) error {
	content, err := io.ReadAll(f)
	if strings.HasSuffix(f.Name, ".txt") || strings.HasSuffix(f.Name, ".ann") || bytes.HasPrefix(content, []byte(gapHeader)) {
		n[f.Name] = string(content)
	}
	return err
}

// byteOffsets maps the offsets of s in code points, which both data sets use, to bytes.
func byteOffsets(s string) []int {
	var offsets []int
	for i := range s {
		offsets = append(offsets, i)
	}
	return append(offsets, len(s))
}
