package corpus

import "fmt"

// ErrorKind says what the caller can do about an error. Test for one with errors.Is. Each front end maps the kinds
// once, to an exit status or an HTTP status. An error of no kind is a failure of the program or of its machine.
type ErrorKind string

// The kinds of error.
const (
	// ErrInvalid is a request that is wrong whatever the store and the files hold, such as a negative limit.
	// It is the only kind that the command line reports as misuse.
	ErrInvalid ErrorKind = "invalid request"
	// ErrBadInput is a file or a text that cannot be used as it is.
	ErrBadInput ErrorKind = "bad input"
	// ErrTooLarge is input over a limit.
	ErrTooLarge ErrorKind = "too large"
	// ErrNotFound is a request that names something which does not exist.
	ErrNotFound ErrorKind = "not found"
	// ErrConflict is a request that the present state rules out, such as a change to a read-only store.
	ErrConflict ErrorKind = "conflict"
	// ErrBusy is a request that may succeed if it is repeated later.
	ErrBusy ErrorKind = "busy"
	// ErrUnavailable is a failure of another service, such as a search server or the model hub.
	ErrUnavailable ErrorKind = "unavailable"
)

func (k ErrorKind) Error() string { return string(k) }

// Errorf is fmt.Errorf for an error of this kind. The kind is no part of the message.
func (k ErrorKind) Errorf(format string, args ...any) error {
	return k.Wrap(fmt.Errorf(format, args...))
}

// Wrap gives err this kind and keeps its message. It returns nil for nil.
func (k ErrorKind) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return &kindError{err, k}
}

type kindError struct {
	error
	kind ErrorKind
}

func (e *kindError) Is(target error) bool { return target == e.kind }
func (e *kindError) Unwrap() error        { return e.error }

// WithField names the fields of the request that would mend err, in lower case with hyphens: "date-order". Messages
// below the front ends name no flag or parameter; the command line adds "; see --date-order". It returns nil for nil.
func WithField(err error, fields ...string) error {
	if err == nil {
		return nil
	}
	return &fieldError{err, fields}
}

type fieldError struct {
	error
	fields []string
}

func (e *fieldError) Unwrap() error { return e.error }

// FieldsOf lists the fields that WithField named in err and in the errors that it wraps or joins, outermost first.
func FieldsOf(err error) (fields []string) {
	switch e := err.(type) {
	case *fieldError:
		return append(append(fields, e.fields...), FieldsOf(e.error)...)
	case interface{ Unwrap() error }:
		return FieldsOf(e.Unwrap())
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			fields = append(fields, FieldsOf(inner)...)
		}
	}
	return fields
}
