package diagram

import (
	"fmt"
	"math"
	"slices"

	"ethos/internal/corpus"
)

// Arcs is a Graph laid out down an axis. It has a unit of height a topic, and each
// side of the axis is 100 units wide, so that a page can stretch it to any screen.
type Arcs struct {
	// Agreeing lie right of the axis, and Opposing left of it. The best supported
	// come last, and so are drawn on top.
	Agreeing, Opposing []Arc
	// MostSupport is the support of the widest arc.
	MostSupport int
}

// Arc is a correlation as a curve.
type Arc struct {
	corpus.Correlation
	// From and To are the places of A and B among the graph's topics.
	From, To int
	// Path is SVG path data.
	Path string
	// Width is in pixels.
	Width, Opacity float64
	// Dashed is true where either topic is an expanded one.
	Dashed bool
}

// Arcs lays the graph out.
func (g Graph) Arcs() Arcs {
	places := map[string]int{}
	for i, n := range g.Topics {
		places[n.Topic] = i
	}
	var all Arcs
	for _, c := range g.Correlations {
		all.MostSupport = max(all.MostSupport, c.Support)
	}
	// Hundreds of arcs overlap, and would fill the page if each were as bold as a lone one.
	fade := min(1, max(0.45, math.Sqrt(60/float64(len(g.Correlations)))))
	for _, c := range slices.Backward(g.Correlations) {
		from, to := places[c.A], places[c.B]
		arc := Arc{
			Correlation: c, From: from, To: to, Dashed: g.Topics[from].Expanded || g.Topics[to].Expanded,
			Width:   rounded(0.7 + 4.3*float64(c.Support)/float64(all.MostSupport)),
			Opacity: rounded(fade * (0.15 + 0.85*math.Abs(c.Score))),
		}
		top, rows := float64(min(from, to))+0.5, float64(max(from, to)-min(from, to))
		// Most arcs are short. The power spreads them over the width, and they still nest.
		radius := 97 * math.Pow(rows/float64(len(g.Topics)-1), 0.7)
		if c.Score > 0 {
			arc.Path = fmt.Sprintf("M0 %ga%.1f %g 0 0 1 0 %g", top, radius, rows/2, rows)
			all.Agreeing = append(all.Agreeing, arc)
		} else {
			arc.Path = fmt.Sprintf("M100 %ga%.1f %g 0 0 0 0 %g", top, radius, rows/2, rows)
			all.Opposing = append(all.Opposing, arc)
		}
	}
	return all
}

func rounded(x float64) float64 { return math.Round(100*x) / 100 }
