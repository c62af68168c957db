package build

import (
	"context"
	"errors"
	"io/fs"
	"syscall"
	"testing"

	"ethos/internal/text/topic"
)

func TestOnlyAFaultOfTheDiskHasAnUnchangedFileReadAgain(t *testing.T) {
	for fault, again := range map[error]bool{&fs.PathError{Op: "read", Path: "x", Err: syscall.EIO}: true, errors.New("no table"): false} {
		r, err := mineAll(t.Context(), func(context.Context, emitter) error { return fault }, topic.Builtin(), nil)
		if err != nil || r.GivenUp != again {
			t.Errorf("%v gives %+v, %v", fault, r, err)
		}
	}
}
