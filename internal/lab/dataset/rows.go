package dataset

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"ethos/internal/source"
	"ethos/internal/source/table"
)

// syntax returns a reader of a file's rows, each with its line.
type syntax func(io.Reader) func() (cells []string, line int, err error)

// quoted is CSV.
func quoted(separator rune) syntax {
	return func(r io.Reader) func() ([]string, int, error) {
		rows := csv.NewReader(r)
		rows.Comma, rows.FieldsPerRecord = separator, -1
		return func() ([]string, int, error) {
			cells, err := rows.Read()
			if err != nil {
				return nil, 0, err
			}
			line, _ := rows.FieldPos(0)
			return cells, line, nil
		}
	}
}

// bare is a row a line, split on tabs, with quotation marks as part of the text.
func bare(r io.Reader) func() ([]string, int, error) {
	lines, n := bufio.NewScanner(r), 0
	lines.Buffer(nil, source.MaxRecord)
	return func() ([]string, int, error) {
		for lines.Scan() {
			if n++; lines.Err() == nil && strings.TrimSpace(lines.Text()) != "" {
				return strings.Split(lines.Text(), "\t"), n, nil
			}
		}
		if err := lines.Err(); err != nil {
			return nil, 0, err
		}
		return nil, 0, io.EOF
	}
}

// row is a row of a published set.
type row struct {
	keys, cells []string
	line        int
}

func (r row) raw(key string) string {
	if i := slices.Index(r.keys, key); i >= 0 {
		return r.cells[i]
	}
	return ""
}

func (r row) get(key string) string { return strings.TrimSpace(r.raw(key)) }

// rows hands over each row of a file. keys name the columns of one with no header.
func (r *reading) rows(f file, s syntax, keys []string, each func(row) error) error {
	return r.open(f, func(content source.File) error {
		var head []byte
		if head, content.Reader = source.Head(content.Reader); keys == nil && (f.resaved || !s.splits(head)) {
			return r.resavedRows(f, content, each)
		}
		next := s(content)
		for r.ctx.Err() == nil {
			cells, line, err := next()
			switch {
			case err == io.EOF:
				return nil
			case err != nil:
				return err
			case strings.TrimSpace(strings.Join(cells, "")) == "":
			case keys == nil:
				for _, name := range cells {
					keys = append(keys, table.KeyOf(name))
				}
			case len(cells) < len(keys):
				err = fmt.Errorf("%d of %d fields: the file is cut short or damaged, so fetch it again", len(cells), len(keys))
			case slices.ContainsFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }):
				err = source.ErrNotUTF8
			default:
				err = each(row{keys, cells, line})
			}
			if err != nil {
				return fmt.Errorf("line %d: %w", line, err)
			}
		}
		return r.ctx.Err()
	})
}

// splits reports whether a table's first row is a header in this syntax. No
// published header has spaces or quotation marks round its names.
func (s syntax) splits(head []byte) bool {
	names, _, err := s(bytes.NewReader(head))()
	return err == nil && len(names) > 1 && !slices.ContainsFunc(names, func(name string) bool {
		return strings.ContainsAny(name, "\"\r\x00") || strings.HasPrefix(name, " ")
	})
}

// resavedRows is rows for a table that a spreadsheet or a script has saved again.
func (r *reading) resavedRows(f file, content source.File, each func(row) error) error {
	return table.Reading(func(keys []string) (func(table.Row) error, error) {
		names := Where(keys, func(key string) bool { return key != "" })
		if len(names) < 2 || f.resaved && !slices.Equal(keys, f.keys) {
			return nil, table.Lacks{Column: "header as published", Advice: "fetch the file again"}
		}
		return func(found table.Row) error { return each(row{keys, found.Cells(), found.Line()}) }, nil
	}).Each(r.ctx, content)
}

// rowsBeside is rows for the file of that name in f's folder.
func (r *reading) rowsBeside(f file, name string, s syntax, keys []string, each func(row) error) error {
	other, err := r.beside(f, name)
	if err != nil {
		return err
	}
	if err := r.rows(other, s, keys, each); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
