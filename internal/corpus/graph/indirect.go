package graph

import (
	"math"

	"ethos/internal/corpus"
)

// minIndirect is the least size of an indirect score. It is far below MinScore
// because formula (3) discounts by support: 11 people give at most 0.10.
const minIndirect = 0.01

// Path leads from a stance on one topic, over a correlation, to another topic.
type Path struct {
	Stance      corpus.Stance      `json:"stance"`
	Correlation corpus.Correlation `json:"correlation"`
	// Score is formula (3), signed by the side that the path gives.
	Score float64 `json:"score"`
}

// Indirect infers a stance on target from a person's stored stances on other
// topics, by formulas (3) to (5). It also returns the best path to each side.
func Indirect(target string, stances []corpus.Stance, correlations []corpus.Correlation) (Position, []Path) {
	var pro, con Path
	for _, c := range correlations {
		for _, s := range stances {
			if joins := c.A == target && c.B == s.Topic || c.B == target && c.A == s.Topic; !joins {
				continue
			}
			path := Path{s, c, s.Score * c.Score * (1 - math.Exp(-float64(c.Support)/100))}
			if path.Score > pro.Score {
				pro = path
			}
			if path.Score < con.Score {
				con = path
			}
		}
	}
	p, c := pro.Score, -con.Score
	if p == c {
		return Position{}, nil
	}
	winner, loser := pro, con
	if c > p {
		winner, loser = con, pro
	}
	score := winner.Score * math.Abs(winner.Score) / (p + c)
	if math.Abs(score) < minIndirect {
		return Position{}, nil
	}
	paths := []Path{winner}
	if loser.Score != 0 {
		paths = append(paths, loser)
	}
	return Position{score, corpus.FromIndirect}, paths
}
