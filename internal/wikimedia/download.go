package wikimedia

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

	"github.com/cenkalti/backoff/v5"

	"ethos/internal/progress"
)

var errChecksum = errors.New("its checksum is wrong")

// download puts a file at path. Only one with the right checksum gets that
// name, so one that is there is not read again.
func (c *client) download(ctx context.Context, remote remoteFile, path, name string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	part := unfinished(path)
	_, absent := os.Stat(part)
	err := c.complete(ctx, remote, part, name)
	if absent == nil && errors.Is(err, errChecksum) {
		c.say("%v; starting it again, since the fault may have lain in the old part", err)
		err = c.complete(ctx, remote, part, name)
	}
	if err != nil {
		return err
	}
	return os.Rename(part, path)
}

// complete adds to a partial file what it lacks, and removes it if the result is wrong.
func (c *client) complete(ctx context.Context, remote remoteFile, part, name string) error {
	f, err := os.OpenFile(part, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	t := transfer{client: c, remote: remote, file: f, name: name}
	t.have, err = f.Seek(0, io.SeekEnd)
	// The tries start anew each time that the file has grown.
	for err == nil && !t.whole {
		err = c.send(ctx, t.request, t.receive)
	}
	if err == nil {
		err = t.verify(ctx)
	}
	if err = errors.Join(err, f.Sync(), f.Close()); errors.Is(err, errChecksum) {
		_ = os.Remove(part)
	}
	return err
}

// transfer is a download in progress.
type transfer struct {
	*client
	remote remoteFile
	name   string
	file   *os.File
	// have is the bytes at the start of the file that are written.
	have  int64
	whole bool
}

func (t *transfer) request() (*http.Request, error) {
	req, err := http.NewRequest(http.MethodGet, t.remote.address, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept-Encoding", "identity") // Offsets must be those of the file.
	if t.have > 0 {
		req.Header.Set("Range", fmt.Sprintf("bytes=%d-", t.have))
	}
	return req, nil
}

func (t *transfer) receive(resp *http.Response) error {
	at := t.have
	switch resp.StatusCode {
	case http.StatusRequestedRangeNotSatisfiable:
		t.whole = true
		return nil
	case http.StatusOK: // A server that knows no ranges sends the whole file.
		at = 0
	case http.StatusPartialContent:
		if got := resp.Header.Get("Content-Range"); !strings.HasPrefix(got, fmt.Sprintf("bytes %d-", at)) {
			return backoff.Permanent(fmt.Errorf("asked for %s from byte %d, and got %q", t.name, at, got))
		}
	default:
		return refusal(resp)
	}
	size := max(resp.ContentLength, 0)
	bar := progress.Start(t.log, fmt.Sprintf("downloading %s, %.1f MB", t.name, float64(size)/1e6), size)
	defer bar.End()
	n, err := io.Copy(io.MultiWriter(io.NewOffsetWriter(t.file, at), meter{resp.Request.Context(), bar}), resp.Body)
	grew := at+n > t.have
	t.have = max(t.have, at+n)
	if err == nil {
		t.whole = true
		return t.file.Truncate(at + n)
	}
	err = fmt.Errorf("%s broke off at byte %d: %w", t.name, t.have, err)
	if _, disk := errors.AsType[*fs.PathError](err); grew && !disk {
		t.say("%v", err)
		return nil
	}
	return err
}

func (t *transfer) verify(ctx context.Context) error {
	sum := sha256.New()
	if len(t.remote.sum) == 2*sha1.Size {
		sum = sha1.New()
	}
	bar := progress.Start(t.log, "checking "+t.name, t.have)
	defer bar.End()
	if _, err := io.Copy(io.MultiWriter(sum, meter{ctx, bar}), io.NewSectionReader(t.file, 0, t.have)); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != t.remote.sum {
		return fmt.Errorf("the download of %s was thrown away, as %w", t.name, errChecksum)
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
