package web

import (
	"fmt"
	"slices"
	"testing"

	"ethos/internal/app"
)

func yearsOf(rows ...[3]int) app.Timeline {
	var t app.Timeline
	for _, r := range rows {
		t.Years = append(t.Years, app.Year{Year: r[0], Tally: app.Tally{Pro: r[1], Con: r[2]}})
	}
	return t
}

func TestChartPeriods(t *testing.T) {
	for name, c := range map[string]struct {
		timeline app.Timeline
		bars     int
		want     []string
	}{
		"one year":           {yearsOf([3]int{2020, 1, 0}), 1, []string{"2020 1/0 2020..2020"}},
		"a gap stays":        {yearsOf([3]int{2017, 1, 2}, [3]int{2020, 0, 4}), 4, []string{"2017 1/2 2017..2017", "2020 0/4 2020..2020"}},
		"a few old ones":     {yearsOf([3]int{1764, 0, 1}, [3]int{1900, 1, 0}, [3]int{2020, 9, 9}), 2, []string{"2019 and earlier 1/1 ..2019", "2020 9/9 2020..2020"}},
		"mostly old":         {yearsOf([3]int{1851, 5, 0}, [3]int{1859, 0, 5}, [3]int{2020, 1, 0}), 18, []string{"1850–1859 5/5 1850..1859", "2020–2029 1/0 2020..2029"}},
		"a year of 3 digits": {yearsOf([3]int{400, 1, 0}), 1, []string{"400 1/0 0400..0400"}},
	} {
		chart := newChart(c.timeline, true, func(since, until string) string { return since + ".." + until })
		var got []string
		for _, b := range chart.Bars {
			if b.Total() > 0 {
				got = append(got, fmt.Sprintf("%s %d/%d %s", b.Period, b.Pro, b.Con, b.URL))
			}
		}
		if !slices.Equal(got, c.want) || len(chart.Bars) != c.bars {
			t.Errorf("%s: %d bars, %q", name, len(chart.Bars), got)
		}
	}
	if newChart(app.Timeline{Undated: app.Tally{Pro: 3}}, true, nil) != nil {
		t.Error("undated arguments have a chart")
	}
}

func TestChartHasOneScale(t *testing.T) {
	timeline := yearsOf([3]int{2019, 500, 200}, [3]int{2020, 1, 0})
	bars := newChart(timeline, true, nil).Bars
	if bars[0].Up != 50 || bars[0].Down != 20 || bars[1].Up < 1 || bars[1].Down != 0 {
		t.Errorf("got %+v", bars)
	}
	if sum := newChart(timeline, false, nil).Bars[0]; sum.Up != plotHeight || sum.Down != 0 {
		t.Errorf("the sides of different claims are drawn apart: %+v", sum)
	}
}
