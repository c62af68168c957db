package topic

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"ethos/internal/source"
)

// ReadFile returns a topics file in the named character set as With takes it,
// and as a store keeps it.
func ReadFile(path, encoding string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("--topics: %w", err)
	}
	defer func() { _ = f.Close() }()
	data, err := decoded(f, encoding)
	if err == nil && !source.IsZip(data) {
		err = source.CheckText(string(data))
	}
	if err != nil {
		// A verb's --encoding is for its other files.
		return nil, errors.New(path + ": " + strings.ReplaceAll(err.Error(), "--encoding", "--topics-encoding"))
	}
	return data, nil
}

func decoded(r io.Reader, encoding string) ([]byte, error) {
	text, err := source.Open(r, encoding)
	if err != nil {
		return nil, err
	}
	return source.ReadWhole(text)
}
