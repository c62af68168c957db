package table

import (
	"bufio"
	"bytes"
	"io"

	"ethos/internal/source"
)

// line is a line of text without its end.
type line struct {
	text   string
	number int
	// unended is true for a last line with no line end.
	unended bool
	tooLong bool
}

// lineReader reads lines that end in LF, CRLF or CR, and can take them back.
type lineReader struct {
	r      *bufio.Reader
	number int
	back   []line
	buf    []byte
}

func newLineReader(r io.Reader) *lineReader {
	return &lineReader{r: bufio.NewReader(r)}
}

// unread makes lines, in their order, the next to be read.
func (l *lineReader) unread(lines []line) {
	for i := len(lines) - 1; i >= 0; i-- {
		l.back = append(l.back, lines[i])
	}
}

// next drops a line that a read error has cut, since it could pass for a whole one.
func (l *lineReader) next() (line, error) {
	if n := len(l.back); n > 0 {
		next := l.back[n-1]
		l.back = l.back[:n-1]
		return next, nil
	}
	next := line{number: l.number + 1}
	l.buf = l.buf[:0]
	for {
		if _, err := l.r.Peek(1); err != nil {
			if err != io.EOF || len(l.buf) == 0 && !next.tooLong {
				return line{}, err
			}
			next.unended = true
			break
		}
		ahead, _ := l.r.Peek(l.r.Buffered())
		end := bytes.IndexAny(ahead, "\r\n")
		if end < 0 {
			end = len(ahead)
		}
		if next.tooLong = next.tooLong || len(l.buf)+end > source.MaxRecord; next.tooLong {
			l.buf = l.buf[:0]
		} else {
			l.buf = append(l.buf, ahead[:end]...)
		}
		_, _ = l.r.Discard(end)
		if end < len(ahead) {
			l.skipLineEnd()
			break
		}
	}
	l.number++
	next.text = string(l.buf)
	return next, nil
}

func (l *lineReader) skipLineEnd() {
	if c, _ := l.r.ReadByte(); c == '\r' {
		if after, _ := l.r.Peek(1); len(after) == 1 && after[0] == '\n' {
			_, _ = l.r.Discard(1)
		}
	}
}
