package source

import "io"

// Decoded reads text in the named character set as UTF-8, as Read does for a
// file. A byte order mark overrides the name, and is left out.
func Decoded(r io.Reader, name string) (io.Reader, error) {
	enc, err := charset(name)
	if err != nil {
		return nil, err
	}
	return decode(r, enc), nil
}
