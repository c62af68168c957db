package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/mine"
	"ethos/internal/progress"
	"ethos/internal/source"
	"ethos/internal/source/formats"
	"ethos/internal/store"
)

// maxProblems is how many of a file's bad records are named. All are counted.
const maxProblems = 20

func (b *builder) readAll(ctx context.Context, opts Options) error {
	paths := slices.Clone(opts.Inputs)
	if opts.Seeds != "" {
		paths = append(paths, opts.Seeds)
	}
	files, failures := source.List(paths)
	b.report.Failures = failures
	known, err := b.store.Inputs(ctx)
	if err != nil {
		return err
	}
	earlier := map[string]store.Input{}
	for _, in := range known {
		earlier[in.Path] = in
	}
	var total int64
	for _, path := range files {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
	}
	bar := progress.Start(b.log, "reading", total)
	defer bar.End()
	opts.Source.Progress = bar.Add

	for _, path := range files {
		in, err := fingerprint(path)
		if err != nil {
			b.report.Failures = append(b.report.Failures, err)
			continue
		}
		in.Reader = corpus.Digest(mine.Version, opts.Source)
		old, seen := earlier[in.Path]
		unchanged := old.SHA256 == in.SHA256 && old.Reader == in.Reader && !b.stale(old)
		if unchanged {
			in = old
			bar.Add(int(in.Bytes))
		} else {
			shards, err := b.read(ctx, path, &in, opts.Source)
			if err != nil {
				return err
			}
			// A file of which nothing could be read is no input.
			if in.Error == "" || len(shards) > 0 || seen {
				if err := b.store.PutInput(ctx, in, shards); err != nil {
					return err
				}
			}
		}
		b.report.Files = append(b.report.Files, File{in, unchanged})
		if in.Error != "" {
			b.report.Failures = append(b.report.Failures, errors.New(in.Error))
		}
	}
	return nil
}

// fingerprint goes by content, since copying and unpacking can keep or change
// a file's time.
func fingerprint(path string) (store.Input, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return store.Input{}, err
	}
	f, err := os.Open(path)
	if err != nil {
		return store.Input{}, err
	}
	defer func() { _ = f.Close() }()
	h := sha256.New()
	n, err := io.Copy(h, f)
	return store.Input{Path: abs, Bytes: n, SHA256: hex.EncodeToString(h.Sum(nil)), ReadAt: time.Now().UTC().Truncate(time.Second)}, err
}

// read mines one file, and notes in in what became of it. Its error is the
// store's or the context's: the file's own is in in.Error.
func (b *builder) read(ctx context.Context, path string, in *store.Input, opts source.Options) ([]int64, error) {
	m := b.startMining(ctx)
	readErr := source.Read(m.ctx, path, formats.All(), opts, func(member, format string, item corpus.Item) error {
		if !slices.Contains(in.Formats, format) {
			in.Formats = append(in.Formats, format)
		}
		if item.Bad != nil {
			if in.Bad++; in.Bad <= maxProblems {
				in.Problems = append(in.Problems, fmt.Sprintf("%s:%d: %v", filepath.Join(path, member), item.Line, item.Bad))
			}
			return nil
		}
		if usesCatalogue(item) {
			in.Catalogue = b.topics.Digest()
		}
		m.add(item)
		return m.ctx.Err()
	})
	shards, err := m.finish()
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	if readErr != nil {
		in.Error = readErr.Error()
	}
	ids := make([]int64, len(shards))
	for i, shard := range shards {
		ids[i] = shard.ID
		in.Add(shard.Tally)
	}
	return ids, nil
}
