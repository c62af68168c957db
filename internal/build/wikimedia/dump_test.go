package wikimedia

import (
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"ethos/internal/sys/disk"
	"ethos/internal/sys/download"
)

const (
	exports   = "other/mediawiki_content_current/enwiki/"
	september = exports + "2026-09-01/xml/bzip2/"
	shard     = "enwiki-2026-09-01-p1p9.xml.bz2"
)

var content = strings.Repeat("0123456789", 1000)

func holding(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }

// host has an old export, a complete one of two files, and one that is still being written.
func host() fstest.MapFS {
	return fstest.MapFS{
		exports + "2026-08-01/xml/bzip2/old.xml.bz2": holding("old"),
		exports + "2026-08-01/xml/bzip2/SHA256SUMS":  holding(fmt.Sprintf("%x  old.xml.bz2\n", sha256.Sum256([]byte("old")))),
		september + shard:            holding(content),
		september + "second.xml.bz2": holding("second"),
		september + "SHA256SUMS": holding(fmt.Sprintf("%x  %s\r\n%x *./second.xml.bz2\n",
			sha256.Sum256([]byte(content)), shard, sha256.Sum256([]byte("second")))),
		exports + "2026-10-01/xml/bzip2/half.xml.bz2": holding("half"),
	}
}

// withShard serves the host, and leaves the first file to a handler.
func withShard(h http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, shard) {
			h(w, r)
		} else {
			http.FileServerFS(host()).ServeHTTP(w, r)
		}
	}
}

func names(t *testing.T, folder string) string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, e := range entries {
		all = append(all, e.Name())
	}
	return strings.Join(all, " ")
}

func put(t *testing.T, path, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestDumpResumes(t *testing.T) {
	files := http.FileServerFS(host()).ServeHTTP
	from := func(offset int) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if got := r.Header.Get("Range"); got != fmt.Sprintf("bytes=%d-", offset) {
				t.Errorf("asks for %q, not from %d", got, offset)
			}
			files(w, r)
		}
	}
	// trickle breaks off after a thousand bytes, more often than there are tries.
	trickle := func(w http.ResponseWriter, r *http.Request) {
		at := 0
		_, _ = fmt.Sscanf(r.Header.Get("Range"), "bytes=%d-", &at)
		w.Header().Set("Content-Length", fmt.Sprint(len(content)-at))
		w.Header().Set("Content-Range", fmt.Sprintf("bytes %d-%d/%d", at, len(content)-1, len(content)))
		w.WriteHeader(http.StatusPartialContent)
		_, _ = io.WriteString(w, content[at:at+1000])
	}
	for name, c := range map[string]struct {
		part    string
		handler http.HandlerFunc
	}{
		"from nothing":         {"", files},
		"from a part":          {content[:4321], from(4321)},
		"from the whole":       {content, from(len(content))},
		"from a damaged part":  {"damage", inTurn(from(6), files)},
		"from too much":        {content + "more", files},
		"without ranges":       {content[:10], ok(content)},
		"after a 429":          {content[:10], inTurn(reply(429, "", "slow down"), from(10))},
		"over a breaking line": {"", trickle},
	} {
		t.Run(name, func(t *testing.T) {
			f, _ := open(t, withShard(c.handler))
			path := filepath.Join(f.opts.Dir, "enwiki", "2026-09-01", shard)
			if c.part != "" {
				put(t, disk.Unfinished(path), c.part)
			}
			folder, err := f.Dump(t.Context(), "enwiki")
			if got, _ := os.ReadFile(path); err != nil || string(got) != content {
				t.Fatalf("%d bytes, %v", len(got), err)
			}
			if got := names(t, folder); got != shard+" second.xml.bz2" {
				t.Errorf("the folder holds %s", got)
			}
		})
	}
}

func TestDumpWithAWrongChecksumIsThrownAway(t *testing.T) {
	f, _ := open(t, withShard(ok("something else")))
	_, err := f.Dump(t.Context(), "enwiki")
	if got := names(t, filepath.Join(f.opts.Dir, "enwiki", "2026-09-01")); !errors.Is(err, download.ErrChecksum) || got != underWay {
		t.Errorf("%v, and the folder holds %s", err, got)
	}
}

func TestDumpUnderWayIsFinishedBeforeANewerOne(t *testing.T) {
	f, _ := open(t, http.FileServerFS(host()).ServeHTTP)
	put(t, filepath.Join(f.opts.Dir, "enwiki", "2026-08-01", underWay), "")
	for _, want := range []string{"2026-08-01", "2026-09-01"} {
		if folder, err := f.Dump(t.Context(), "enwiki"); err != nil || filepath.Base(folder) != want {
			t.Errorf("got %s, want %s; %v", folder, want, err)
		}
	}
}

func TestDumpInTheClassicLayout(t *testing.T) {
	const name = "enwikiquote-20260901-pages-articles-multistream.xml.bz2"
	sum := fmt.Sprintf("%x  ", sha1.Sum([]byte(content)))
	f, _ := open(t, http.FileServerFS(fstest.MapFS{
		"enwikiquote/20260901/" + name:                           holding(content),
		"enwikiquote/20260901/enwikiquote-20260901-sha1sums.txt": holding(sum + name + "\n" + sum + "enwikiquote-20260901-pages-meta-history.xml.bz2\n"),
		"enwikiquote/20260920/enwikiquote-20260920-sha1sums.txt": holding(sum + "enwikiquote-20260920-site_stats.sql.gz\n"),
		"enwikiquote/latest/README":                              holding(""),
	}).ServeHTTP)
	if folder, err := f.Dump(t.Context(), "enwikiquote"); err != nil || names(t, folder) != name {
		t.Errorf("%s, %v", folder, err)
	}
}

func TestDumpNamesStayInTheirFolder(t *testing.T) {
	files := host()
	files[september+"SHA256SUMS"] = holding(fmt.Sprintf("%x  ../outside.xml.bz2\n", sha256.Sum256(nil)))
	f, _ := open(t, http.FileServerFS(files).ServeHTTP)
	if _, err := f.Dump(t.Context(), "enwiki"); !strings.Contains(fmt.Sprint(err), "plain file name") {
		t.Error(err)
	}
}
