package cluster

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"ethos/internal/build"
	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/formats"
	"ethos/internal/source/wikipedia"
)

func (c *workerProcess) mine(ctx context.Context, key, dir string, result io.Writer) error {
	var order mineOrder
	if err := c.fetch(ctx, taskKey(key), &order, dir); err != nil {
		return err
	}
	topics, err := c.topics.get(ctx, order.Topics)
	if err != nil {
		return err
	}
	var writing sync.Mutex
	write := func(m mined) error {
		writing.Lock()
		defer writing.Unlock()
		return writeFrame(result, m)
	}
	// A small file keeps only one core busy.
	files, ctx := errgroup.WithContext(ctx)
	files.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range order.Files {
		files.Go(func() error {
			path, err := file.in(dir)
			if err != nil {
				return err
			}
			var watch wikipedia.Watch
			all := formatsWith(func(f *source.File) {
				if f.Member == "" {
					f.Folder = file.Folder
				}
				if order.Range {
					f.Reader = io.TeeReader(f.Reader, &watch)
				}
			})
			reading, err := build.Mine(ctx, path, all, order.Options, topics, func(s build.Shard) error { return write(mined{File: i, Shard: &s}) })
			if err != nil {
				return err
			}
			return write(mined{File: i, End: &ending{reading, watch.Lines, watch.Exports}})
		})
	}
	return files.Wait()
}

// in finds a file that was unpacked into dir, and checks that it is the one that was ordered.
func (o orderedFile) in(dir string) (string, error) {
	path, err := within(dir, o.Path)
	if err != nil || o.SHA256 == "" {
		return path, err
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	sum := sha256.New()
	if _, err = io.Copy(sum, f); err == nil && hex.EncodeToString(sum.Sum(nil)) != o.SHA256 {
		err = errors.New("the file has changed since the build began, or was damaged on its way; build it again")
	}
	return path, err
}

// formatsWith gives every format, with a change to each file before it is read.
func formatsWith(change func(*source.File)) []source.Format {
	var all []source.Format
	for _, format := range formats.All() {
		all = append(all, changed{format, change})
	}
	return all
}

type changed struct {
	source.Format
	change func(*source.File)
}

func (c changed) RecogniseName(name string) bool {
	named, ok := c.Format.(source.Named)
	return ok && named.RecogniseName(name)
}

func (c changed) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	c.change(&f)
	return c.Format.Read(ctx, f, emit)
}
