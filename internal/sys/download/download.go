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
	"log/slog"
	"net/http"
	"os"
	"strings"

	"ethos/internal/sys/progress"
	"ethos/internal/sys/retry"
)

// ErrChecksum means that the whole file came and was thrown away.
var ErrChecksum = errors.New("its checksum is wrong")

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
	// Retry holds for requests in a row that bring the file no further.
	Retry retry.Policy
	// Send requests the file with some more headers.
	Send func(http.Header) (*http.Response, error)
	// Refused gives the error for an answer that is no part of the file.
	Refused func(*http.Response) error
}

// Get downloads the file, going on from any earlier part.
func (f File) Get(ctx context.Context) error {
	_, absent := os.Stat(f.Part)
	err := f.complete(ctx)
	if absent == nil && errors.Is(err, ErrChecksum) {
		slog.Warn(err.Error() + "; starting it again, since the fault may have lain in the old part")
		err = f.complete(ctx)
	}
	if err != nil {
		return err
	}
	return os.Rename(f.Part, f.Path)
}

// complete adds to the part what it lacks, and removes it if the result is wrong.
func (f File) complete(ctx context.Context) error {
	part, err := os.OpenFile(f.Part, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	t := &transfer{file: f, part: part}
	t.have, err = part.Seek(0, io.SeekEnd)
	t.whole = f.Size >= 0 && t.have >= f.Size
	for err == nil && !t.whole {
		err = f.Retry.Do(ctx, t.request)
	}
	if err == nil {
		err = t.verify(ctx)
	}
	if err = errors.Join(err, part.Sync(), part.Close()); errors.Is(err, ErrChecksum) {
		_ = os.Remove(f.Part)
	}
	return err
}

// transfer is a download in progress.
type transfer struct {
	file File
	part *os.File
	// have is the bytes at the start of the part that are written.
	have  int64
	whole bool
}

// request asks for the rest of the file.
func (t *transfer) request() error {
	header := http.Header{"Accept-Encoding": {"identity"}} // offsets must be those of the file
	if t.have > 0 {
		header.Set("Range", fmt.Sprintf("bytes=%d-", t.have))
	}
	resp, err := t.file.Send(header)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	return t.receive(resp)
}

// receive writes an answer's bytes. One that breaks off is no failure if the part has grown.
func (t *transfer) receive(resp *http.Response) error {
	at, name := t.have, t.file.Name
	switch status := resp.StatusCode; {
	case status == http.StatusRequestedRangeNotSatisfiable && at > 0:
		t.whole = true
		return nil
	case status == http.StatusOK: // a server that knows no ranges sends the whole file
		at = 0
	case status != http.StatusPartialContent:
		return t.file.Refused(resp)
	case !strings.HasPrefix(resp.Header.Get("Content-Range"), fmt.Sprintf("bytes %d-", at)):
		return fmt.Errorf("asked for %s from byte %d, and got %q", name, at, resp.Header.Get("Content-Range"))
	}
	left, body := max(resp.ContentLength, 0), io.Reader(resp.Body)
	if t.file.Size >= 0 {
		left = t.file.Size - at
		body = io.LimitReader(body, left)
	}
	bar := progress.Start(fmt.Sprintf("downloading %s, %.1f MB", name, float64(left)/1e6), left)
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
	err = fmt.Errorf("the download of %s broke off at byte %d: %w", name, t.have, err)
	if grew {
		slog.Warn(err.Error())
		return nil
	}
	return retry.Later(err, 0)
}

func (t *transfer) verify(ctx context.Context) error {
	sum := sha256.New()
	if len(t.file.Checksum) == 2*sha1.Size {
		sum = sha1.New()
	}
	_, _ = io.WriteString(sum, t.file.Salt)
	const slowFrom = 1 << 30 // a smaller file is checked in a second or two
	shown := int64(0)
	if t.have > slowFrom {
		shown = t.have
	}
	bar := progress.Start("checking "+t.file.Name, shown)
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
