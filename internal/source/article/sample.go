package article

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"

	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
)

// Sample finds where the records that isRecord accepts lie in a file, and
// returns the first few. A long text may fill the head, so the first record can
// be incomplete.
func Sample(head []byte, isRecord func(gjson.Result) bool) (jsonrecord.Layout, []gjson.Result) {
	const enough = 20
	if jsonrecord.Start(head) == nil {
		return jsonrecord.Layout{}, nil
	}
	if len(head) == source.HeadSize {
		// This closes the string that the head most likely ends in.
		head = slices.Concat(head, []byte(` "}`))
	}
	var first gjson.Result
	layout, ok := jsonrecord.Find(head, func(v gjson.Result) bool {
		first = v
		return isRecord(v)
	})
	if !ok {
		return layout, nil
	}
	var sample []gjson.Result
	for records := jsonrecord.NewScanner(bytes.NewReader(head), layout.Depth); len(sample) < enough; {
		rec, err := records.Next()
		if err != nil {
			break
		}
		if v := gjson.ParseBytes(rec.JSON); rec.Bad == nil && isRecord(v) {
			sample = append(sample, v)
		}
	}
	if len(sample) == 0 {
		sample = append(sample, first)
	}
	return layout, sample
}
