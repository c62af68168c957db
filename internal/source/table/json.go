package table

import (
	"io"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/source/jsonrecord"
)

// jsonRows reads an array, JSON Lines, or records inside a wrapping object.
func (t *reader) jsonRows(r io.Reader, head []byte) rows {
	layout := t.jsonLayout(head)
	records := jsonrecord.NewScanner(r, layout.Depth)
	return func() (row, error) {
		for {
			rec, err := records.Next()
			if err != nil {
				return row{}, err
			}
			if rec.Bad != nil {
				return row{line: rec.Line, bad: rec.Bad}, nil
			}
			r := flatten(gjson.ParseBytes(rec.JSON))
			r.line = rec.Line
			// A wrapper's other parts hold notes on the export, or more records.
			if len(r.keys) > 0 && (rec.Under == layout.Under || t.fitsRow(r)) {
				return r, nil
			}
		}
	}
}

// fitsRow does not take a list for a text: {"name": "Mine", "content": [...]} is a wrapper.
func (t *reader) fitsRow(r row) bool {
	return t.fits(r.columns) && !slices.Contains(r.lists, t.textKey(r.columns))
}

func (t *reader) jsonLayout(head []byte) jsonrecord.Layout {
	if layout, ok := jsonrecord.Find(head, func(v gjson.Result) bool { return t.fitsRow(flatten(v)) }); ok {
		return layout
	}
	// Nothing fits, or the first record is a bad one. The likeliest records are
	// still needed: to go on to the next, or to list their keys.
	start := jsonrecord.Start(head)
	top := gjson.ParseBytes(start)
	if top.IsArray() {
		return jsonrecord.Layout{Depth: 1, Under: "[]"}
	}
	var layout jsonrecord.Layout
	if !jsonrecord.IsLines(start) {
		top.ForEach(func(key, value gjson.Result) bool {
			if value.IsArray() && value.Get("0").IsObject() {
				layout = jsonrecord.Layout{Depth: 2, Under: key.Str + "[]"}
			}
			return layout.Depth == 0
		})
	}
	return layout
}
