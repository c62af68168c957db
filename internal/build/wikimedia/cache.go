package wikimedia

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
)

// batchSize is the most titles or ids that the API takes at once.
const batchSize = 50

// cache keeps answers an item to a file, so that a run that batches the items
// differently still finds them.
type cache struct {
	dir    string
	maxAge time.Duration
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:16])
}

func (c cache) path(key string) string { return filepath.Join(c.dir, key[:2], key[2:]+".json.gz") }

// load reports false for an item that is absent, too old or damaged.
func (c cache) load(key string, into any) bool {
	f, err := os.Open(c.path(key))
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err != nil || time.Since(info.ModTime()) > c.maxAge {
		return false
	}
	zipped, err := gzip.NewReader(f)
	if err != nil {
		return false
	}
	data, err := io.ReadAll(zipped)
	return err == nil && json.Unmarshal(data, into) == nil
}

func (c cache) save(key string, value any) error {
	f, err := create(c.path(key))
	if err != nil {
		return err
	}
	defer f.file.Discard()
	if err := json.NewEncoder(f).Encode(value); err != nil {
		return err
	}
	return f.commit()
}

// remembered gives the kept answer to a question, or else asks it.
func remembered[T any](a api, question string, ask func() (T, error)) (value T, err error) {
	key := digest(a.address, question)
	if a.cache.load(key, &value) {
		return value, nil
	}
	if value, err = ask(); err != nil {
		return value, err
	}
	return value, a.cache.save(key, value)
}

// batched looks names up, and asks in batches for those that are not kept. A
// name that the wiki lacks has the zero value, which is kept too.
func batched[T any](ctx context.Context, a api, kind string, names []string, ask func(batch []string) (map[string]T, error)) (map[string]T, error) {
	values := map[string]T{}
	var unknown []string
	for _, name := range distinct(names) {
		var value T
		if a.cache.load(digest(a.address, kind, name), &value) {
			values[name] = value
		} else if canBeTitle(name) {
			unknown = append(unknown, name)
		}
	}
	for batch := range slices.Chunk(unknown, batchSize) {
		got, err := ask(batch)
		if err != nil {
			return nil, err
		}
		for _, name := range batch {
			values[name] = got[name]
			if err := a.cache.save(digest(a.address, kind, name), got[name]); err != nil {
				return nil, err
			}
		}
	}
	return values, ctx.Err()
}

// canBeTitle keeps out, above all, the bar that separates a batch's titles.
func canBeTitle(s string) bool {
	return len(s) <= 300 && !strings.ContainsAny(s, "|#<>[]{}") && !strings.ContainsFunc(s, unicode.IsControl)
}

// distinct drops blanks and repeats, and keeps the order.
func distinct(names []string) []string {
	seen := map[string]bool{"": true}
	var kept []string
	for _, name := range names {
		if !seen[name] {
			seen[name] = true
			kept = append(kept, name)
		}
	}
	return kept
}
