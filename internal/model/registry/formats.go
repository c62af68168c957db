package registry

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"ethos/internal/model/linear"
	"ethos/internal/model/transformer"
	"ethos/internal/nn/encoder"
	"ethos/internal/sys/disk"
)

// LearnerFormat is the version of a learner's folder. Raise it with a change to
// the files or the features of any family.
const LearnerFormat = 1

// CheckpointFile is where an encoder's training keeps its state, in the folder of its model.
const CheckpointFile = "checkpoint.safetensors"

// Formats gives the version that this release writes, and the newest that it
// reads, of each kind of model file.
func Formats() map[string]int {
	return map[string]int{
		"linear": linear.Format, "encoder": transformer.Format, "learner": LearnerFormat,
		"checkpoint": encoder.CheckpointFormat,
	}
}

// CheckFormat refuses a folder with any file of a later release. It leaves all
// other faults to whoever opens or replaces the model.
func CheckFormat(dir string) error {
	for _, dir := range []string{dir, filepath.Join(dir, moving)} {
		_, learnerErr := readSpec(os.DirFS(dir))
		_, encoderErr := transformer.ReadManifest(os.DirFS(dir))
		checkpointErr := encoder.CheckCheckpoint(filepath.Join(dir, CheckpointFile))
		for _, err := range []error{learnerErr, encoderErr, checkpointErr, linear.CheckFormat(dir)} {
			if errors.Is(err, disk.ErrNewer) {
				return fmt.Errorf("the model in %s: %w", dir, err)
			}
		}
	}
	return nil
}
