package wikitext

import "strings"

// table reads rows from lo, where the line of "{|" ends, and returns where the
// table's last line ends. A heading ends a table that was never closed.
func (b *blocks) table(lo, hi int) int {
	var cells, columns []Value
	allHeaders := true
	endRow := func() {
		if allHeaders && len(cells) > 1 {
			columns = cells
		} else if !allHeaders {
			b.add(Block{Kind: Row, Cells: cells, Columns: columns})
		}
		cells, allHeaders = nil, true
	}
	for depth := 1; depth > 0 && lo < hi; {
		end := b.src.find('\n', lo+1, hi)
		line := strings.TrimLeft(b.src.text[lo+1:end], " \t")
		if isHeading(line) {
			break
		}
		switch {
		case strings.HasPrefix(line, "{|"):
			depth++
		case strings.HasPrefix(line, "|}") || closesTable(line):
			depth--
		case line == "" || strings.HasPrefix(line, "|+"):
		case strings.HasPrefix(line, "|-"):
			endRow()
		case line[0] == '|' || line[0] == '!':
			allHeaders = allHeaders && line[0] == '!'
			cells = b.src.cells(cells, end-len(line), end)
		case len(cells) > 0:
			cells[len(cells)-1].hi = end
		}
		lo = end
	}
	endRow()
	return lo
}

func closesTable(line string) bool {
	line = strings.TrimSpace(line)
	return strings.EqualFold(line, "{{end}}") || strings.EqualFold(line, "{{s-end}}") || strings.EqualFold(line, "{{end box}}")
}

// cells appends the cells of a line that starts with "|" or "!", without their attributes.
func (s *source) cells(cells []Value, lo, hi int) []Value {
	header, start := s.text[lo] == '!', lo+1
	for i := start; i < hi; i++ {
		switch c := s.text[i]; {
		case c == '{' || c == '[':
			i = max(i, s.end(i, hi)-1)
		case (c == '|' || c == '!' && header) && i+1 < hi && s.text[i+1] == c:
			cells = append(cells, Value{s, start, i})
			i++
			start = i + 1
		case c == '|':
			start = i + 1
		}
	}
	return append(cells, Value{s, start, hi})
}
