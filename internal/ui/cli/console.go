// Package cli holds what the commands ethos and ethos-cluster share: how they
// print and exit, and the flags and report of a build.
package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"ethos/internal/app/export"
)

// Console is what a verb runs in. Results go to Out, whose first error is
// reported when it is flushed; progress and warnings go to Log.
type Console struct {
	Ctx context.Context
	Out *bufio.Writer
	Log io.Writer
}

// Print writes a line of the result.
func (c *Console) Print(format string, args ...any) {
	_, _ = c.Out.WriteString(Harmless(fmt.Sprintf(format, args...)) + "\n")
}

// Warn writes a line to the log.
func (c *Console) Warn(format string, args ...any) {
	_, _ = io.WriteString(c.Log, Harmless(fmt.Sprintf(format, args...))+"\n")
}

// Harmless keeps a source's text from steering the terminal.
func Harmless(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return ' '
		}
		return r
	}, s)
}

// PrintJSON writes records as JSON Lines.
func PrintJSON[T any](c *Console, records ...T) error {
	out := export.JSONLines(c.Out)
	for _, record := range records {
		if err := out.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

// JSONFlag is --json.
type JSONFlag struct {
	JSON bool `help:"Print JSON Lines."`
}

// StoreFlag is --db.
type StoreFlag struct {
	DB string `default:"ethos.db" placeholder:"FILE" help:"The store (default: ${default})."`
}
