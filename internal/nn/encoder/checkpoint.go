package encoder

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"

	"ethos/internal/nn/tensor"
	"ethos/internal/sys/disk"
)

// CheckpointFormat is the version of the file from which a run resumes. A file
// without a version has version 1.
const CheckpointFormat = 1

// CheckCheckpoint returns an error only for a checkpoint that a later release
// wrote. It reads just the header, since that release may store other kinds of tensor.
func CheckCheckpoint(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	var size int64
	var header struct {
		Notes struct{ Format string } `json:"__metadata__"`
	}
	if binary.Read(f, binary.LittleEndian, &size) != nil {
		return nil
	}
	if json.NewDecoder(io.LimitReader(f, size)).Decode(&header) != nil {
		return nil
	}
	format, _ := strconv.Atoi(header.Notes.Format)
	if err := disk.CheckFormat(format, CheckpointFormat); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// matrices lists the tensors of a checkpoint by name.
func (r *run) matrices() map[string]tensor.Matrix {
	all := map[string]tensor.Matrix{}
	for _, p := range r.params[1:] {
		all[p.name], all["best."+p.name] = p.Matrix, r.best[p.slot]
		all["first."+p.name], all["second."+p.name] = r.first[p.slot], r.second[p.slot]
	}
	return all
}

func (r *run) save(path string) error {
	if path == "" {
		return nil
	}
	r.state.Steps = r.steps
	state, err := json.Marshal(r.state)
	if err != nil {
		return err
	}
	notes := map[string]string{"format": strconv.Itoa(CheckpointFormat), "state": string(state)}
	if err := (tensors{byName: r.matrices(), notes: notes}).write(path); err != nil {
		return fmt.Errorf("cannot save the checkpoint of step %d: %w", r.steps, err)
	}
	return nil
}

func (r *run) resume(path string) error {
	if err := CheckCheckpoint(path); err != nil {
		return err
	}
	file, err := readTensors(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w; delete it to start again", err)
	}
	want := r.state // A file without a Start leaves ours in place, and so matches.
	err = json.Unmarshal([]byte(file.notes["state"]), &r.state)
	if err != nil || r.state.Plan != want.Plan || r.state.Start != want.Start {
		return fmt.Errorf("%s is from a run with other data or options; "+
			"repeat that command, or delete the file to start again", path)
	}
	for name, m := range r.matrices() {
		if err := file.copyTo(m, name); err != nil {
			return err
		}
	}
	r.steps = r.state.Steps
	r.repack()
	return nil
}
