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
	start := jsonrecord.Start(head)
	isRecord := func(v gjson.Result) bool { return t.fitsRow(flatten(v)) }
	// Looking inside comes first, since a wrapper may have a name and a text of its own.
	if layout := wrappedList(start, isRecord); layout.Depth > 0 {
		return layout
	}
	if layout, ok := jsonrecord.Find(head, isRecord); ok {
		return layout
	}
	// Nothing fits, or the first record is a bad one. The likeliest records are
	// still needed: to go on to the next, or to list their keys.
	if gjson.ParseBytes(start).IsArray() {
		return jsonrecord.Layout{Depth: 1, Under: "[]"}
	}
	return wrappedList(start, gjson.Result.IsObject)
}

// wrappedList finds the first list of records in a file that is one object. It
// returns the layout of JSON Lines where there is none.
func wrappedList(start []byte, isRecord func(gjson.Result) bool) (layout jsonrecord.Layout) {
	if top := gjson.ParseBytes(start); top.IsObject() && !jsonrecord.IsLines(start) {
		top.ForEach(func(key, value gjson.Result) bool {
			if value.IsArray() && isRecord(value.Get("0")) {
				layout = jsonrecord.Layout{Depth: 2, Under: key.Str + "[]"}
			}
			return layout.Depth == 0
		})
	}
	return layout
}
