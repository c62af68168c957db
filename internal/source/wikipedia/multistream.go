package wikipedia

import (
	"bytes"
	"compress/bzip2"
	"io"
	"regexp"
	"strings"
)

// A multistream dump is many bzip2 streams run together: one for the header,
// one for each hundred pages, and one for the closing tag. So the header, any
// run of the pages' streams and a closing tag make a smaller dump.

// closing is "</mediawiki>" as a bzip2 stream.
const closing = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x83\x17\x8c\x23\x00\x00\x00\x99\x80\x00\x00\x80\x05\x26\x2a\x00\x80\x20" +
	"\x00\x22\x00\x3d\x21\x00\x30\x89\xd6\xd0\x16\x0b\xc5\xdc\x91\x4e\x14\x24\x20\xc5\xe3\x08\xc0"

// maxHeader bounds the search for the header's end. The English Wikipedia's has under 1 KiB.
const maxHeader = 1 << 20

// streamStart is a stream's magic number with that of its first block.
var streamStart = regexp.MustCompile(`^BZh[1-9]1AY&SY`)

const streamStartSize = 10

// Range is a run of whole streams of a multistream dump.
type Range struct {
	// From and To are offsets in the dump.
	From, To int64
	// HeaderLines is how many lines the dump's header has.
	HeaderLines int

	header int64
	last   bool
}

// Split cuts a multistream dump of total bytes into ranges of at least size
// bytes, but for the last. It returns nil for any other file. It finds the
// streams themselves, which is quicker than unpacking the dump's index.
//
// It looks only at the header and at each cut. The ranges give the pages of the
// whole if each reads without error and a Watch finds one export in it.
func Split(dump io.ReaderAt, total, size int64) []Range {
	header := nextPages(dump, 1, min(total, maxHeader))
	if header < 0 {
		return nil
	}
	xml, err := io.ReadAll(io.LimitReader(bzip2.NewReader(io.NewSectionReader(dump, 0, header)), maxHeader))
	if err != nil || !isExport(xml) || bytes.Contains(xml, []byte("<page")) || !bytes.HasSuffix(bytes.TrimSpace(xml), []byte("</siteinfo>")) {
		return nil
	}
	var ranges []Range
	for from := header; from < total; {
		r := Range{From: from, To: nextPages(dump, from+max(size, 1), total), HeaderLines: bytes.Count(xml, []byte("\n")), header: header}
		if r.To < 0 {
			r.To, r.last = total, true
		}
		ranges, from = append(ranges, r), r.To
	}
	return ranges
}

// nextPages finds the first stream between from and end that opens with a page, or gives -1.
func nextPages(dump io.ReaderAt, from, end int64) int64 {
	const step = 256 << 10
	buffer := make([]byte, step+streamStartSize-1)
	for ; from < end; from += step {
		n, _ := dump.ReadAt(buffer, from) // whoever reads the range meets the same fault
		for i := 0; ; i++ {
			next := bytes.Index(buffer[i:n], []byte("BZh"))
			if next < 0 {
				break
			}
			i += next
			if at := from + int64(i); at < end && streamStart.Match(buffer[i:n]) && opensWithPage(dump, at) {
				return at
			}
		}
	}
	return -1
}

func opensWithPage(dump io.ReaderAt, at int64) bool {
	start := make([]byte, 64)
	n, _ := io.ReadFull(bzip2.NewReader(io.NewSectionReader(dump, at, 1<<62)), start)
	return bytes.HasPrefix(bytes.TrimSpace(start[:n]), []byte("<page>"))
}

// Open gives the range as a dump of its own, and that dump's size.
func (r Range) Open(dump io.ReaderAt) (io.Reader, int64) {
	end := closing
	if r.last {
		end = "" // the dump's own closing tag is in the range, or is missing
	}
	header, pages := io.NewSectionReader(dump, 0, r.header), io.NewSectionReader(dump, r.From, r.To-r.From)
	return io.MultiReader(header, pages, strings.NewReader(end)), header.Size() + pages.Size() + int64(len(end))
}

// Watch takes a copy of a range's XML, and notes what it takes to put the
// ranges together again.
type Watch struct {
	// Lines counts line ends, the header's too.
	Lines int
	// Exports is above 1 where dumps were run together, so that later ranges have
	// the wrong header.
	Exports int

	tail []byte
}

func (w *Watch) Write(p []byte) (int, error) {
	tag := []byte("<mediawiki")
	short := len(tag) - 1 // too short to hold a tag that was counted already
	seam := append(w.tail, p[:min(len(p), short)]...)
	w.Lines += bytes.Count(p, []byte("\n"))
	w.Exports += bytes.Count(seam, tag) + bytes.Count(p, tag)
	if len(p) < short {
		w.tail = seam[max(0, len(seam)-short):]
	} else {
		w.tail = append(seam[:0], p[len(p)-short:]...)
	}
	return len(p), nil
}
