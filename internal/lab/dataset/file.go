package dataset

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/table"
)

// file is a file on disk, or a member of one.
type file struct {
	path, member string
	// head is its start, and keys the names in its first line (see table.KeyOf).
	head string
	keys []string
	// resaved marks a published table that is no longer laid out as published.
	resaved bool
}

func (f file) String() string { return filepath.Join(f.path, f.member) }

var packing = regexp.MustCompile(`\.(gz|bz2|xz|zst)$`)

// name is in lower case, and without the ending of a compression.
func (f file) name() string {
	return packing.ReplaceAllString(strings.ToLower(filepath.Base(f.String())), "")
}

func (f file) stem() string { return strings.TrimSuffix(f.name(), filepath.Ext(f.name())) }

func (f file) folder() string {
	path, _ := filepath.Abs(f.String()) // It fails only without a working folder, where nothing was listed.
	return strings.ToLower(filepath.Base(filepath.Dir(path)))
}

// part is the one that a file holds, in the sets that file their parts apart.
func (f file) part() string {
	if isLabelled(f) {
		return f.stem()
	}
	if folder := f.folder(); slices.Contains([]string{"stance", "claims", "within-topic", "cross-topic"}, folder) {
		return folder
	}
	return ""
}

// split is the one that the file's name gives, if any.
func (f file) split() string {
	for _, word := range strings.FieldsFunc(f.stem(), func(r rune) bool { return r < 'a' || r > 'z' }) {
		if split := splitNames[word]; split != "" {
			return split
		}
	}
	return ""
}

func headed(keys ...string) func(file) bool {
	return func(f file) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(f.keys, key) })
	}
}

func named(name string) func(file) bool { return func(f file) bool { return f.name() == name } }

func starts(pattern string) func(file) bool {
	re := regexp.MustCompile("^" + pattern)
	return func(f file) bool { return re.MatchString(f.head) }
}

// anyFile is the format that hands over every file, unpacked and decoded.
type anyFile func(source.File) error

func (anyFile) Name() string                       { return "data set" }
func (anyFile) Recognise(head []byte) source.Score { return source.Signature.If(len(head) > 0) }
func (read anyFile) Read(_ context.Context, f source.File, _ func(corpus.Item) error) error {
	return read(f)
}

func (r *reading) unpack(path string, read anyFile) error {
	return source.Read(r.ctx, path, []source.Format{read}, source.Options{Encoding: r.Encoding, Sheet: r.Sheet}, nil)
}

var errEnough = errors.New("read no further")

// list looks at the start of each file under path. One that cannot be opened is
// an error, unless it is of a format that holds no data, such as a set's paper.
func (r *reading) list(path string) ([]file, error) {
	paths, errs := source.List([]string{path})
	if errs != nil {
		return nil, errors.Join(errs...)
	}
	var files []file
	var passed []error
	for _, p := range paths {
		err := r.unpack(p, func(f source.File) error {
			var head []byte
			head, f.Reader = source.Head(f.Reader)
			found := file{path: p, member: f.Member, head: strings.TrimLeft(string(head[:min(len(head), 4096)]), "\r\n")}
			first, _, _ := strings.Cut(found.head, "\n")
			for _, name := range strings.FieldsFunc(first, func(r rune) bool { return r == ',' || r == '\t' }) {
				found.keys = append(found.keys, table.KeyOf(name))
			}
			if !isPublished(found) && jsonrecord.Start(head) == nil {
				r.findHeader(&found, f)
			}
			if files = append(files, found); f.Member == "" {
				return errEnough
			}
			return nil
		})
		switch {
		case err == nil || errors.Is(err, errEnough):
		case errors.Is(err, source.ErrUnknown) || errors.Is(err, source.ErrEmpty):
			passed = append(passed, fmt.Errorf("%s: %w", p, err))
		default:
			return nil, fmt.Errorf("%s: %w", p, err)
		}
	}
	if files == nil {
		return nil, errors.Join(append(passed, fmt.Errorf("%s holds no data set", path))...)
	}
	return files, nil
}

func isPublished(f file) bool {
	return slices.ContainsFunc(kinds, func(k kind) bool { return k.is(f) })
}

// findHeader knows a published table that was saved again: under a title, with
// other separators or as a workbook. As a user's own it would get another task.
func (r *reading) findHeader(f *file, content source.File) {
	// Any other outcome leaves the file to be read as a user's table.
	_ = table.Reading(func(keys []string) (func(table.Row) error, error) {
		other := *f
		if other.keys, other.resaved = keys, true; !isPublished(other) {
			return nil, table.Lacks{}
		}
		*f = other
		return func(table.Row) error { return errEnough }, nil
	}).Each(r.ctx, content)
}

// open hands read the content of a listed file.
func (r *reading) open(f file, read anyFile) error {
	var result error
	err := r.unpack(f.path, func(member source.File) error {
		if member.Member != f.member {
			return nil
		}
		result = read(member)
		return result
	})
	switch {
	case result != nil:
		return result
	case errors.Is(err, source.ErrUnknown) || errors.Is(err, source.ErrEmpty):
		return nil // It is another member's.
	}
	return err
}

// beside finds the file of that name in f's folder, or in others given from there.
func (r *reading) beside(f file, name string, others ...string) (file, error) {
	for _, folder := range append(others, ".") {
		dir := filepath.Join(filepath.Dir(f.String()), folder)
		for _, other := range r.files {
			if other.name() == name && filepath.Dir(other.String()) == dir {
				return other, nil
			}
		}
		entries, _ := os.ReadDir(dir) // An archive's folder is not on disk.
		for _, entry := range entries {
			if other := (file{path: filepath.Join(dir, entry.Name())}); other.name() == name {
				return other, nil
			}
		}
	}
	return file{}, fmt.Errorf("it needs the file %s: put that in the same folder", name)
}

func (r *reading) jsonBeside(f file, name string, into any) error {
	other, err := r.beside(f, name)
	if err != nil {
		return err
	}
	if err := r.open(other, func(content source.File) error { return json.NewDecoder(content).Decode(into) }); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
