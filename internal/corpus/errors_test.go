package corpus

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
)

func TestKindAndFieldsSurviveWrappingAndJoining(t *testing.T) {
	inner := WithField(ErrBadInput.Errorf("line 3: %w", io.ErrUnexpectedEOF), "encoding")
	err := errors.Join(fmt.Errorf("a.csv: %w", inner), WithField(errors.New("no sheet"), "sheet"))
	if !errors.Is(err, ErrBadInput) || !errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, ErrInvalid) {
		t.Errorf("%v has the wrong kind, or has lost its cause", err)
	}
	if got := FieldsOf(err); !slices.Equal(got, []string{"encoding", "sheet"}) {
		t.Errorf("its fields are %q", got)
	}
	if got := inner.Error(); got != "line 3: unexpected EOF" {
		t.Errorf("its message is %q", got)
	}
	if WithField(ErrInvalid.Wrap(nil), "db") != nil {
		t.Error("nil became an error")
	}
}
