// Package bench measures programs and lays out the figures, for cmd/ethos-bench.
package bench

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Bench is what a part of the benchmark works with.
type Bench struct {
	Ethos string // the binary under test
	Dir   string // an empty folder for this part, removed after it
	Data  string // the folder of real samples
	Runs  int    // how often to repeat work that takes seconds
	Report
}

// Command returns a run of ethos in the part's folder.
func (b *Bench) Command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, b.Ethos, args...)
	cmd.Dir = b.Dir
	return cmd
}

// Compile builds ethos into dir, from the module that holds the working folder.
func Compile(ctx context.Context, dir string) (binary string, err error) {
	binary = filepath.Join(dir, "ethos")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", binary, "ethos/cmd/ethos").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return binary, nil
}
