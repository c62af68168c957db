package source

import (
	"archive/zip"
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
)

// Bits of a zip member's flags.
const (
	zipEncrypted = 1 << 0
	// zipSizesFollow means that the sizes come after the data, not before.
	zipSizesFollow = 1 << 3
)

// zipHeader precedes each member's name and data.
type zipHeader struct {
	Magic                      [4]byte
	Version, Flags, Method     uint16
	Modified, CRC, Packed, Raw uint32
	NameSize, ExtraSize        uint16
}

const zipHeaderMagic = "PK\x03\x04"

// readCutZip reads a zip that has lost its table of contents from the front,
// by each member's own header, as far as it goes.
func (in *input) readCutZip(ctx context.Context, r io.Reader, outer string, layers int) error {
	var errs []error
	br := bufio.NewReader(r)
	for in.stopped(ctx) == nil {
		name, content := nextZipMember(br)
		// The parts of a workbook are of no use one by one.
		if content == nil || name == "[Content_Types].xml" || strings.HasPrefix(name, "xl/") || strings.HasPrefix(name, "docProps/") || strings.HasPrefix(name, "_rels/") {
			break
		}
		member := in.member("zip", content)
		if !strings.HasSuffix(name, "/") && !passedOver(name) {
			errs = append(errs, in.readMember(ctx, member, outer, name, layers))
		}
		if _, err := io.Copy(io.Discard, member); err != nil {
			break
		}
	}
	return errors.Join(append(errs, fmt.Errorf("%w: the zip has no table of contents; download or copy it again", ErrCutShort))...)
}

// nextZipMember returns no content where the rest cannot be read.
func nextZipMember(br *bufio.Reader) (name string, content io.Reader) {
	// The sizes of the member before may lie in between, in up to 24 bytes.
	ahead, _ := br.Peek(24 + len(zipHeaderMagic))
	skip := strings.Index(string(ahead), zipHeaderMagic)
	if skip < 0 {
		return "", nil
	}
	_, _ = br.Discard(skip)
	var h zipHeader
	if binary.Read(br, binary.LittleEndian, &h) != nil || h.Flags&zipEncrypted != 0 {
		return "", nil
	}
	fields := make([]byte, int(h.NameSize)+int(h.ExtraSize))
	if _, err := io.ReadFull(br, fields); err != nil {
		return "", nil
	}
	name = string(fields[:h.NameSize])
	switch {
	case h.Method == zip.Deflate:
		return name, flate.NewReader(br)
	case h.Method == zip.Store && (h.Flags&zipSizesFollow == 0 || strings.HasSuffix(name, "/")):
		return name, &exactly{io.LimitedReader{R: br, N: int64(h.Packed)}}
	}
	return "", nil
}

// exactly is a LimitedReader for which fewer bytes are an error.
type exactly struct{ io.LimitedReader }

func (e *exactly) Read(p []byte) (int, error) {
	n, err := e.LimitedReader.Read(p)
	if err == io.EOF && e.N > 0 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
