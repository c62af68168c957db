// Package download brings a large file over HTTP in as many tries as it takes,
// and checks its checksum. Callers send the requests, at their own pace.
package download

import (
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"ethos/internal/sys/progress"
)

var (
	// ErrChecksum means that the whole file came and was thrown away.
	ErrChecksum = errors.New("its checksum is wrong")
	// ErrBroke means that an answer ended before it brought anything new.
	ErrBroke = errors.New("broke off")
)

// File is a file to download.
type File struct {
	// Name is for messages.
	Name string
	// Part holds the bytes until they are whole and right, and Path then.
	Part, Path string
	// Checksum is the SHA-256 or SHA-1, in hex, of Salt and the content.
	Checksum, Salt string
	// Size is negative where it is unknown.
	Size int64
	Log  io.Writer
}

// Get calls more until the file is whole, going on from any earlier part. more
// sends a request that it has given to Ask, and gives the answer to Receive.
func (f File) Get(ctx context.Context, more func(*Transfer) error) error {
	_, absent := os.Stat(f.Part)
	err := f.complete(ctx, more)
	if absent == nil && errors.Is(err, ErrChecksum) {
		_, _ = fmt.Fprintf(f.Log, "%v; starting it again, since the fault may have lain in the old part\n", err)
		err = f.complete(ctx, more)
	}
	if err != nil {
		return err
	}
	return os.Rename(f.Part, f.Path)
}

// complete adds to the part what it lacks, and removes it if the result is wrong.
func (f File) complete(ctx context.Context, more func(*Transfer) error) error {
	part, err := os.OpenFile(f.Part, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	t := &Transfer{file: f, part: part}
	t.have, err = part.Seek(0, io.SeekEnd)
	for t.whole = f.Size >= 0 && t.have >= f.Size; err == nil && !t.whole; {
		err = more(t)
	}
	if err == nil {
		err = t.verify(ctx)
	}
	if err = errors.Join(err, part.Sync(), part.Close()); errors.Is(err, ErrChecksum) {
		_ = os.Remove(f.Part)
	}
	return err
}

// Transfer is a download in progress.
type Transfer struct {
	file File
	part *os.File
	// have is the bytes at the start of the part that are written.
	have  int64
	whole bool
}

// Ask makes a request one for the rest of the file.
func (t *Transfer) Ask(req *http.Request) {
	req.Header.Set("Accept-Encoding", "identity") // offsets must be those of the file
	if t.have > 0 {
		req.Header.Set("Range", fmt.Sprintf("bytes=%d-", t.have))
	}
}

// Takes reports whether an answer is for Receive. Any other is a refusal.
func (t *Transfer) Takes(resp *http.Response) bool {
	return resp.StatusCode == http.StatusOK || resp.StatusCode == http.StatusPartialContent ||
		resp.StatusCode == http.StatusRequestedRangeNotSatisfiable && t.have > 0
}

// Receive writes an answer's bytes. One that breaks off is no failure if the part has grown.
func (t *Transfer) Receive(resp *http.Response) error {
	at, name := t.have, t.file.Name
	switch resp.StatusCode {
	case http.StatusRequestedRangeNotSatisfiable:
		t.whole = true
		return nil
	case http.StatusOK: // a server that knows no ranges sends the whole file
		at = 0
	default:
		if got := resp.Header.Get("Content-Range"); !strings.HasPrefix(got, fmt.Sprintf("bytes %d-", at)) {
			return fmt.Errorf("asked for %s from byte %d, and got %q", name, at, got)
		}
	}
	left, body := max(resp.ContentLength, 0), io.Reader(resp.Body)
	if t.file.Size >= 0 {
		left = t.file.Size - at
		body = io.LimitReader(body, left)
	}
	bar := progress.Start(t.file.Log, fmt.Sprintf("downloading %s, %.1f MB", name, float64(left)/1e6), left)
	n, err := io.Copy(io.MultiWriter(io.NewOffsetWriter(t.part, at), meter{resp.Request.Context(), bar}), body)
	bar.End()
	grew := at+n > t.have
	t.have = max(t.have, at+n)
	if err == nil && n < left {
		err = io.ErrUnexpectedEOF
	}
	if err == nil {
		t.whole = true
		return t.part.Truncate(at + n)
	}
	if _, ours := errors.AsType[*fs.PathError](err); ours {
		return fmt.Errorf("cannot keep the download of %s: %w", name, err)
	}
	if err = fmt.Errorf("the download of %s %w at byte %d: %w", name, ErrBroke, t.have, err); grew {
		_, _ = fmt.Fprintln(t.file.Log, err)
		return nil
	}
	return err
}

func (t *Transfer) verify(ctx context.Context) error {
	sum := sha256.New()
	if len(t.file.Checksum) == 2*sha1.Size {
		sum = sha1.New()
	}
	_, _ = io.WriteString(sum, t.file.Salt)
	const slowFrom = 1 << 30 // a smaller file is checked in a second or two
	log := io.Discard
	if t.have > slowFrom {
		log = t.file.Log
	}
	bar := progress.Start(log, "checking "+t.file.Name, t.have)
	defer bar.End()
	if _, err := io.Copy(io.MultiWriter(sum, meter{ctx, bar}), io.NewSectionReader(t.part, 0, t.have)); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != t.file.Checksum {
		return fmt.Errorf("the download of %s was thrown away, as %w", t.file.Name, ErrChecksum)
	}
	return nil
}

// meter shows a copy's progress, and ends it on an interrupt.
type meter struct {
	ctx context.Context
	bar *progress.Bar
}

func (m meter) Write(p []byte) (int, error) {
	m.bar.Add(len(p))
	return len(p), m.ctx.Err()
}
