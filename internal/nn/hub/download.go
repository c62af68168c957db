package hub

import (
	"context"
	"crypto/sha1"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"ethos/internal/sys/download"
)

// attempts is how many requests in a row may bring a download no further.
const attempts = 2

// download puts a file into its snapshot, fetching the blob unless it is cached.
func (c *client) download(ctx context.Context, repo repository, remote remoteFile, log io.Writer) error {
	blob := repo.blob(remote.checksum)
	if err := errors.Join(os.MkdirAll(repo.locks, 0o755), os.MkdirAll(filepath.Dir(blob), 0o755)); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(repo.locks, remote.checksum+".lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	if exists(blob) || repo.has(remote.commit, remote.name) {
		return repo.link(remote)
	}

	file := download.File{Name: c.model + "/" + remote.name, Part: blob + ".incomplete", Path: blob, Checksum: remote.checksum, Size: remote.size, Log: log}
	if len(remote.checksum) == 2*sha1.Size {
		file.Salt = fmt.Sprintf("blob %d\x00", remote.size)
	}
	err := file.Get(ctx, func(t *download.Transfer) (err error) {
		for range attempts {
			if err = c.attempt(ctx, remote, t); !errors.Is(err, ErrUnavailable) {
				break
			}
		}
		return err
	})
	if errors.Is(err, download.ErrChecksum) {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	if err != nil {
		return err
	}
	return repo.link(remote)
}

// attempt makes one request for the rest of the file.
func (c *client) attempt(ctx context.Context, remote remoteFile, t *download.Transfer) error {
	req, err := c.request(ctx, http.MethodGet, remote.commit, remote.name)
	if err != nil {
		return err
	}
	t.Ask(req)
	resp, err := c.send(req, c.stallTimeout)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	if !t.Takes(resp) {
		return c.refusal(resp, remote.name)
	}
	if err = t.Receive(resp); err != nil && !ofTheCache(err) {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return err
}

func ofTheCache(err error) bool {
	_, is := errors.AsType[*fs.PathError](err)
	return is
}
