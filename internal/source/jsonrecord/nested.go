package jsonrecord

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
)

// Nested reads the answers of an API as programs save them: one or many, as
// lines, run together or in an array, whole or only the records in them.
type Nested struct {
	// Sure accepts an object that shows a file to be of this kind. The object may be cut off.
	Sure func(gjson.Result) bool
	// Items returns what a record holds, and false for an object that may only wrap records.
	Items func(gjson.Result) ([]corpus.Item, bool)
}

// Recognise reports whether head holds an object that Sure accepts.
func (n Nested) Recognise(head []byte) source.Score {
	_, ok := n.depth(head)
	return source.Schema.If(ok)
}

func (n Nested) depth(head []byte) (int, bool) {
	if !IsLines(head) {
		layout, ok := Find(head, n.Sure)
		return layout.Depth, ok
	}
	// The first lines may be notices or faulty. Whole lines are the records, so
	// that a fault stays within one.
	for line := range bytes.Lines(head) {
		if _, ok := Find(line, n.Sure); ok {
			return 0, true
		}
	}
	return 0, false
}

// Read emits the items of every record.
func (n Nested) Read(ctx context.Context, f source.File, emit func(corpus.Item) error) error {
	r := bufio.NewReaderSize(f, source.HeadSize)
	head, _ := r.Peek(source.HeadSize) // The scanner meets the same error.
	depth, _ := n.depth(head)
	return NewScanner(r, depth).Emit(ctx, emit, func(rec Record) []corpus.Item {
		return n.within(gjson.ParseBytes(rec.JSON), maxWrapping)
	})
}

func (n Nested) within(v gjson.Result, levels int) (items []corpus.Item) {
	if v.IsObject() {
		if own, ok := n.Items(v); ok {
			return own
		}
	}
	v.ForEach(func(_, part gjson.Result) bool {
		if part.Type == gjson.JSON && levels > 0 {
			items = append(items, n.within(part, levels-1)...)
		}
		return true
	})
	return items
}

// Emit emits each faulty record as Bad, and the items that convert finds in
// each sound one, all with the record's line.
func (s *Scanner) Emit(ctx context.Context, emit func(corpus.Item) error, convert func(Record) []corpus.Item) error {
	for ctx.Err() == nil {
		rec, err := s.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		items := []corpus.Item{{Bad: rec.Bad}}
		if rec.Bad == nil {
			items = convert(rec)
		}
		for _, it := range items {
			it.Line = rec.Line
			if err := emit(it); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
