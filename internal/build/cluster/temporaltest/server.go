// Package temporaltest runs a real Temporal server on loopback, for tests.
package temporaltest

import (
	"bytes"
	"cmp"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
)

// Server is one `temporal server start-dev`, with a database that outlasts it.
type Server struct {
	Address string

	t            *testing.T
	program, dir string
	process      *exec.Cmd
}

// Start starts the program that ETHOS_TEMPORAL names, or else temporal from the
// PATH, until the test ends. Without one it skips the test, or fails it where
// ETHOS_NEED_SERVERS is set.
func Start(t *testing.T) *Server {
	t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("ETHOS_TEMPORAL"), "temporal"))
	if err != nil {
		end := t.Skipf
		if os.Getenv("ETHOS_NEED_SERVERS") != "" {
			end = t.Fatalf
		}
		end("this test needs a Temporal server: run .ci/temporal, or name the temporal program in ETHOS_TEMPORAL (%v)", err)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{Address: free.Addr().String(), t: t, program: program, dir: t.TempDir()}
	_ = free.Close()
	t.Cleanup(s.Kill)
	s.Start()
	return s
}

// Start starts the server again after Kill, and waits until it answers.
func (s *Server) Start() {
	s.t.Helper()
	host, port, _ := net.SplitHostPort(s.Address)
	var output bytes.Buffer
	s.process = exec.Command(s.program, "server", "start-dev", "--headless", "--ip", host, "--port", port,
		"--db-filename", filepath.Join(s.dir, "temporal.db"), "--sqlite-pragma", "journal_mode=WAL", "--log-level", "error")
	// The version check would leave the machine.
	s.process.Env = []string{"HOME=" + s.dir, "TEMPORAL_VERSION_CHECK_DISABLED=1"}
	s.process.Stdout, s.process.Stderr = &output, &output
	if err := s.process.Start(); err != nil {
		s.t.Fatal(err)
	}
	for began := time.Now(); !s.answers(); time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			s.Kill()
			s.t.Fatalf("the Temporal server does not answer:\n%s", &output)
		}
	}
}

func (s *Server) answers() bool {
	c, err := client.DialContext(s.t.Context(), client.Options{HostPort: s.Address, Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))})
	if err != nil {
		return false
	}
	defer c.Close()
	_, err = c.DescribeTaskQueue(s.t.Context(), "any", enums.TASK_QUEUE_TYPE_WORKFLOW)
	return err == nil
}

// Kill ends the server without warning.
func (s *Server) Kill() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	s.process = nil
}
