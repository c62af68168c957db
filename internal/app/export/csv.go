package export

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

// writeCSV takes each cell from the record's JSON, so both formats have the
// same names and values. "scores.pro" names a field within a field.
func writeCSV[T any](w io.Writer, columns []string, records iter.Seq2[T, error]) error {
	out := csv.NewWriter(w)
	row := make([]string, len(columns))
	for i, column := range columns {
		row[i] = strings.ReplaceAll(column, ".", "_")
	}
	if err := out.Write(row); err != nil {
		return err
	}
	for record, err := range records {
		if err != nil {
			return err
		}
		encoded, err := json.Marshal(record)
		if err != nil {
			return err
		}
		var fields any
		if err := json.Unmarshal(encoded, &fields); err != nil {
			return err
		}
		for i, column := range columns {
			value := fields
			for name := range strings.SplitSeq(column, ".") {
				object, _ := value.(map[string]any)
				value = object[name]
			}
			row[i] = cell(value)
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// formula has the full-width signs too, which spreadsheets in East Asian locales take for the plain ones.
var formula = regexp.MustCompile(`^[\t\r\x00]|^[\pZ\pC]*[-=+@＝＋－＠]`)

func cell(value any) string {
	switch v := value.(type) {
	case string:
		// A spreadsheet would run such a text as a formula.
		if formula.MatchString(v) {
			return "'" + v
		}
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	case []any:
		parts := make([]string, len(v))
		for i, part := range v {
			parts[i] = cell(part)
		}
		return strings.Join(parts, "; ")
	}
	return ""
}
