package encoder

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ethos/internal/nn/tensor"
	"ethos/internal/sys/disk"
	"ethos/internal/sys/logtest"
)

var addFixture = flag.Bool("fixture", false, "add a checkpoint of today's format to testdata, if it has none")

func fixture(format int) string { return fmt.Sprintf("testdata/checkpoint-%d.safetensors", format) }

// resumeFixture resumes from a copy of a fixture with some notes changed, and then stops.
func resumeFixture(t *testing.T, format int, start string, change func(notes map[string]string)) (log string, err error) {
	t.Helper()
	n, p := tiny(t, "roberta", Tuning{Outputs: two, Rank: 1}), plan(false, tensor.FP32)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p.Start = "tiny"
	if _, err := os.Stat(fixture(format)); err != nil && *addFixture && format == CheckpointFormat {
		p.Checkpoint = fixture(format)
		logtest.To(t, stopAt{cancel})
		t.Skipf("added %s: %v", fixture(format), n.Fit(ctx, p))
	}
	said := logtest.Capture(t)
	p.Checkpoint, p.Start = filepath.Join(t.TempDir(), "checkpoint"), start
	file, err := readTensors(fixture(format))
	if err != nil {
		t.Fatalf("%v; docs/contributing.md says how to add it", err)
	}
	change(file.notes)
	if err := file.write(p.Checkpoint); err != nil {
		t.Fatal(err)
	}
	cancel()
	err = n.Fit(ctx, p)
	return said.String(), err
}

func TestEveryFormatOfCheckpointResumes(t *testing.T) {
	for format := 1; format <= CheckpointFormat; format++ {
		log, err := resumeFixture(t, format, "tiny", func(map[string]string) {})
		if !strings.Contains(log, "going on from step") {
			t.Errorf("format %d: %v", format, err)
		}
	}
	log, err := resumeFixture(t, 1, "tiny", func(notes map[string]string) {
		delete(notes, "format")
		notes["state"] = strings.Replace(notes["state"], `"Start":"tiny",`, "", 1)
	})
	if !strings.Contains(log, "going on from step") {
		t.Errorf("without a format: %v", err)
	}
}

func TestANewerCheckpointAndAnotherBasesAreRefused(t *testing.T) {
	newer := func(notes map[string]string) { notes["format"] = fmt.Sprint(CheckpointFormat + 1) }
	if _, err := resumeFixture(t, 1, "tiny", newer); !errors.Is(err, disk.ErrNewer) {
		t.Errorf("a newer one gives %v", err)
	}
	_, err := resumeFixture(t, 1, "another of the same shape", func(map[string]string) {})
	if !strings.Contains(fmt.Sprint(err), "other data or options") {
		t.Errorf("another base's gives %v", err)
	}
}
