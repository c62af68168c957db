// Package formats lists the input formats that ethos reads.
package formats

import (
	"slices"

	"ethos/internal/source"
	"ethos/internal/source/table"
	"ethos/internal/source/wikidata"
	"ethos/internal/source/wikipedia"
)

// All returns every format in the order to try them. Tables come late, since
// they take any JSON, and prose last.
func All() []source.Format {
	return slices.Concat([]source.Format{wikipedia.Format, wikidata.Format}, posts, speeches, documents, []source.Format{table.Format}, prose)
}
