package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"

	"ethos/internal/app/export"
	"ethos/internal/build"
	"ethos/internal/search"
	"ethos/internal/store"
	"ethos/internal/ui/cli"
)

// TestMain lets the test binary stand in for the command, so that workers and
// builds are processes that can be killed.
func TestMain(m *testing.M) {
	if os.Getenv("ETHOS_TEST_COMMAND") != "" {
		go func() { // a test that crashes leaves no worker behind
			_, _ = io.Copy(io.Discard, os.Stdin)
			os.Exit(1)
		}()
		main()
	}
	os.Exit(m.Run())
}

// patience is how long a test waits for what must happen.
const patience = 3 * time.Minute

// site is one user's cluster, with a task queue of its own.
type site struct {
	*testing.T
	dir, db, address, exchange string
}

func newSite(t *testing.T, address string) *site {
	dir := t.TempDir()
	return &site{t, dir, filepath.Join(dir, "cluster.db"), address, t.TempDir()}
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) file(name, content string) string {
	s.Helper()
	path := filepath.Join(s.dir, name)
	s.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)))
	return path
}

func (s *site) until(what string, happened func() bool) {
	s.Helper()
	for began := time.Now(); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > patience {
			s.Fatalf("waited in vain until %s", what)
		}
	}
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

type process struct {
	*site
	cmd      *exec.Cmd
	out, log transcript
	wait     func() error
}

// start runs the command with none of the user's environment. name is its key at the S3 mock.
func (s *site) start(name string, env []string, verb string, args ...string) *process {
	s.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	self, err := os.Executable()
	s.must(err)
	p := &process{site: s}
	p.cmd = exec.CommandContext(ctx, self, slices.Concat([]string{verb, "--task-queue", s.Name(), "--exchange", s.exchange}, args)...)
	home := s.TempDir()
	p.cmd.Env = append([]string{"ETHOS_TEST_COMMAND=1", "HOME=" + home, "TMPDIR=" + home, "TEMPORAL_ADDRESS=" + s.address,
		"AWS_ACCESS_KEY_ID=" + name, "AWS_SECRET_ACCESS_KEY=dummy", "AWS_EC2_METADATA_DISABLED=true"}, env...)
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = home, &p.out, &p.log
	_, err = p.cmd.StdinPipe()
	s.must(errors.Join(err, p.cmd.Start()))
	p.wait = sync.OnceValue(p.cmd.Wait)
	s.Cleanup(func() {
		cancel()
		if _ = p.wait(); s.Failed() {
			s.Logf("%s wrote:\n%s", name, &p.log)
		}
	})
	return p
}

func (s *site) workers(names ...string) map[string]*process {
	all := map[string]*process{}
	for _, name := range names {
		all[name] = s.start(name, nil, "worker", "--slots", "1")
	}
	return all
}

// build cuts the test's dump at every stream.
func (s *site) build(args ...string) *process {
	return s.start("build", nil, "build", append([]string{"--db", s.db, "--model", "linear", "--shard-size", "200B"}, args...)...)
}

func (p *process) kill() {
	p.must(p.cmd.Process.Kill())
	_ = p.wait()
}

func (p *process) exits(status int) *process {
	p.Helper()
	if _ = p.wait(); p.cmd.ProcessState.ExitCode() != status {
		p.Fatalf("%q ends with %v, want status %d\n%s", p.cmd.Args[1:], p.cmd.ProcessState, status, &p.out)
	}
	return p
}

func (p *process) warns(parts ...string) *process {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(p.log.String(), part) {
			p.Errorf("%q does not say %q", p.cmd.Args[1:], part)
		}
	}
	return p
}

// oneLocalBuild keeps local builds apart, since they all log to the process's default logger.
var oneLocalBuild sync.Mutex

// local does what `ethos build` does.
func (s *site) local(db string, args ...string) (out, log string) {
	oneLocalBuild.Lock()
	defer oneLocalBuild.Unlock()
	var flags cli.Build
	var stdout, stderr transcript
	args = append([]string{"--db", db, "--model", "linear"}, args...)
	cli.Program{Name: "ethos-cluster", Verbs: &flags}.Run(s.Context(), args, &stdout, &stderr, func(_ *kong.Context, c *cli.Console) error {
		return flags.Execute(c, nil)
	})
	return stdout.String(), stderr.String()
}

func (s *site) withStore(db string, do func(*store.Store)) {
	s.Helper()
	opened, err := store.Open(s.Context(), db)
	s.must(err)
	defer func() { s.must(opened.Close()) }()
	do(opened)
}

func (s *site) forget(db string, paths ...string) {
	s.withStore(db, func(opened *store.Store) {
		_, err := build.Forget(s.Context(), opened, paths)
		s.must(err)
	})
}

// exports has every kind in every format.
func (s *site) exports(db string) map[string]string {
	all := map[string]string{}
	s.withStore(db, func(opened *store.Store) {
		engine := search.New(opened)
		for _, kind := range export.Kinds() {
			for _, format := range export.Formats(kind) {
				request := export.Request{Kind: kind, Format: format}
				if request.Check() != nil {
					request.Query.Text = "minimum wage"
				}
				file, err := export.Prepare(s.Context(), engine, request)
				s.must(err)
				var content bytes.Buffer
				w := bufio.NewWriter(&content)
				s.must(errors.Join(file.Write(w), w.Flush()))
				all[kind+" as "+format] = content.String()
			}
		}
	})
	return all
}

func (s *site) exportsLike(db string) {
	s.Helper()
	want := s.exports(db)
	if !strings.Contains(want["people as jsonl"], "Ada Quillfern") {
		s.Fatalf("the local build has only these people:\n%s", want["people as jsonl"])
	}
	if diff := cmp.Diff(want, s.exports(s.db)); diff != "" {
		s.Errorf("the exports differ from a local build's:\n%s", diff)
	}
}

// likeLocal builds on one machine, and wants the same exports. It gives that build's store and what it wrote.
func (s *site) likeLocal(args ...string) (db, out, log string) {
	s.Helper()
	db = filepath.Join(s.TempDir(), "local.db")
	out, log = s.local(db, args...)
	s.exportsLike(db)
	return db, out, log
}

// varying is what two builds of the same inputs may write differently.
var varying = regexp.MustCompile(`(?m)"read_at":"[^"]*"|^(Waiting up to|reading|labelling|derived).*\n|^.*reads it from the front.\n`)

// reportsLikeLocal also compares the report and the warnings.
func (p *process) reportsLikeLocal(args ...string) (db string) {
	p.Helper()
	db, out, log := p.likeLocal(args...)
	if diff := cmp.Diff(varying.ReplaceAllString(out+log, ""), varying.ReplaceAllString(p.out.String()+p.log.String(), "")); diff != "" {
		p.Errorf("the report differs from a local build's:\n%s", diff)
	}
	return db
}
