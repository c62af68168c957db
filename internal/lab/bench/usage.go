package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"os/exec"
	"slices"
	"time"
)

// Usage is what a process cost, with the children that it waited for.
type Usage struct {
	Clock time.Duration
	CPU   time.Duration // user and system
	Peak  int64         // the resident bytes of the largest process; 0 where the system does not tell
}

// Measure runs cmd to its end. If it fails, the error holds the end of its
// standard error, unless the caller has taken that.
func Measure(cmd *exec.Cmd) (Usage, error) {
	wait, err := Start(cmd)
	if err != nil {
		return Usage{}, err
	}
	return wait()
}

// Start is Measure in two steps, for a server or for work in the background.
// The usage that wait returns holds even if the process was killed.
func Start(cmd *exec.Cmd) (wait func() (Usage, error), err error) {
	var stderr bytes.Buffer
	if cmd.Stderr == nil {
		cmd.Stderr = &stderr
	}
	forgetPeak()
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() (Usage, error) {
		err := cmd.Wait()
		usage := Usage{Clock: time.Since(start)}
		if state := cmd.ProcessState; state != nil {
			usage.CPU, usage.Peak = state.UserTime()+state.SystemTime(), peak(state)
		}
		if err != nil {
			err = fmt.Errorf("%s: %w\n%s", cmd, err, stderr.Bytes()[max(0, stderr.Len()-2000):])
		}
		return usage, err
	}, nil
}

// Median returns the run with the middle clock time, the slower of two.
func Median(runs []Usage) Usage {
	return slices.SortedFunc(slices.Values(runs), func(a, b Usage) int { return cmp.Compare(a.Clock, b.Clock) })[len(runs)/2]
}
