package source

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"ethos/internal/corpus"
)

const (
	// HeadSize is how much of a file its format is told from.
	HeadSize = 64 << 10
	// MaxRecord is the size of the largest row, JSON value or YAML entry. The
	// largest Wikidata entities have under 10 MiB.
	MaxRecord = 32 << 20
	// MaxInMemory is the size of the largest file that is held whole: a
	// workbook, or a zip that is itself packed.
	MaxInMemory = 256 << 20

	// maxLayers counts compressions and archives around a file: a .tar.gz is two.
	maxLayers = 6
	// An input may unpack to freeExpansion bytes plus MaxExpansion times its own
	// size. Wikimedia's dumps reach about 25 times.
	freeExpansion = 256 << 20
	MaxExpansion  = 200
	// maxWindow is the memory that zstd or xz data may ask for. Their tools' highest levels take no more.
	maxWindow = 128 << 20
)

// The causes for which a file, or the rest of it, is lost.
var (
	ErrUnknown  = errors.New("unknown format")
	ErrEmpty    = errors.New("the file is empty")
	ErrCutShort = errors.New("the file is cut short")
	ErrLimit    = errors.New("over a limit")
)

// The causes for which a record of any format is Bad.
var (
	ErrNotUTF8 = corpus.WithField(
		errors.New("bytes that are not UTF-8: name the file's encoding, such as windows-1252"), "encoding")
	ErrTooLong  = fmt.Errorf("a record of over %d MiB", MaxRecord>>20)
	ErrLongText = fmt.Errorf("a page or article of over %d MiB; split it", corpus.MaxText>>20)
)

// meter counts the bytes of one input. A decompressor may read on a goroutine
// of its own, hence the atomics.
type meter struct {
	progress func(int)
	disk     atomic.Int64
	// A member of a compressed archive passes both of these, so they are apart.
	decompressed, extracted atomic.Int64
}

// diskFile tells a meter of what is read from a file.
type diskFile struct {
	file interface {
		io.Reader
		io.ReaderAt
	}
	meter *meter
	// size is 0 for a pipe, which cannot be read at an offset.
	size int64
}

// count stops at the file's size, since parts of a zip are read twice.
func (d *diskFile) count(n int) {
	if d.size > 0 {
		n = int(min(int64(n), d.size-d.meter.disk.Load()))
	}
	d.meter.disk.Add(int64(n))
	if d.meter.progress != nil && n > 0 {
		d.meter.progress(n)
	}
}

func (d *diskFile) Read(p []byte) (int, error) {
	n, err := d.file.Read(p)
	d.count(n)
	return n, err
}

func (d *diskFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := d.file.ReadAt(p, offset)
	d.count(n)
	return n, err
}

// layer is the output of a decompressor or an archive's member. It enforces
// the limit on expansion, puts failures in a user's words, and repeats them, so
// that looking ahead cannot swallow one.
type layer struct {
	r     io.Reader
	kind  string
	meter *meter
	total *atomic.Int64
	err   error
}

func (l *layer) Read(p []byte) (int, error) {
	if l.err != nil {
		return 0, l.err
	}
	n, err := l.r.Read(p)
	l.err = explain(l.kind, err)
	if l.total.Add(int64(n)) > freeExpansion+MaxExpansion*l.meter.disk.Load() {
		l.err = fmt.Errorf("%w: it unpacks to more than %d times its size; if that is right, unpack it first", ErrLimit, MaxExpansion)
	}
	return n, l.err
}

// explain words the failure of one kind of packing.
func explain(kind string, err error) error {
	switch {
	case err == nil || err == io.EOF || errors.Is(err, ErrCutShort) || errors.Is(err, ErrLimit):
		return err
	case needsLargeWindow(err):
		return fmt.Errorf("%w: its %s data needs a window of over %d MiB; unpack it first", ErrLimit, kind, maxWindow>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w: its %s data ends early; download or copy it again", ErrCutShort, kind)
	}
	return fmt.Errorf("damaged %s data: %w", kind, err)
}
