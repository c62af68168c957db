// Package formats lists the input formats that ethos reads.
package formats

import (
	"ethos/internal/source"
	"ethos/internal/source/table"
	"ethos/internal/source/wikidata"
	"ethos/internal/source/wikipedia"
)

// All returns every format in the order to try them. Tables come last, since
// they take any JSON.
func All() []source.Format {
	return []source.Format{wikipedia.Format, wikidata.Format, table.Format}
}
