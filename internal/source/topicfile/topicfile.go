// Package topicfile reads a user's topics: a list in YAML, or a table of related topics.
package topicfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/text/topic"
)

// Read returns a file in the named character set as Add takes it, and as a store keeps it.
func Read(path, encoding string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, corpus.WithField(err, "topics")
	}
	defer func() { _ = f.Close() }()
	data, err := decoded(f, encoding)
	if err == nil && !source.IsZip(data) {
		err = source.CheckText(string(data))
	}
	if err != nil {
		if slices.Contains(corpus.FieldsOf(err), "encoding") { // that field is for a request's other files
			err = corpus.WithField(errors.New(err.Error()), "topics-encoding")
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// Add returns a catalogue that has the topics of c and those of a file's content.
func Add(c *topic.Catalogue, content []byte) (*topic.Catalogue, error) {
	data, err := decoded(bytes.NewReader(content), "")
	if err != nil {
		return nil, fmt.Errorf("reading topics: %w", err)
	}
	if !isTable(data) {
		return c.With(bytes.NewReader(data))
	}
	rows, err := readExpansions(data)
	if err != nil {
		return nil, err
	}
	return c.Expanded(rows), nil
}

func decoded(r io.Reader, encoding string) ([]byte, error) {
	content, err := source.Open(r, encoding)
	if err != nil {
		return nil, err
	}
	return source.ReadWhole(content)
}
