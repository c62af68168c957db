package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// Table is what is known of an experiment.
type Table struct {
	Title string
	Lines []Line
	// Runs are the results that the lines are made of.
	Runs []Result
}

// Line sums up a row, or one variant of it, over its folds.
type Line struct {
	Experiment string `json:"experiment"`
	Name       string `json:"row"`
	Folds      int    `json:"folds"`
	// Run counts the folds that have a result.
	Run int `json:"run"`
	// Seconds is the time of those runs. A variant has none of its own.
	Seconds float64 `json:"seconds,omitempty"`
	// Measures has one for each of the experiment's numbers of classes.
	Measures []Measure `json:"measures"`

	row, variant string
}

// Measure is the mean of the scores of a line's folds.
type Measure struct {
	ClassCount int     `json:"class_count"`
	Classes    []Class `json:"classes,omitempty"`
	MacroF1    float64 `json:"macro_f1,omitempty"`
	// Spread is the standard deviation of macro F1 over the folds.
	Spread    float64 `json:"spread,omitempty"`
	Reference string  `json:"reference,omitempty"`
}

// Table gathers the results of the experiment's cells. They are all on one
// content of its data: that which it was run on here, or else the latest.
func (e *Experiment) Table(results *Results) Table {
	data, cells := e.digest, e.cells(func(Row) bool { return true })
	for _, r := range slices.Backward(results.all) {
		if data == "" && slices.ContainsFunc(cells, func(c cell) bool { return c.id == r.Cell }) {
			data = r.Data
		}
	}
	latest := map[string]Result{}
	for _, r := range results.all {
		if r.Data == data {
			latest[r.Cell] = r
		}
	}
	t := Table{Title: e.Title}
	for _, c := range cells {
		if r, ok := latest[c.id]; ok {
			t.Runs = append(t.Runs, r)
		}
	}
	classes := e.Classes
	if len(classes) == 0 && t.Runs != nil {
		classes = []int{len(t.Runs[0].Scores[0].Classes)}
	} else if len(classes) == 0 {
		classes = []int{3}
	}
	for _, row := range e.Rows {
		var runs []Result
		for _, fold := range e.folds(row) {
			if r, ok := latest[e.cell(row, fold).id]; ok {
				runs = append(runs, r)
			}
		}
		for _, variant := range e.variants() {
			t.Lines = append(t.Lines, e.line(row, variant, classes, runs))
		}
	}
	return t
}

func lineName(row Row, variant string) string {
	if variant == "" {
		return row.Name
	}
	return row.Name + ", " + variant
}

func (e *Experiment) line(row Row, variant string, classes []int, runs []Result) Line {
	l := Line{Experiment: e.Name, Name: lineName(row, variant), Folds: len(e.folds(row)), Run: len(runs), row: row.Name, variant: variant}
	for _, r := range runs {
		if variant == "" {
			l.Seconds += r.Seconds
		}
	}
	for _, n := range classes {
		var scores []Score
		for _, r := range runs {
			if i := slices.IndexFunc(r.Scores, func(s Score) bool { return s.Variant == variant && len(s.Classes) == n }); i >= 0 {
				scores = append(scores, r.Scores[i])
			}
		}
		m := mean(scores)
		m.ClassCount, m.Reference = n, e.Reference[n][l.Name]
		l.Measures = append(l.Measures, m)
	}
	return l
}

func mean(scores []Score) (m Measure) {
	if len(scores) == 0 {
		return m
	}
	n := float64(len(scores))
	for c, first := range scores[0].Classes {
		sum := Class{Name: first.Name}
		for _, s := range scores {
			sum.Count += s.Classes[c].Count
			sum.Precision += s.Classes[c].Precision
			sum.Recall += s.Classes[c].Recall
		}
		m.Classes = append(m.Classes, Class{sum.Name, sum.Count, rounded(sum.Precision / n), rounded(sum.Recall / n)})
	}
	var sum, squares float64
	for _, s := range scores {
		sum += s.MacroF1
	}
	for _, s := range scores {
		squares += (s.MacroF1 - sum/n) * (s.MacroF1 - sum/n)
	}
	m.MacroF1, m.Spread = rounded(sum/n), rounded(math.Sqrt(squares/max(n-1, 1)))
	return m
}

