// Package record reads the records that a verb answers one by one, from JSON or
// a table. A bad one keeps its place, so that the answers line up with the input.
package record

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"ethos/internal/corpus"
	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
	"ethos/internal/source/table"
)

// The errors of records that need a topic, where the request has none to stand in.
var (
	ErrNoTopic       = corpus.WithField(errors.New(`the record has no "topic"; add one, or give one for all`), "topic")
	ErrNoTopicColumn = corpus.WithField(
		table.Lacks{Column: "topic column", Advice: "add one, or give one topic for all"}, "topic")
)

// Record is one row or JSON object. Its fields go by their keys (see table.KeyOf).
type Record struct {
	// ID is as it was written: a number stays one.
	ID   json.RawMessage
	Line int
	Bad  error

	fields map[string]string
}

// Raw returns the first of keys that the record has, as written, for offsets to count in.
func (r Record) Raw(keys ...string) (value string, has bool) {
	for _, key := range keys {
		if value, has = r.fields[key]; has {
			break
		}
	}
	return value, has
}

// Get is Raw without the spaces around it.
func (r Record) Get(keys ...string) string {
	value, _ := r.Raw(keys...)
	return strings.TrimSpace(value)
}

// Kind describes a verb's records.
type Kind struct {
	// Marks are keys, any one of which tells a record from what wraps it.
	Marks []string
	// Strings are the keys under which JSON may hold nothing else.
	Strings []string
	// Header returns a table.Lacks for a header without the columns that are needed.
	Header func(has func(keys ...string) bool) error
}

// IsJSON reports whether head starts as JSON does, or as a faulty object.
func IsJSON(head []byte) bool {
	return jsonrecord.Start(head) != nil || bytes.HasPrefix(bytes.TrimSpace(head), []byte("{"))
}

// jsonLine finds JSON Lines whose first line is faulty.
var jsonLine = regexp.MustCompile(`(?m)^\{\s*"\w`)

// IsTable tells a table from prose, even if it lacks a column that is needed.
func (k Kind) IsTable(head []byte) bool {
	return table.Reading(func(header []string) (func(table.Row) error, error) {
		if !slices.ContainsFunc(header, func(key string) bool { return slices.Contains(k.Marks, key) || slices.Contains(k.Strings, key) }) {
			return nil, table.Lacks{}
		}
		return nil, nil
	}).Evident(head)
}

// Read hands over the records of decoded text or a workbook. An error of use ends it.
func (k Kind) Read(ctx context.Context, in io.Reader, use func(Record) error) error {
	head, in := source.Head(in)
	switch {
	case len(head) < source.HeadSize && len(bytes.TrimSpace(head)) == 0:
		_, err := io.Copy(io.Discard, in)
		return err
	case !source.IsZip(head) && (IsJSON(head) || jsonLine.Match(head)):
		isRecord := func(object gjson.Result) bool {
			all := fieldsOf(object)
			return slices.ContainsFunc(k.Marks, func(key string) bool { return all[key].Exists() && !all[key].IsArray() })
		}
		return jsonrecord.Each(in, isRecord, func(found jsonrecord.Record) error { return use(k.withinLimits(k.fromJSON(found))) })
	}
	var stop error // a Reading's own error would only make its row bad
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	put := func(r Record) {
		if stop == nil {
			if stop = use(k.withinLimits(r)); stop != nil {
				cancel()
			}
		}
	}
	err := table.Plain(k.reading(put)).Read(ctx, source.File{Reader: in}, func(it corpus.Item) error {
		put(Record{Line: it.Line, Bad: it.Bad})
		return stop
	})
	if stop != nil {
		return stop
	}
	return err
}

func (k Kind) reading(put func(Record)) table.Reading {
	return func(header []string) (func(table.Row) error, error) {
		has := func(keys ...string) bool {
			return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(header, key) })
		}
		return func(row table.Row) error {
			r := Record{Line: row.Line(), fields: map[string]string{}}
			for _, key := range row.Keys() {
				r.fields[key] = row.Raw(key)
			}
			if id := row.Get("id"); id != "" {
				r.ID, _ = json.Marshal(id) // a string always encodes
			}
			put(r)
			return nil
		}, k.Header(has)
	}
}

func (k Kind) fromJSON(found jsonrecord.Record) Record {
	r := Record{Line: found.Line, Bad: found.Bad, fields: map[string]string{}}
	if r.Bad != nil {
		return r
	}
	all := fieldsOf(gjson.ParseBytes(found.JSON))
	if id := all["id"]; id.Exists() {
		r.ID = json.RawMessage(id.Raw)
	}
	for key, value := range all {
		if value.Type != gjson.Null {
			r.fields[key] = value.String()
		}
	}
	for _, key := range k.Strings {
		if kind := all[key].Type; kind != gjson.String && kind != gjson.Null {
			r.Bad = fmt.Errorf("%q is not a string", key)
		}
	}
	return r
}

// fieldsOf prefers "id" to "_id", which has the same key.
func fieldsOf(object gjson.Result) map[string]gjson.Result {
	all := map[string]gjson.Result{}
	for name, value := range object.ForEach {
		if key := table.KeyOf(name.Str); key == name.Str || !all[key].Exists() {
			all[key] = value
		}
	}
	return all
}
