package table

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Row is a row of a table whose meaning is the caller's.
type Row struct{ row row }

// Line is where the row starts in its file.
func (r Row) Line() int { return r.row.line }

// Get returns the trimmed cell under the first of keys that the row has.
func (r Row) Get(keys ...string) string { return r.row.get(keys...) }

// Name is Get for a name or a title, whose accents and spaces are made the usual ones.
func (r Row) Name(keys ...string) string { return nameIn(r.Get(keys...)) }

// Keys returns the keys of the row's columns, in order.
func (r Row) Keys() []string { return r.row.keys }

// Raw returns the cell under key as written, for offsets to count in.
func (r Row) Raw(key string) string {
	if i := slices.Index(r.row.keys, key); i >= 0 && i < len(r.row.cells) {
		return r.row.cells[i]
	}
	return ""
}

// Cells returns the cells as written, one for each of Keys.
func (r Row) Cells() []string {
	cells := make([]string, len(r.row.keys))
	copy(cells, r.row.cells)
	return cells
}

// Lacks is the error of a header without the columns that a Reading needs.
type Lacks struct{ Column, Advice string }

func (e Lacks) Error() string { return "no " + e.Column + "; " + e.Advice }

// Reading says how to read the rows under a header, given its keys (see KeyOf).
// It is also asked about rows that turn out to be no header.
type Reading func(keys []string) (func(Row) error, error)

// Plain is the format of any table. It emits only the rows that are Bad, which
// includes those for which the Reading returns an error.
func Plain(reading Reading) source.Format { return plainFormat{format{plain: reading}} }

type plainFormat struct{ format }

func (f plainFormat) Recognise(head []byte) source.Score {
	_, fits := (&reader{plain: f.plain}).dialectOf(head)
	return max(source.Rows.If(fits), f.format.Recognise(head))
}

// BadRow is the error of a table that has to be read whole.
type BadRow struct {
	Line  int
	Cause error
}

func (e BadRow) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }
func (e BadRow) Unwrap() error { return e.Cause }

// Each reads decoded text, or a workbook, as a table. The first bad row ends it.
func (reading Reading) Each(ctx context.Context, f source.File) error {
	return Plain(reading).Read(ctx, f, func(it corpus.Item) error { return BadRow{it.Line, it.Bad} })
}

// Evident reports whether a file that might be prose is a workbook or delimited text.
func (reading Reading) Evident(head []byte) bool {
	return source.IsZip(head) || (&reader{plain: reading}).isEvident(head)
}

func (reading Reading) schema(c columns) (schema, error) {
	each, err := reading(c.keys)
	if lacks, ok := errors.AsType[Lacks](err); ok {
		return nil, corpus.WithField(&columnsError{lacks.Column, lacks.Advice, c.names}, corpus.FieldsOf(err)...)
	}
	if err != nil {
		return nil, err
	}
	return func(r row) record { return bad(each(Row{r})) }, nil
}
