package dataset

import (
	"fmt"

	"github.com/tidwall/gjson"

	"ethos/internal/source"
	"ethos/internal/source/jsonrecord"
)

// jsonLines hands over each record of a file of JSON Lines.
func (r *reading) jsonLines(f file, each func(gjson.Result) error) error {
	return r.open(f, func(content source.File) error {
		return jsonrecord.Each(content, gjson.Result.IsObject, func(record jsonrecord.Record) error {
			err := record.Bad
			if err == nil {
				err = each(gjson.ParseBytes(record.JSON))
			}
			if err != nil {
				return fmt.Errorf("line %d: %w", record.Line, err)
			}
			return r.ctx.Err()
		})
	})
}
