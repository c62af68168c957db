package review

import "math"

// Share is a count among a total, with Wilson's 95% interval.
type Share struct {
	Right int     `json:"right"`
	Of    int     `json:"of"`
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// shareOf is nil where there is nothing to count.
func shareOf(right, of int) *Share {
	if of == 0 {
		return nil
	}
	const z = 1.959964
	n := float64(of)
	p := float64(right) / n
	centre, halfWidth, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	return &Share{right, of, p, max(0, (centre-halfWidth)/scale), min(1, (centre+halfWidth)/scale)}
}

// Agreement is how often reviewers give the same labels.
type Agreement struct {
	// Observed is the share of pairs of labels of one item that are the same.
	Observed float64 `json:"observed"`
	// Kappa is left out where all labels are the same, since chance then explains everything.
	Kappa *float64 `json:"kappa,omitempty"`
	// Measure is "Cohen" for two reviewers and "Fleiss" for more.
	Measure string `json:"measure"`
}

// agreement takes the labels of each item, in the same order of reviewers. It is nil for fewer than two.
func agreement[L comparable](items [][]L) *Agreement {
	if len(items) == 0 || len(items[0]) < 2 {
		return nil
	}
	n, raters := len(items), len(items[0])
	same, all, first := 0, map[L]int{}, map[L]int{}
	for _, labels := range items {
		first[labels[0]]++
		for i, label := range labels {
			all[label]++
			for _, other := range labels[:i] {
				if label == other {
					same++
				}
			}
		}
	}
	a := &Agreement{Observed: float64(same) / float64(n*raters*(raters-1)/2), Measure: "Fleiss"}
	// Cohen's chance takes each reviewer's own shares of the labels, and Fleiss's pools them.
	pooled, paired := 0, 0
	for label, count := range all {
		pooled += count * count
		paired += first[label] * (count - first[label])
	}
	chance := float64(pooled) / float64(n*raters*n*raters)
	if raters == 2 {
		a.Measure, chance = "Cohen", float64(paired)/float64(n*n)
	}
	if chance < 1 {
		kappa := (a.Observed - chance) / (1 - chance)
		a.Kappa = &kappa
	}
	return a
}
