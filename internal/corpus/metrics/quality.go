package metrics

import (
	"cmp"
	"math"
	"slices"

	"ethos/internal/corpus"
)

// Quality is how well a classifier's scores match the gold labels.
type Quality struct {
	Rows int `json:"rows"`
	// MacroF1 is the mean F1 of the three classes, by each text's likeliest label.
	MacroF1 float64 `json:"macro_f1"`
	Pro     Class   `json:"pro"`
	Con     Class   `json:"con"`
	None    Class   `json:"none"`

	// Shown counts the texts whose likelier side has a probability of Show or more.
	Show  float64 `json:"show"`
	Shown int     `json:"shown"`
	// Right is the precision: the share of the shown texts that take the side shown.
	// Opposite is the share that take the other. The rest take none.
	Right    float64 `json:"right"`
	Opposite float64 `json:"opposite"`
	// Found is the recall: the share of all pro and con texts that are shown rightly.
	Found float64 `json:"found"`
	// FoundAt80 and FoundAt90 are the most that any threshold finds while 80%
	// or 90% of what it shows is right.
	FoundAt80 float64 `json:"found_at_80"`
	FoundAt90 float64 `json:"found_at_90"`

	// CalibrationError is the mean gap between the likeliest label's probability
	// and how often it is right, over ten equal bins weighted by their rows.
	CalibrationError float64 `json:"calibration_error"`
}

// Measure scores predictions against gold labels, of which there must be as
// many. show is the least probability at which a side is shown.
func Measure(gold []corpus.Label, scores []corpus.Scores, show float64) Quality {
	var confusion Confusion
	for i, label := range gold {
		confusion.Add(label, scores[i].Label())
	}
	q := Quality{
		MacroF1:          confusion.MacroF1(len(corpus.Labels)),
		Rows:             len(gold),
		Pro:              confusion.Class(corpus.Pro.Index()),
		Con:              confusion.Class(corpus.Con.Index()),
		None:             confusion.Class(corpus.None.Index()),
		Show:             show,
		CalibrationError: calibrationError(gold, scores),
	}

	arguments := q.Pro.Rows + q.Con.Rows
	ranked := rankSides(gold, scores)
	right, opposite := 0, 0
	for i, c := range ranked {
		switch c.gold {
		case c.side:
			right++
		case c.side.Opposite():
			opposite++
		}
		// No threshold separates texts of equal confidence.
		if i+1 < len(ranked) && ranked[i+1].confidence == c.confidence {
			continue
		}
		shown, found := i+1, Share(right, arguments)
		if c.confidence >= show {
			q.Shown, q.Found = shown, found
			q.Right, q.Opposite = Share(right, shown), Share(opposite, shown)
		}
		if 10*right >= 8*shown {
			q.FoundAt80 = found
		}
		if 10*right >= 9*shown {
			q.FoundAt90 = found
		}
	}
	return q
}

// sidedGuess is the side on which a text would be shown.
type sidedGuess struct {
	side, gold corpus.Label
	confidence float64
}

// rankSides lists the texts that lean to a side, surest first.
func rankSides(gold []corpus.Label, scores []corpus.Scores) []sidedGuess {
	var ranked []sidedGuess
	for i, s := range scores {
		if side := corpus.SideOf(s.Pro - s.Con); side != corpus.None {
			ranked = append(ranked, sidedGuess{side, gold[i], s.Of(side)})
		}
	}
	slices.SortFunc(ranked, func(a, b sidedGuess) int { return cmp.Compare(b.confidence, a.confidence) })
	return ranked
}

func calibrationError(gold []corpus.Label, scores []corpus.Scores) float64 {
	const bins = 10
	var gaps [bins]float64
	for i, s := range scores {
		label := s.Label()
		p := s.Of(label)
		bin := min(int(p*bins), bins-1)
		gaps[bin] += p
		if label == gold[i] {
			gaps[bin]--
		}
	}
	total := 0.0
	for _, gap := range gaps {
		total += math.Abs(gap) / float64(max(len(gold), 1))
	}
	return total
}
