package source

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"ethos/internal/corpus"
)

// ErrBinary is the fault of a file that is no text as it was decoded.
var ErrBinary = corpus.WithField(
	fmt.Errorf("%w: binary data; if it is UTF-16 text, name the encoding utf-16le", ErrUnknown), "encoding")

// HasNULs reports whether head has more NULs than a padded text would.
func HasNULs(head []byte) bool { return 3*bytes.Count(head, []byte{0}) > len(head) }

// Open is Decoded for a verb's one file or standard input, which Read does not
// unpack. A workbook comes as it is, and any other kind of file is an error.
func Open(r io.Reader, encoding string) (io.Reader, error) {
	raw := bufio.NewReader(r)
	head, err := raw.Peek(tarHeaderSize)
	switch {
	case err != nil && err != io.EOF:
		return nil, withoutPath(err)
	case IsZip(head):
		return raw, nil
	case isTar(head) || compressionOf(head) != nil:
		return nil, errors.New("the file is compressed or an archive; unpack it first")
	}
	if err := otherFile(head); err != nil {
		return nil, err
	}
	return Decoded(raw, encoding)
}

// Head returns the start of r, and a reader of the whole. That meets any error again.
func Head(r io.Reader) ([]byte, io.Reader) {
	head, err := io.ReadAll(io.LimitReader(r, HeadSize))
	if err != nil {
		r = Failing(err)
	}
	return head, io.MultiReader(bytes.NewReader(head), r)
}

// Failing is a reader that repeats the error that ended a file.
func Failing(err error) io.Reader { return failing{err} }

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// ReadText returns the whole of a small text file. Its errors name the file.
func ReadText(path, encoding string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	var data []byte
	text, err := Open(f, encoding)
	if err == nil {
		data, err = ReadWhole(text)
	}
	if err = cmp.Or(err, CheckText(string(data))); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return string(data), nil
}

// CheckText reports a text that was not decoded by its own character set.
func CheckText(s string) error {
	switch {
	case IsZip([]byte(s[:min(len(s), tarHeaderSize)])):
		return fmt.Errorf("%w: a workbook, a Word file or a zip; save it as plain text", ErrUnknown)
	case HasNULs([]byte(s[:min(len(s), HeadSize)])):
		return ErrBinary
	case !utf8.ValidString(s):
		return fmt.Errorf("line %d: %w", 1+LinesBeforeBadByte(s), ErrNotUTF8)
	}
	return nil
}

// LinesBeforeBadByte counts the lines at the top of s that are UTF-8.
func LinesBeforeBadByte(s string) (n int) {
	for line := range strings.Lines(s) {
		if !utf8.ValidString(line) {
			break
		}
		n++
	}
	return n
}

// ScanLine is a bufio.SplitFunc that gives a line with its end, which is LF, CRLF or CR.
func ScanLine(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case end > 0 && bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	case end > 0 && (end < len(data) || data[end-1] == '\n'):
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}
