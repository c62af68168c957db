// Package transe embeds a knowledge graph's entities so that a relation is a
// translation (Bordes et al. 2013), and links a topic's words to them.
package transe

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"ethos/internal/corpus"
	"ethos/internal/sys/disk"
)

// WordNet is where Debian's wordnet-base puts its files.
const WordNet = "/usr/share/wordnet"

const (
	// version changes with anything that would train other embeddings, or save them otherwise.
	version = 2
	// worthCaching is the least number of triples whose embeddings are cached.
	worthCaching = 10_000
)

// Options settle the training. The zero value is a good default.
type Options struct{ Size, Epochs int }

// Embeddings has a vector of length 1 for each entity.
type Embeddings struct {
	Size    int
	Vectors []float32
	// Entities gives the entity that a name, in lower case, most likely means.
	Entities map[string]int32
}

// Open gives the embeddings of an N-Triples file or of WordNet's folder. It
// trains them once, and then finds them in the user's cache.
func Open(ctx context.Context, path string, o Options) (*Embeddings, error) {
	o = Options{Size: cmp.Or(o.Size, 48), Epochs: cmp.Or(o.Epochs, 60)}
	logf := func(format string, args ...any) {
		slog.Info(path + ": " + fmt.Sprintf(format, args...))
	}
	read := readTriples
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		read = readWordNet
		info, err = os.Stat(filepath.Join(path, "data.noun"))
	}
	if err != nil {
		return nil, fmt.Errorf("no knowledge graph (%w); set graph to an N-Triples file or to WordNet's dict folder, or run `apt install wordnet-base`", err)
	}
	cache := cacheFile(path, info, o)
	if e, err := Load(os.DirFS(filepath.Dir(cache)), filepath.Base(cache)); err == nil {
		return e, nil
	}
	start := time.Now()
	g, err := read(ctx, path, logf)
	if err != nil {
		return nil, err
	}
	logf("training TransE on %d triples of %d entities", len(g.triples), len(g.entities))
	m, err := train(ctx, g, o)
	if err != nil {
		return nil, err
	}
	logf("trained in %.0f s", time.Since(start).Seconds())
	e := &Embeddings{o.Size, m.entities.Data, g.names}
	if cache != "" && len(g.triples) >= worthCaching {
		if err := e.Save(cache); err != nil {
			logf("the embeddings are not cached: %v", err)
		}
	}
	return e, nil
}

// cacheFile is "" where the user has no cache.
func cacheFile(path string, info fs.FileInfo, o Options) string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	absolute, _ := filepath.Abs(path)
	return filepath.Join(dir, "ethos", "transe", corpus.Digest(version, absolute, info.Size(), info.ModTime().UnixNano(), o)+".gob")
}

// saved has the entities in order, since gob writes a map differently each time,
// and a model is known by its bytes. Earlier files have the map instead.
type saved struct {
	Size     int
	Vectors  []float32
	Names    []string
	Numbers  []int32
	Entities map[string]int32
}

// Save writes a file whole or not at all.
func (e *Embeddings) Save(path string) error {
	s := saved{Size: e.Size, Vectors: e.Vectors, Names: slices.Sorted(maps.Keys(e.Entities))}
	for _, name := range s.Names {
		s.Numbers = append(s.Numbers, e.Entities[name])
	}
	var content bytes.Buffer
	if err := gob.NewEncoder(&content).Encode(s); err != nil {
		return err
	}
	return disk.WriteShared(path, content.Bytes())
}

// Load reads what Save wrote.
func Load(folder fs.FS, name string) (*Embeddings, error) {
	f, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	s := saved{Entities: map[string]int32{}}
	err = gob.NewDecoder(bufio.NewReader(f)).Decode(&s)
	e := Embeddings{s.Size, s.Vectors, s.Entities}
	for i, name := range s.Names {
		if e.Entities[name] = -1; i < len(s.Numbers) {
			e.Entities[name] = s.Numbers[i]
		}
	}
	for _, entity := range e.Entities {
		if e.Size <= 0 || entity < 0 || int(entity) >= len(e.Vectors)/e.Size {
			err = errors.New("an entity has no vector")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); train the model again", name, err)
	}
	return &e, nil
}
