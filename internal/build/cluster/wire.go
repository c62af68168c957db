package cluster

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/fxamacker/cbor/v2"
	"github.com/klauspost/compress/zstd"

	"ethos/internal/build"
	"ethos/internal/model"
	"ethos/internal/source"
	"ethos/internal/text/topic"
)

// A task is a tar file: an order, and then the files that it names. A result is
// a run of frames.
func taskKey(key string) string   { return key + ".task" }
func resultKey(key string) string { return key + ".result" }

// mineOrder asks for some files to be mined. Its result has a mined for each
// shard of items, and one for each file's end.
type mineOrder struct {
	Topics  topicsRef
	Options source.Options
	Files   []orderedFile
	// Range is true where the file is a range of a multistream dump.
	Range bool
}

type orderedFile struct {
	// Path is the file's place in the task, and Folder the name of the folder that it came from.
	Path, Folder string
	// SHA256 is what the store will record. It is empty for a range, whose streams have checksums.
	SHA256 string
}

type mined struct {
	// File is an index into the order's files.
	File  int
	Shard *build.Shard
	End   *ending
}

type ending struct {
	Reading build.Reading
	// Lines and Exports are what a wikipedia.Watch saw of a range.
	Lines, Exports int
}

// classifyOrder asks for predictions. Its result is one frame with all of them.
type classifyOrder struct {
	Topics topicsRef
	Model  modelRef
	Task   model.Task
	Texts  []orderedText
}

type orderedText struct{ Topic, Person, Text string }

// topicsRef names the object that holds a store's additions to the catalogue,
// and the digest of the catalogue that they must give.
type topicsRef struct{ Key, Digest string }

type additions struct {
	Topics     []byte
	Categories []topic.CategoryRule
}

// modelRef names a built-in model, or the object that holds a model's folder.
type modelRef struct {
	Name, Key string
	// ID is the one that the model must have, and Base the baseID.
	ID, Base string
}

// Values travel as CBOR. JSON would change bytes that are not UTF-8, and gob
// would turn empty lists into nil ones; either could show in a store.
var (
	encoding = must(cbor.EncOptions{OmitEmpty: cbor.OmitEmptyGoValue}.EncMode())
	decoding = must(cbor.DecOptions{
		UTF8: cbor.UTF8DecodeInvalid, MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32,
		ExtraReturnErrors: cbor.ExtraDecErrorUnknownField,
	}.DecMode())
	packer   = must(zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest)))
	unpacker = must(zstd.NewReader(nil))
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // the options are constants
	}
	return value
}

// errDamaged means that an object is not as it was written.
var errDamaged = errors.New("a damaged object in the exchange")

// writeFrame compresses each value on its own, so that its checksum can be
// verified before any of it is used.
func writeFrame(w io.Writer, value any) error {
	plain, err := encoding.Marshal(value)
	if err != nil {
		return err
	}
	return encoding.NewEncoder(w).Encode(packer.EncodeAll(plain, nil))
}

// readFrames calls use with each value that r holds.
func readFrames[T any](r io.Reader, use func(T) error) error {
	for frames := decoding.NewDecoder(r); ; {
		var frame []byte
		var value T
		err := frames.Decode(&frame)
		if err == io.EOF {
			return nil
		}
		if err == nil {
			frame, err = unpacker.DecodeAll(frame, nil)
		}
		if err == nil {
			err = decoding.Unmarshal(frame, &value)
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errDamaged, err)
		}
		if err := use(value); err != nil {
			return err
		}
	}
}

// attachment is a file of a task.
type attachment struct {
	// path is slash-separated, and from is where the coordinator has the file.
	path, from string
	// part, if set, gives what is sent in place of the whole.
	part func(io.ReaderAt) (io.Reader, int64)
}

// errUnreadable means that the coordinator could not send a file.
var errUnreadable = errors.New("it could not be sent")

func writeTask(w io.Writer, order any, files []attachment) error {
	content, err := encoding.Marshal(order)
	if err != nil {
		return err
	}
	archive := tar.NewWriter(w)
	if err := archive.WriteHeader(&tar.Header{Name: "order", Size: int64(len(content)), Mode: 0o600}); err != nil {
		return err
	}
	if _, err := archive.Write(content); err != nil {
		return err
	}
	for _, file := range files {
		if err := file.write(archive); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (a attachment) write(archive *tar.Writer) error {
	f, err := os.Open(a.from)
	if err != nil {
		return fmt.Errorf("%w: %w", errUnreadable, err)
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return fmt.Errorf("%w: %w", errUnreadable, err)
	}
	content, size := io.Reader(f), info.Size()
	if a.part != nil {
		content, size = a.part(f)
	}
	if err := archive.WriteHeader(&tar.Header{Name: a.path, Size: size, Mode: 0o600}); err != nil {
		return err
	}
	if _, err = io.CopyN(archive, content, size); err == io.EOF {
		return fmt.Errorf("%w: it has shrunk since the build began", errUnreadable)
	}
	return err
}

// readTask decodes the order, and writes the files into dir.
func readTask(r io.Reader, order any, dir string) error {
	archive := tar.NewReader(r)
	if _, err := archive.Next(); err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	if err := decoding.NewDecoder(archive).Decode(order); err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errDamaged, err)
		}
		path, err := within(dir, header.Name)
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		f, err := os.Create(path)
		if err != nil {
			return err
		}
		_, err = io.Copy(f, archive)
		if err = errors.Join(err, f.Close()); err != nil {
			return err
		}
	}
}

// within is the place in dir of a task's file.
func within(dir, path string) (string, error) {
	if path = filepath.FromSlash(path); !filepath.IsLocal(path) {
		return "", fmt.Errorf("%w: a task names the file %q", errDamaged, path)
	}
	return filepath.Join(dir, path), nil
}