// Grid is the table's heading and lines as text. Precision and recall are those
// of the first measure. A column with nothing in it is left out.
func (t Table) Grid() [][]string {
	grid := make([][]string, 1+len(t.Lines))
	column := func(heading string, text func(Line) string) {
		if !slices.ContainsFunc(t.Lines, func(l Line) bool { return text(l) != "" }) {
			return
		}
		grid[0] = append(grid[0], heading)
		for i, l := range t.Lines {
			grid[i+1] = append(grid[i+1], text(l))
		}
	}
	column("Row", func(l Line) string { return l.Name })
	column("Folds", Line.foldsText)
	for i, m := range t.Lines[0].Measures {
		column(fmt.Sprintf("Macro F1, %d classes", m.ClassCount), func(l Line) string { return l.Measures[i].text(l.Run) })
		column("Reference", func(l Line) string { return l.Measures[i].Reference })
	}
	if run := slices.IndexFunc(t.Lines, func(l Line) bool { return l.Measures[0].Classes != nil }); run >= 0 {
		for i, class := range t.Lines[run].Measures[0].Classes {
			column("P, R "+class.Name, func(l Line) string {
				if classes := l.Measures[0].Classes; classes != nil {
					return fmt.Sprintf("%.2f, %.2f", classes[i].Precision, classes[i].Recall)
				}
				return ""
			})
		}
	}
	column("Time", func(l Line) string { return duration(l.Seconds) })
	return grid
}

// pageGrid has a column for each row and a line for each variant, where a row has
// many. It keeps macro F1 alone.
func (t Table) pageGrid() [][]string {
	const many = 4
	variants := len(t.Lines)
	if next := slices.IndexFunc(t.Lines, func(l Line) bool { return l.row != t.Lines[0].row }); next >= 0 {
		variants = next
	}
	if variants < many || len(t.Lines[0].Measures) > 1 {
		return t.Grid()
	}
	grid, times := [][]string{{"Macro F1"}}, []string{"Time"}
	for _, l := range t.Lines[:variants] {
		grid = append(grid, []string{cmp.Or(l.variant, "alone")})
	}
	for lines := range slices.Chunk(t.Lines, variants) {
		heading := lines[0].row
		if folds := lines[0].foldsText(); folds != "" {
			heading += " (" + folds + " folds)"
		}
		grid[0], times = append(grid[0], heading), append(times, duration(lines[0].Seconds))
		for i, l := range lines {
			text := l.Measures[0].text(l.Run)
			if reference := l.Measures[0].Reference; reference != "" {
				text += "; reference " + reference
			}
			grid[i+1] = append(grid[i+1], text)
		}
	}
	return append(grid, times)
}

func (l Line) foldsText() string {
	switch {
	case l.Folds == 1:
		return ""
	case l.Run < l.Folds:
		return fmt.Sprintf("%d of %d", l.Run, l.Folds)
	}
	return fmt.Sprint(l.Folds)
}

func (m Measure) text(folds int) string {
	switch {
	case m.Classes == nil:
		return "not run"
	case folds > 1:
		return fmt.Sprintf("%.3f ± %.3f", m.MacroF1, m.Spread)
	}
	return fmt.Sprintf("%.3f", m.MacroF1)
}

func duration(seconds float64) string {
	if seconds == 0 {
		return ""
	}
	return (time.Duration(math.Ceil(seconds)) * time.Second).String()
}

// Cost says how long the runs took on each kind of machine. It is empty if
// there were none.
func (t Table) Cost() string {
	var machines []string
	seconds, counted := map[string]float64{}, map[string]bool{}
	for _, r := range t.Runs {
		if !slices.Contains(machines, r.Hardware) {
			machines = append(machines, r.Hardware)
		}
		if !counted[r.Key] { // two rows can share a run
			seconds[r.Hardware], counted[r.Key] = seconds[r.Hardware]+r.Seconds, true
		}
	}
	if machines == nil {
		return ""
	}
	for i, machine := range machines {
		machines[i] = duration(seconds[machine]) + " with " + machine
	}
	r := t.Runs[0]
	return fmt.Sprintf("The first fold has %d samples to learn, %d to stop on and %d to test. Time: %s.", r.Learn, r.Check, r.Test, strings.Join(machines, "; "))
}

var markdownText = strings.NewReplacer("|", `\|`, "<", "&lt;", "\n", " ")

// Markdown is the table as a section of a page.
func (t Table) Markdown() string {
	var b strings.Builder
	b.WriteString("### " + markdownText.Replace(t.Title) + "\n\n")
	for i, cells := range t.pageGrid() {
		for _, text := range cells {
			b.WriteString("| " + markdownText.Replace(text) + " ")
		}
		b.WriteString("|\n")
		if i == 0 {
			b.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
		}
	}
	if cost := t.Cost(); cost != "" {
		b.WriteString("\n" + markdownText.Replace(cost) + "\n")
	}
	return b.String()
}
