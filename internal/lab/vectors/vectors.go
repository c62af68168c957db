// Package vectors gives words fixed vectors: from a fastText or GloVe file, or
// from an encoder's token embeddings.
package vectors

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"sync"

	"ethos/internal/nn/tensor"
	"ethos/internal/source"
)

// Default is the encoder whose token embeddings serve where no file is named.
const Default = "sentence-transformers/all-MiniLM-L6-v2"

// Source looks words up. It is safe for concurrent use.
type Source struct {
	// find fills in the vectors of the wanted words that it has, at any scale.
	find func(ctx context.Context, wanted wanted) (size int, err error)

	mutex sync.Mutex
	size  int
	known map[string][]float32
}

// wanted has a nil vector for each word that is not found yet.
type wanted map[string][]float32

func (w wanted) lacks(word string) bool {
	vector, is := w[word]
	return is && vector == nil
}

var looksLikeFile = regexp.MustCompile(`(?i)^[./~]|\.(vec|txt|bin|ftz|gz|bz2|xz|zst|zip)$`)

// Open opens a file of vectors, or an encoder's folder or name. "" is Default,
// and
func Open(ctx context.Context, name string) (*Source, error) {
	s := &Source{known: map[string][]float32{}}
	info, err := os.Stat(name)
	switch {
	case err != nil && looksLikeFile.MatchString(name):
		return nil, fmt.Errorf("word vectors: %w", err)
	case err != nil || info.IsDir():
		pieces, err := openPieces(ctx, cmp.Or(name, Default))
		if err != nil {
			return nil, fmt.Errorf("word vectors: %w", err)
		}
		s.find = pieces.find
	default:
		s.find = func(ctx context.Context, w wanted) (int, error) { return findInFile(ctx, name, w) }
	}
	return s, nil
}

// Lookup gives a row for each word, whatever its case, with a mean square of
// 1/4. A word that the source lacks gets a random vector, always the same. A call
// with new words reads a file through once, and only those words stay in memory.
func (s *Source) Lookup(ctx context.Context, words []string) (tensor.Matrix, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	w := wanted{}
	for _, word := range words {
		if word = fold(word); s.known[word] == nil {
			w[word] = nil
		}
	}
	if len(w) > 0 || s.size == 0 {
		size, err := s.find(ctx, w)
		if err != nil {
			return tensor.Matrix{}, err
		}
		s.size = size
	}
	for word, vector := range w {
		if vector == nil || tensor.Dot(vector, vector) == 0 {
			vector = random(word, s.size)
		}
		s.known[word] = make([]float32, s.size)
		tensor.Axpy(s.known[word], vector, float32(math.Sqrt(float64(s.size)/4/float64(tensor.Dot(vector, vector)))))
	}
	table := tensor.New(len(words), s.size)
	for i, word := range words {
		copy(table.Row(i), s.known[fold(word)])
	}
	return table, nil
}

func findInFile(ctx context.Context, path string, w wanted) (size int, err error) {
	warn := func(format string, args ...any) {
		slog.Warn(path + ": " + fmt.Sprintf(format, args...))
	}
	err = source.WithPlain(ctx, path, func(r *bufio.Reader) (err error) {
		if head, _ := r.Peek(len(fastTextMagic)); string(head) == fastTextMagic {
			size, err = readFastText(ctx, r, w)
		} else {
			size, err = readText(ctx, r, w, warn)
		}
		return err
	})
	missing := 0
	for word := range w {
		if w.lacks(word) {
			missing++
		}
	}
	if err == nil && missing > 0 {
		warn("no vector for %d of %d words; they get random ones", missing, len(w))
	}
	return size, err
}

func fold(word string) string { return strings.ReplaceAll(strings.ToLower(word), "’", "'") }

func random(word string, size int) []float32 {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, word)
	r, vector := rand.New(rand.NewPCG(hash.Sum64(), 0)), make([]float32, size)
	for i := range vector {
		vector[i] = float32(r.NormFloat64())
	}
	return vector
}
