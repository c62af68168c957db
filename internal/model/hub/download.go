package hub

import (
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"ethos/internal/progress"
)

// attempts is how many requests in a row may bring a download no further.
const attempts = 2

var errChecksum = errors.New("its checksum is wrong")

// download puts a file into its snapshot, fetching the blob unless it is cached.
func download(ctx context.Context, hub *client, repo repository, remote remoteFile, log io.Writer) error {
	blob := repo.blob(remote.checksum)
	for _, dir := range []string{repo.locks, filepath.Dir(blob)} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return fmt.Errorf("cannot write to the model cache (set HF_HOME to another folder): %w", err)
		}
	}
	lock := flock.New(filepath.Join(repo.locks, remote.checksum+".lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()

	if !exists(blob) && !repo.has(remote.commit, remote.name) {
		partial := blob + ".incomplete"
		resumed := exists(partial)
		err := complete(ctx, hub, remote, partial, log)
		if resumed && errors.Is(err, errChecksum) { // The fault may have lain in the old part.
			err = complete(ctx, hub, remote, partial, log)
		}
		if err != nil {
			return err
		}
		if err := os.Rename(partial, blob); err != nil {
			return err
		}
	}
	return repo.link(remote)
}

// complete adds to a partial file what it lacks, and removes it if the result is wrong.
func complete(ctx context.Context, hub *client, remote remoteFile, path string, log io.Writer) error {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	t := transfer{hub: hub, remote: remote, file: f}
	err = t.run(ctx, log)
	if err == nil {
		err = verify(f, remote)
	}
	if err == nil {
		err = f.Sync()
	}
	err = errors.Join(err, f.Close())
	if errors.Is(err, errChecksum) {
		_ = os.Remove(path)
	}
	return err
}

func verify(f *os.File, remote remoteFile) error {
	sum := sha256.New()
	if len(remote.checksum) == 2*sha1.Size {
		sum = sha1.New()
		_, _ = fmt.Fprintf(sum, "blob %d\x00", remote.size)
	}
	if _, err := f.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if _, err := io.Copy(sum, f); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != remote.checksum {
		return fmt.Errorf("%w: the download of %s was thrown away, as %w", ErrUnavailable, remote.name, errChecksum)
	}
	return nil
}

// transfer is a download in progress.
type transfer struct {
	hub    *client
	remote remoteFile
	file   *os.File
	have   int64 // bytes at the start of the file that are written
	bar    *progress.Bar
}

func (t *transfer) run(ctx context.Context, log io.Writer) (err error) {
	if t.have, err = t.file.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	left := max(0, t.remote.size-t.have)
	t.bar = progress.Start(log, fmt.Sprintf("downloading %s/%s (%.1f MB)", t.hub.model, t.remote.name, float64(left)/1e6), left)
	defer t.bar.End()

	for failures := 0; t.have < t.remote.size; {
		before := t.have
		if err = t.attempt(ctx); t.have > before {
			failures = 0
		}
		failures++
		if err != nil && (failures > attempts || ctx.Err() != nil || !errors.Is(err, ErrUnavailable)) {
			return err
		}
	}
	return nil
}

// attempt makes one request for the rest of the file.
func (t *transfer) attempt(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(t.hub.stallTimeout, func() { cancel(fmt.Errorf("nothing came for %s", t.hub.stallTimeout)) })
	defer stall.Stop()

	resp, err := t.hub.request(ctx, http.MethodGet, t.remote.commit, t.remote.name, t.have)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	at := t.have
	switch resp.StatusCode {
	case http.StatusPartialContent:
	case http.StatusOK: // A server that knows no ranges sends the whole file.
		at = 0
	default:
		return t.hub.refusal(resp, t.remote.name)
	}

	buffer := make([]byte, 256<<10)
	for {
		n, readErr := resp.Body.Read(buffer[:min(int64(len(buffer)), t.remote.size-at)])
		stall.Reset(t.hub.stallTimeout)
		if _, err := t.file.WriteAt(buffer[:n], at); err != nil {
			return err
		}
		if at += int64(n); at > t.have {
			t.bar.Add(int(at - t.have))
			t.have = at
		}
		if at == t.remote.size {
			return nil
		}
		if readErr != nil {
			return fmt.Errorf("%w: the download of %s broke off, and will resume at byte %d: %w", ErrUnavailable, t.remote.name, t.have, readErr)
		}
	}
}
