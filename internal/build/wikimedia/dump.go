package wikimedia

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"ethos/internal/corpus"
	"ethos/internal/sys/disk"
	"ethos/internal/sys/download"
)

// layout is one way in which the dump host arranges its files. In the
// patterns, WIKI and DATE stand for the wiki's and the dump's names.
type layout struct {
	// index lists the dates. folder holds one dump, and sums is in it.
	index, folder, sums string
	// wanted matches the names of the files with the pages' current text.
	wanted *regexp.Regexp
}

// layouts has the content file exports, and then the classic dumps that they replace.
var layouts = []layout{
	{"other/mediawiki_content_current/WIKI/", "DATE/xml/bzip2/", "SHA256SUMS", regexp.MustCompile(`\.xml\.bz2$`)},
	{"WIKI/", "DATE/", "WIKI-DATE-sha1sums.txt", regexp.MustCompile(`-pages-articles-multistream\.xml\.bz2$`)},
}

var (
	datedFolder = regexp.MustCompile(`href="(?:[^"]*/)?(\d{4}-?\d\d-?\d\d)/?"`)
	// sumLine is as sha256sum and sha1sum write it. The name cannot leave its folder.
	sumLine = regexp.MustCompile(`^([0-9a-f]{64}|[0-9a-f]{40})\s+\*?(?:\./)?((?:\w[\w.=-]*/)*\w[\w.=-]*)$`)
)

// remoteFile is a file of a dump.
type remoteFile struct{ address, sum string }

// underWay marks the folder of a dump that is not yet whole.
const underWay = ".unfinished"

// Dump downloads a wiki's newest complete dump, and returns its folder. A
// download that was cut short goes on with its own date, while the host has it.
func (f *Fetcher) Dump(ctx context.Context, wiki string) (string, error) {
	date, files, err := f.findDump(ctx, wiki)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(f.opts.Dir, wiki, date)
	slog.Info(fmt.Sprintf("Fetching the %s dump of %s into %s", wiki, date, folder))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(folder, underWay), nil, 0o644); err != nil {
		return "", err
	}
	for i, file := range files {
		name := path.Base(file.address)
		if err := f.download(ctx, file, filepath.Join(folder, name),
			fmt.Sprintf("%s (%d of %d)", name, i+1, len(files))); err != nil {
			return "", err
		}
	}
	return folder, os.Remove(filepath.Join(folder, underWay))
}

// download puts a file at path. Only one with the right checksum gets that
// name, so one that is there is not read again.
func (c *client) download(ctx context.Context, remote remoteFile, path, name string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	return download.File{
		Name: name, Part: disk.Unfinished(path), Path: path, Checksum: remote.sum, Size: -1, Retry: c.retry,
		Send: func(header http.Header) (*http.Response, error) {
			req, err := http.NewRequest(http.MethodGet, remote.address, nil)
			if err != nil {
				return nil, err
			}
			req.Header = header
			return c.send(ctx, req)
		},
		Refused: refusal,
	}.Get(ctx)
}

func (f *Fetcher) findDump(ctx context.Context, wiki string) (date string, files []remoteFile, err error) {
	root := strings.TrimSuffix(f.opts.Dumps, "/") + "/"
	for _, l := range layouts {
		index := root + strings.ReplaceAll(l.index, "WIKI", wiki)
		listing, err := f.text(ctx, index)
		if err != nil {
			return "", nil, err
		}
		for _, date := range f.dates(wiki, listing) {
			fill := strings.NewReplacer("WIKI", wiki, "DATE", date).Replace
			// A file has a sum only once it is complete.
			sums, err := f.text(ctx, index+fill(l.folder+l.sums))
			if err != nil {
				return "", nil, err
			}
			for line := range strings.Lines(sums) {
				m := sumLine.FindStringSubmatch(strings.TrimSpace(line))
				if m != nil && l.wanted.MatchString(m[2]) {
					files = append(files, remoteFile{index + fill(l.folder) + m[2], m[1]})
				} else if m == nil && l.wanted.MatchString(strings.TrimSpace(line)) {
					return "", nil, fmt.Errorf("%s has a line that is no checksum and plain file name: %q",
						index+fill(l.folder+l.sums), line)
				}
			}
			if len(files) > 0 {
				return date, files, nil
			}
		}
	}
	return "", nil, corpus.WithField(
		fmt.Errorf("%s has no complete dump of %s; name the root of the dump host or of a mirror", root,
			wiki), "dumps-url")
}

// dates are those of a listing: any that is under way, and then the newest first.
func (f *Fetcher) dates(wiki, listing string) []string {
	var all, begun []string
	for _, m := range datedFolder.FindAllStringSubmatch(listing, -1) {
		all = append(all, m[1])
	}
	slices.Sort(all)
	slices.Reverse(all)
	for _, date := range all {
		if _, err := os.Stat(filepath.Join(f.opts.Dir, wiki, date, underWay)); err == nil {
			begun = append(begun, date)
		}
	}
	return distinct(append(begun, all...))
}

// text downloads a small file. One that is not there is empty.
func (c *client) text(ctx context.Context, address string) (string, error) {
	var data []byte
	err := c.retry.Do(ctx, func() error {
		req, err := http.NewRequest(http.MethodGet, address, nil)
		if err == nil {
			_, data, err = c.read(ctx, req)
		}
		return err
	})
	if errors.Is(err, errNotFound) {
		return "", nil
	}
	return string(data), err
}
