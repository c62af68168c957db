package experiment

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"regexp"
	"runtime"
	"slices"

	"ethos/internal/nn/tensor"
)

// Result is one finished run: a row on a fold. It holds no text and no path of
// the machine, so files of results can be joined and published.
type Result struct {
	// Key is a digest of Cell and of the content of all the data that was used.
	Key string `json:"key"`
	// Cell is a digest of what the experiment's file says of the run.
	Cell string `json:"cell"`
	// Data is a digest of the content of the experiment's own set.
	Data       string `json:"data"`
	Experiment string `json:"experiment"`
	Row        string `json:"row"`
	Fold       string `json:"fold"`
	// First, Learn, Check and Test count the samples.
	First    int     `json:"first,omitempty"`
	Learn    int     `json:"learn"`
	Check    int     `json:"check"`
	Test     int     `json:"test"`
	Seconds  float64 `json:"seconds"`
	Hardware string  `json:"hardware"`
	Scores   []Score `json:"scores"`
}

// Results are finished runs, oldest first, and the file that keeps them.
type Results struct {
	path string
	all  []Result
}

// OpenResults reads a file of results, which need not exist yet. With no path,
// results are not kept. A line that was cut short is reported and run again.
func OpenResults(path string) (*Results, error) {
	r := &Results{path: path}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	if err != nil {
		return nil, err
	}
	for n, line := range bytes.Split(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\n")) {
		var result Result
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case json.Unmarshal(line, &result) == nil && result.Key != "" && len(result.Scores) > 0:
			r.all = append(r.all, result)
		case bytes.HasPrefix(line, []byte(`{"key":`)) || bytes.HasPrefix([]byte(`{"key":`), line):
			slog.Warn(fmt.Sprintf("%s:%d: a result was cut short, and is left out", path, n+1))
		default:
			return nil, fmt.Errorf("%s:%d is not a result of an experiment; give the results a file of their own", path, n+1)
		}
	}
	return r, nil
}

func (r *Results) has(key string) bool {
	return slices.ContainsFunc(r.all, func(x Result) bool { return x.Key == key })
}

// add appends in one write, so several processes can share the file.
func (r *Results) add(result Result) error {
	r.all = append(r.all, result)
	if r.path == "" {
		return nil
	}
	line, err := json.Marshal(result)
	if err != nil {
		return err
	}
	if old, _ := os.ReadFile(r.path); len(old) > 0 && old[len(old)-1] != '\n' {
		line = append([]byte("\n"), line...)
	}
	return r.write(append(line, '\n'))
}

func (r *Results) write(content []byte) error {
	f, err := os.OpenFile(r.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	return errors.Join(err, f.Close())
}

var processorName = regexp.MustCompile(`(?m)^model name\s*:\s*(.+)$`)

// hardware describes the machine.
func hardware() string {
	processor := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if name := processorName.FindSubmatch(info); name != nil {
		processor = string(name[1])
	}
	cores := "1 core"
	if n := runtime.GOMAXPROCS(0); n > 1 {
		cores = fmt.Sprintf("%d cores", n)
	}
	return fmt.Sprintf("%s of %s, %s kernels", cores, processor, tensor.Path())
}
