package table

import (
	"slices"
	"strings"
)

// use notes that a schema has read a row's i-th cell.
func (r row) use(i int) {
	if r.used != nil {
		r.used[r.keys[i]] = true
	}
}

// reportUnused names the columns that have a value in one of the rows, and that the schema read in none.
func (t *reader) reportUnused(rows []row, used map[string]bool) {
	if t.file.Options.Unused == nil || t.published {
		return
	}
	var unused []string
	for _, r := range rows {
		for i, cell := range r.cells[:min(len(r.cells), len(r.keys))] {
			name := strings.TrimSpace(r.names[i])
			if r.bad == nil && name != "" && strings.TrimSpace(cell) != "" && !used[r.keys[i]] &&
				!slices.Contains(unused, name) {
				unused = append(unused, name)
			}
		}
	}
	t.file.Options.Unused(unused)
}
