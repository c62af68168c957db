package topicfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"ethos/internal/source"
	"ethos/internal/source/table"
	"ethos/internal/text"
	"ethos/internal/text/topic"
)

// The headings of the columns, as keys. DC and EC are the paper's debate concept
// and expansion concept, and the key and related topic are the thesis's.
var (
	fromHeadings = text.WordSet("dc debateconcept debatetopic originaltopic originalconcept keytopic topic concept")
	toHeadings   = text.WordSet("ec expansionconcept expansiontopic expandedtopic expandedconcept expansion relatedtopic relatedconcept")
	kindHeadings = text.WordSet("type expansiontype relation relationtype")
	goodHeadings = text.WordSet("label good goodexpansion isgood isgoodexpansion")
)

// The values of the kind and the label, as keys (see table.ValueKey).
var (
	isConsistent = map[string]bool{"consistent": true, "contrastive": false}
	isGood       = map[string]bool{"1": true, "good": true, "goodexpansion": true, "true": true, "yes": true,
		"0": false, "-1": false, "bad": false, "badexpansion": false, "false": false, "no": false}
)

// yamlSign matches a line that a topics file has, right or wrong, and a table has not.
var yamlSign = regexp.MustCompile(`(?m)^[ \t]*(?:-\s|[\[{]|"?(?:topics?|claim)"? *:)`)

func isTable(data []byte) bool {
	return source.IsZip(data) || !yamlSign.Match(data) && anySeparator.Match(data)
}

var anySeparator = regexp.MustCompile(`(?m)^[^#\n]*[,;\t|]`)

type tableRow struct {
	line  int
	cells []string
}

func (r tableRow) key(i int) string { return table.ValueKey(r.cells[i]) }

func (r tableRow) title(i int) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(norm.NFC.String(r.cells[i]), "_", " ")), " ")
}

const expansionColumns = "a table of related topics needs topic, expansion and type (consistent or contrastive), and may have label (1 or 0); rename its columns so"

func readTable(data []byte) (header []string, rows []tableRow, err error) {
	err = table.Reading(func(keys []string) (func(table.Row) error, error) {
		if min(column(keys, fromHeadings, nil, nil), column(keys, toHeadings, nil, nil)) < 0 {
			return nil, table.Lacks{Column: "columns for the two topics", Advice: expansionColumns}
		}
		return func(row table.Row) error {
			if rows != nil && !slices.Equal(header, keys) {
				return errors.New("a second sheet has other columns: keep one table in the workbook")
			}
			header, rows = keys, append(rows, tableRow{row.Line(), row.Cells()})
			return nil
		}, nil
	}).Each(context.Background(), source.File{Reader: bytes.NewReader(data)})
	switch {
	case errors.Is(err, source.ErrUnknown):
		err = errors.New("neither YAML nor a table: " + topic.FileShape)
	case err == nil && rows == nil:
		err = errors.New("the table of related topics has no row below its headings")
	}
	return header, rows, err
}

// readExpansions returns the rows that are not labelled as bad expansions.
func readExpansions(data []byte) ([]topic.Expansion, error) {
	header, rows, err := readTable(data)
	if err != nil {
		return nil, err
	}
	from, to := column(header, fromHeadings, nil, nil), column(header, toHeadings, nil, nil)
	kind, good := column(header, kindHeadings, rows, isConsistent), column(header, goodHeadings, rows, isGood)
	if kind < 0 {
		return nil, fmt.Errorf("no column for the type among %.200q: %s", header, expansionColumns)
	}
	var mistakes []error
	fail := func(row tableRow, format string, args ...any) {
		mistakes = append(mistakes, fmt.Errorf("line %d: %s", row.line, fmt.Sprintf(format, args...)))
	}
	var found []topic.Expansion
	for _, row := range rows {
		if good >= 0 {
			isGood, known := isGood[row.key(good)]
			if !known {
				fail(row, "the label is %.40q: write 1 for a good expansion, or 0", row.cells[good])
			}
			if !isGood {
				continue
			}
		}
		consistent, known := isConsistent[row.key(kind)]
		if !known {
			fail(row, `the type is %.40q: write "consistent" or "contrastive"`, row.cells[kind])
		} else if table.KeyOf(row.cells[from]) == "" || table.KeyOf(row.cells[to]) == "" {
			fail(row, "the row lacks its topic or its expansion")
		}
		found = append(found, topic.Expansion{From: row.title(from), To: row.title(to), Consistent: consistent})
	}
	if len(found)+len(mistakes) == 0 {
		return nil, errors.New("no row of the table is labelled as a good expansion")
	}
	return found, errors.Join(mistakes...)
}

// column finds a column by its heading, or else as one that holds only some values.
func column(header []string, headings map[string]bool, rows []tableRow, values map[string]bool) int {
	if i := slices.IndexFunc(header, func(h string) bool { return headings[h] }); i >= 0 || values == nil {
		return i
	}
	for i, heading := range header {
		other := func(r tableRow) bool {
			_, known := values[r.key(i)]
			return !known
		}
		// The row numbers of a short table are 0 and 1 too.
		if heading != "" && heading != "id" && heading != "index" && !slices.ContainsFunc(rows, other) {
			return i
		}
	}
	return -1
}
