// Package source opens inputs: it walks folders, unpacks archives and hands
// each file to the format that recognises its content.
package source

import (
	"context"
	"io"

	"ethos/internal/corpus"
)

// Options settle what the content of a file cannot.
type Options struct {
	// Encoding names the character set of text files. Empty means UTF-8, or
	// whatever a byte order mark says.
	Encoding      string `json:"encoding,omitempty"`
	TextColumn    string `json:"text_column,omitempty"`
	SpeakerColumn string `json:"speaker_column,omitempty"`
	Sheet         string `json:"sheet,omitempty"`
	// Progress, if set, is told of each run of bytes read from disk.
	Progress func(bytes int) `json:"-"`
}

// File is one unpacked and decoded file.
type File struct {
	io.Reader
	// Name is the file's own name, without folders.
	Name    string
	Options Options
}

// Format reads one kind of file.
type Format interface {
	Name() string
	// Recognise reports whether a file that starts with head is of this format.
	Recognise(head []byte) bool
	// Read emits the file's items in order. A record that cannot be read is
	// emitted as Bad. An error means that the rest of the file is lost.
	Read(ctx context.Context, f File, emit func(corpus.Item) error) error
}
