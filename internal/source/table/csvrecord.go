package table

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"ethos/internal/source"
)

// csvRecord is one row's fields.
type csvRecord struct {
	fields []string
	line   int
	// unended is true where the file ends within the record's last line.
	unended bool
	bad     error
}

var errQuote = errors.New(`a quote is left open: write a quote inside a quoted field twice, as ""`)

// csvScanner splits delimited text. encoding/csv would let one open quote
// swallow the rows after it; this gives up the one line and reads on.
type csvScanner struct {
	lines     *lineReader
	separator byte
}

func (s *csvScanner) next() (csvRecord, error) {
	first, err := s.lines.next()
	if err != nil {
		return csvRecord{}, err
	}
	rec := csvRecord{line: first.number, unended: first.unended}
	if first.tooLong {
		rec.bad = source.ErrTooLong
		return rec, nil
	}
	var more []line
	var failure error
	size := 0
	fields, ok := s.split(first.text, func() (string, bool) {
		l, err := s.lines.next()
		if failure = err; err != nil {
			return "", false
		}
		more = append(more, l)
		size += len(l.text) + 1
		return l.text, !l.tooLong && size <= source.MaxRecord
	})
	endsOpen := failure == io.EOF && (first.unended || len(more) > 0 && more[len(more)-1].unended)
	switch {
	case ok:
		rec.fields = fields
		rec.unended = first.unended || len(more) > 0 && more[len(more)-1].unended
	case failure != nil && failure != io.EOF:
		return csvRecord{}, failure
	case endsOpen && s.noRows(more, len(fields)):
		return csvRecord{}, fmt.Errorf("%w: the quote opened at line %d is never closed", source.ErrCutShort, first.number)
	default:
		s.lines.unread(more)
		rec.fields, rec.bad = s.splitBare(first.text)
		if last := s.skipRest(first); last > first.number {
			rec.bad = fmt.Errorf("up to line %d, %w", last, errQuote)
		}
	}
	return rec, nil
}

// skipRest passes the further lines of a faulty record, which could otherwise
// be read as rows, and returns the number of its last. They are known by the
// last one's lone quote, which ends a field and starts none.
func (s *csvScanner) skipRest(first line) int {
	const mostLines = 50
	open := func(l line) bool { return strings.Count(l.text, `"`)%2 != 0 }
	separator := string(s.separator)
	var ahead []line
	for open(first) && len(ahead) < mostLines {
		l, err := s.lines.next()
		if err != nil {
			break // The next read meets it again.
		}
		ahead = append(ahead, l)
		if open(l) {
			text := separator + l.text + separator
			if strings.Count(text, `"`+separator) > strings.Count(text, separator+`"`) {
				return l.number
			}
			break
		}
	}
	s.lines.unread(ahead)
	return first.number
}

// noRows reports whether lines read as the rest of a text, and not as rows: one
// of them has too few fields.
func (s *csvScanner) noRows(lines []line, fieldsBefore int) bool {
	for _, l := range lines {
		if l.text != "" && strings.Count(l.text, string(s.separator)) < max(fieldsBefore, 1) {
			return true
		}
	}
	return len(lines) == 0
}

// split reads a record by RFC 4180, but for blanks around quotes. It asks more
// for each further line of a quoted field.
func (s *csvScanner) split(rest string, more func() (string, bool)) (fields []string, ok bool) {
	for {
		quoted, isQuoted := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`)
		if !isQuoted {
			field, after, found := strings.Cut(rest, string(s.separator))
			if fields, rest = append(fields, field), after; !found {
				return fields, true
			}
			continue
		}
		var field strings.Builder
		for {
			part, after, found := strings.Cut(quoted, `"`)
			field.WriteString(part)
			if !found {
				if quoted, ok = more(); !ok {
					return fields, false
				}
				field.WriteByte('\n')
			} else if quoted, found = strings.CutPrefix(after, `"`); found {
				field.WriteByte('"')
			} else {
				break
			}
		}
		fields = append(fields, field.String())
		if rest = strings.TrimLeft(quoted, " "); rest == "" {
			return fields, true
		}
		if rest[0] != s.separator {
			return fields, false
		}
		rest = rest[1:]
	}
}

// splitBare reads a line whose quotes are part of its text, as in most
// tab-separated files: "No" is an answer. They have to pair up within each field.
func (s *csvScanner) splitBare(text string) ([]string, error) {
	fields := strings.Split(text, string(s.separator))
	for _, field := range fields {
		if strings.Count(field, `"`)%2 != 0 || strings.Contains(field, `\"`) {
			return nil, errQuote
		}
	}
	return fields, nil
}
