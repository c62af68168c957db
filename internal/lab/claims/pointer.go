// Package claims holds the training data for claims that a model has never seen: the model-labelled pairs in the
// folder labels/, whose texts are pointers into source files, and the training mix that joins them with other sets.
package claims

import (
	"archive/tar"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Format says how a text is escaped in its file.
type Format string

// The formats. JSONHTML is HTML inside a JSON string.
const (
	Plain    Format = "plain"
	JSON     Format = "json"
	CSV      Format = "csv"
	HTML     Format = "html"
	JSONHTML Format = "json+html"
)

// Source is a file of the data folder, or a member of one that is a tar archive.
type Source struct {
	// File is relative to the data folder, with forward slashes.
	File   string `json:"file"`
	Member string `json:"member"`
	Format Format `json:"format"`
}

// Pointer names a text without holding it. It does not depend on how ethos cuts passages.
type Pointer struct {
	Source
	// Start and End are byte offsets in the unpacked file or member. End is not included.
	Start int `json:"start"`
	End   int `json:"end"`
	// Hash is the first eight hex digits of the decoded text's SHA-256.
	Hash string `json:"hash"`
}

func (p Pointer) String() string {
	return fmt.Sprintf("%s, bytes %d to %d", path.Join(p.File, p.Member), p.Start, p.End)
}

var (
	tag    = regexp.MustCompile(`<[^<>]*>`)
	entity = regexp.MustCompile(`&#?[0-9A-Za-z]+;`)
	link   = regexp.MustCompile(`https?://[^ ]*`)
	// The US Government Publishing Office writes quotation marks as two backticks and two apostrophes.
	typedQuotes = strings.NewReplacer("``", `"`, "''", `"`)
)

// decode turns a range of a file into its text. Every stored hash depends on it, so it must not change: add a Format.
func decode(raw []byte, format Format) (string, error) {
	if !utf8.Valid(raw) {
		return "", errors.New("the range is not UTF-8")
	}
	s := string(raw)
	if format == JSON || format == JSONHTML {
		if err := json.Unmarshal([]byte(`"`+s+`"`), &s); err != nil {
			return "", fmt.Errorf("the range is not part of a JSON string: %w", err)
		}
	}
	switch format {
	case Plain, JSON:
	case CSV:
		s = strings.ReplaceAll(s, `""`, `"`)
	case HTML, JSONHTML:
		s = tag.ReplaceAllString(s, "")
	default:
		return "", fmt.Errorf("there is no format %q", format)
	}
	return clean(s), nil
}

// clean decodes entities, removes links and collapses white space.
func clean(s string) string {
	s = typedQuotes.Replace(entity.ReplaceAllStringFunc(s, html.UnescapeString))
	return collapse(link.ReplaceAllString(collapse(s), ""))
}

func collapse(s string) string { return strings.Join(strings.Fields(s), " ") }

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:4])
}

func (p Pointer) textIn(content []byte) (string, error) {
	if p.Start < 0 || p.Start >= p.End || p.End > len(content) {
		return "", fmt.Errorf("the range is not within the file's %d bytes", len(content))
	}
	text, err := decode(content[p.Start:p.End], p.Format)
	if err != nil {
		return "", err
	}
	if hashOf(text) != p.Hash {
		return "", errors.New("the text is not the one that was labelled: the file has changed")
	}
	return text, nil
}

// Resolve returns each pointer's text from the data folder, unpacking each file once. A text that is missing or has
// changed is an error.
func Resolve(ctx context.Context, data fs.FS, pointers []Pointer) ([]string, error) {
	wanted := map[string]map[string][]int{}
	for i, p := range pointers {
		if wanted[p.File] == nil {
			wanted[p.File] = map[string][]int{}
		}
		wanted[p.File][p.Member] = append(wanted[p.File][p.Member], i)
	}
	texts := make([]string, len(pointers))
	for _, file := range slices.Sorted(maps.Keys(wanted)) {
		members := wanted[file]
		err := unpack(ctx, data, file, func(member string, content []byte) (err error) {
			for _, i := range members[member] {
				if texts[i], err = pointers[i].textIn(content); err != nil {
					return fmt.Errorf("%s: %w", pointers[i], err)
				}
			}
			delete(members, member)
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(members) > 0 {
			return nil, fmt.Errorf("%s has no member %q", file, slices.Min(slices.Collect(maps.Keys(members))))
		}
	}
	return texts, nil
}

// unpack hands over the bytes of a file, or of each member of a tar archive, with any compression taken off. Unlike
// the readers of inputs, it leaves the encoding alone, so that offsets hold.
func unpack(ctx context.Context, data fs.FS, file string, use func(member string, content []byte) error) error {
	f, err := data.Open(file)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	var r io.Reader = f
	switch path.Ext(file) {
	case ".gz":
		if r, err = gzip.NewReader(f); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	case ".bz2":
		r = bzip2.NewReader(f)
	}
	read := func(member string, r io.Reader) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		content, err := io.ReadAll(r)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		return use(member, content)
	}
	if extension(file) != ".tar" {
		return read("", r)
	}
	for archive := tar.NewReader(r); ; {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("%s: %w", file, err)
		case header.Typeflag == tar.TypeReg:
			if err := read(header.Name, archive); err != nil {
				return err
			}
		}
	}
}

// extension is a name's ending before that of its compression.
func extension(name string) string {
	return path.Ext(strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".bz2"))
}
