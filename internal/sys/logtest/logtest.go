// Package logtest lets a test read what is logged.
package logtest

import (
	"io"
	"log/slog"
	"strings"
	"testing"
)

// Capture collects what slog's default logger is given until the test ends. The test must not run in parallel.
func Capture(t testing.TB) *strings.Builder {
	log := new(strings.Builder)
	To(t, log)
	return log
}

// To is Capture with a writer of the caller's.
func To(t testing.TB, w io.Writer) {
	before := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(w, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
}
